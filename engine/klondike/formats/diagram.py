"""The numbered piles that ShootMe's solver prints. Its columns are top card first."""

import re

from ..deals import Deck
from .layout import already_played, check_face_down, deck_of, piles_by_label
from .tidying import cards_of

_WASTE, _STOCK, _FOUNDATIONS = "0", "8", ("9", "10", "11", "12")


def recognises(lines: list[str]) -> bool:
    return {"7", _STOCK} <= {line.partition(":")[0] for line in lines if ":" in line} and any(
        re.match(r"0:|[2-7]:.*-", line) for line in lines
    )


def read(lines: list[str]) -> Deck:
    piles = piles_by_label(r"\d|1[0-2]", lines)
    if piles.get(_WASTE):
        raise already_played("waste")
    if any(map(piles.get, _FOUNDATIONS)):
        raise already_played("foundations")
    columns = [piles.get(name, "") for name in "1234567"]
    cards = [cards_of(column.replace("-", " "))[::-1] for column in columns]
    deck = deck_of(cards, cards_of(piles.get(_STOCK, "")))
    marks = (re.findall("(-?) ?(?:10|.)[CDHS]", column.upper()) for column in columns)
    check_face_down([[*map(bool, column)][::-1] for column in marks])
    return deck
