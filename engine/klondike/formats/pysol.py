"""ShootMe's board, which it calls PySol's: a line for the talon, then one for each column."""

import re

from ..cards import NOTATION
from ..deals import Deck
from ..errors import NotationError
from ..wording import reading
from .layout import already_played, check_face_down, columns_and_stock, deck_of
from .tidying import cards_of, is_cards, words_of

_LABELLED = re.compile(r'"?(talon|foundations?|waste) ?:(.*)', re.IGNORECASE)


def recognises(lines: list[str]) -> bool:
    return any((match := _LABELLED.match(line)) and match[1].lower() == "talon" for line in lines)


def read(lines: list[str]) -> Deck:
    start = next(at for at, line in enumerate(lines) if _LABELLED.match(line))
    talons: list[str] = []
    columns: list[str] = []
    is_over = False
    for line in lines[start:]:
        if not (match := _LABELLED.match(line)):
            is_over = is_over or _is_other_output(line, len(columns))
            columns += [] if is_over else [line.removeprefix(":")]
        elif match[1].lower() == "talon":
            waste, _, stock = match[2].rpartition("==>")
            if waste.strip():
                raise already_played("waste")
            talons.append(stock.replace("<==", ""))
        # Empty foundations are written as "H-0 C-0 D-0 S-0".
        elif not all(re.fullmatch("([CDHS]-0)+", word) for word in words_of(match[2])):
            raise already_played(match[1].lower())
    if len(talons) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=len(talons)))
    deck = deck_of([cards_of(column) for column in columns], cards_of(talons[0]))
    marked = (re.findall("(<?)(?:10|.)[CDHS]", "".join(words_of(line))) for line in columns)
    check_face_down([list(map(bool, marks)) for marks in marked])
    return deck


def _is_other_output(line: str, columns_so_far: int) -> bool:
    words = words_of(line.removeprefix(":"))
    if is_cards("".join(words)) or not words:
        return False
    return columns_so_far >= 7 or any(word.isalpha() and len(word) > 4 for word in words)


def write(deck: Deck) -> str:
    columns, stock = columns_and_stock(deck)
    lines = [" ".join(["Talon:", *(NOTATION[card] for card in stock)])]
    # Without the colons the file is too short for ShootMe's reader, which then takes another deal.
    for *down, up in columns:
        lines.append(" ".join([":", *(f"<{NOTATION[card]}>" for card in down), NOTATION[up]]))
    return "\n".join(lines) + "\n"
