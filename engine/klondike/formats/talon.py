"""A line for the stock above seven columns: the board of ShootMe ("pysol") and of KSolve."""

import re
from itertools import takewhile

from ..cards import NOTATION
from ..deals import Deck
from ..errors import NotationError
from ..text import CARD
from ..wording import reading
from .layout import already_played, check_face_down, columns_and_stock, deck_of
from .tidying import cards_of, cards_on, words_of

# KSolve writes "Talon" backwards where the columns are top card first.
_TALON = re.compile(r'(?i)"?(talon|nalot|nolat) ?:')
_PLAYED = re.compile(r'(?i)"?(foundations?|waste) ?:(.*)')


def recognises(lines: list[str]) -> bool:
    return _stock_line(lines) is not None


def read(lines: list[str]) -> Deck:
    for found in filter(None, map(_PLAYED.match, lines)):
        # Empty foundations are written as "H-0 C-0 D-0 S-0".
        if not all(re.fullmatch("([CDHS]-0)+", word) for word in words_of(found[2])):
            raise already_played(found[1].lower())
    lines = [line for line in lines if not _PLAYED.match(line)]
    first, *below = lines[_stock_line(lines) :]
    waste, _, stock = _cards_part(first).rpartition("==>")
    if waste.strip():
        raise already_played("waste")
    # Below the seventh column there may be a solver's moves, some of which look like cards.
    columns = [_cards_part(line) for line in takewhile(_is_no_prose, below[:7])]
    marks = [[*map(bool, re.findall(f"(<?){CARD}", "".join(words_of(it))))] for it in columns]
    if label := _TALON.match(first):
        order = 1 if label[1].lower() == "talon" else -1
    elif any(map(any, marks)):
        order = 1 if marks[-1][0] else -1
    else:
        raise NotationError(reading.LOOKS_LIKE_COLUMNS())
    deck = deck_of([cards_of(it)[::order] for it in columns], cards_of(stock.replace("<==", "")))
    check_face_down([column[::order] for column in marks])
    return deck


def write(deck: Deck) -> str:
    columns, stock = columns_and_stock(deck)
    lines = [" ".join(["Talon:", *(NOTATION[card] for card in stock)])]
    # Without the colons the file is too short for ShootMe's reader, which then takes another deal.
    for *down, up in columns:
        lines.append(" ".join([":", *(f"<{NOTATION[card]}>" for card in down), NOTATION[up]]))
    return "\n".join(lines) + "\n"


def _stock_line(lines: list[str]) -> int | None:
    """It is known by its label, or by the sizes of the piles."""
    sizes = [*map(cards_on, lines)]
    for at, line in enumerate(lines):
        if _TALON.match(line) or sizes[at : at + 8] == [24, 1, 2, 3, 4, 5, 6, 7]:
            return at
    return None


def _cards_part(line: str) -> str:
    """Without its label, and with each card rank first. KSolve takes either order."""
    cards = line.rpartition(":")[2].upper()
    return re.sub(rf"({CARD})|\b([CDHS])(10|[A2-9TJQK])\b", r"\1\3\2", cards)


def _is_no_prose(line: str) -> bool:
    return cards_on(line) > 0 or not re.search("[A-Z]{5}", _cards_part(line))
