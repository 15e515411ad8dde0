"""The format of PySol and fc-solve: a line for the talon, then one for each column."""

import re

from ..cards import NOTATION
from ..deals import Deck
from ..errors import NotationError
from ..wording import reading
from .layout import already_played, check_face_down, columns_and_stock, deck_of
from .tidying import cards_of, words_of

_LABELLED = re.compile(r'"?(talon|foundations?|waste) ?:(.*)', re.IGNORECASE)


def recognises(lines: list[str]) -> bool:
    return any((match := _LABELLED.match(line)) and match[1].lower() == "talon" for line in lines)


def read(lines: list[str]) -> Deck:
    start = next(at for at, line in enumerate(lines) if _LABELLED.match(line))
    talons, columns = [], []
    for line in lines[start:]:
        if not (match := _LABELLED.match(line)):
            columns.append(line.removeprefix(":"))
        elif match[1].lower() == "talon":
            talons.append(match[2])
        # Empty foundations are written as "H-0 C-0 D-0 S-0".
        elif not all(re.fullmatch("([CDHS]-0)+", word) for word in words_of(match[2])):
            raise already_played(match[1].lower())
    if len(talons) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=len(talons)))
    deck = deck_of([cards_of(column) for column in columns], cards_of(talons[0]))
    marked = (re.findall("(<?)(?:10|.)[CDHS]", "".join(words_of(line))) for line in columns)
    check_face_down([list(map(bool, marks)) for marks in marked])
    return deck


def write(deck: Deck) -> str:
    columns, stock = columns_and_stock(deck)
    lines = [" ".join(["Talon:", *(NOTATION[card] for card in stock)])]
    for *down, up in columns:
        lines.append(" ".join([*(f"<{NOTATION[card]}>" for card in down), NOTATION[up]]))
    return "\n".join(lines) + "\n"
