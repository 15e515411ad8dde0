"""Deck notation, as people type it."""

from ..deals import Deck
from ..errors import NotationError
from ..wording import reading
from .layout import in_progress
from .tidying import cards_of, cards_on, words_of

_COLUMN_SIZES = [1, 2, 3, 4, 5, 6, 7]


def read(lines: list[str]) -> Deck:
    if any("?? " in line for line in lines) and any(line.startswith("7:") for line in lines):
        raise in_progress(reading.CARDS_ARE_UNKNOWN())
    # What stands before a colon is a label, as in "Deck: AS 7H".
    unlabelled = [line.rpartition(":")[2] for line in lines]
    unspaced = ("".join(words_of(line)) for line in unlabelled)
    start = next((at for at, line in enumerate(unspaced) if cards_on(line)), None)
    if start is None:
        raise NotationError(reading.NO_DEAL_FOUND())
    rows = [cards_of(line) for line in unlabelled[start:]]
    sizes = [len(row) for row in rows if row]
    by_column = any(sizes[at : at + 7] == _COLUMN_SIZES for at in range(len(sizes)))
    below_a_stock = sizes[:2] == [24, 7]
    if by_column or below_a_stock or any("<" in line for line in unlabelled[start:]):
        raise NotationError(reading.LOOKS_LIKE_COLUMNS())
    return Deck(tuple(card for row in rows for card in row))
