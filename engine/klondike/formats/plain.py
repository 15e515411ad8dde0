"""Deck notation, as people type it."""

from ..deals import Deck
from ..errors import NotationError
from ..wording import reading
from .layout import in_progress
from .tidying import cards_of, is_cards, words_of

_COLUMN_SIZES = [1, 2, 3, 4, 5, 6, 7]


def read(lines: list[str]) -> Deck:
    if any("?? " in line for line in lines) and any(line.startswith("7:") for line in lines):
        raise in_progress(reading.CARDS_ARE_UNKNOWN())
    # What stands before a colon is a label, as in "Deck: AS 7H".
    unlabelled = [line.rpartition(":")[2] for line in lines]
    start = next((at for at, line in enumerate(unlabelled) if _holds_cards(line)), None)
    if start is None:
        raise NotationError(reading.NO_DEAL_FOUND())
    rows = [cards_of(line) for line in unlabelled[start:]]
    sizes = [len(row) for row in rows if row]
    by_column = any(sizes[at : at + 7] == _COLUMN_SIZES for at in range(len(sizes)))
    if by_column or any("<" in line for line in unlabelled[start:]):
        raise NotationError(reading.LOOKS_LIKE_COLUMNS())
    return Deck(tuple(card for row in rows for card in row))


def _holds_cards(line: str) -> bool:
    """Whether the line is cards, if perhaps with a typing error, rather than a title."""
    words = words_of(line)
    if 2 * sum(map(is_cards, words)) > len(words):
        return True
    joined = "".join(words).replace("10", "T")
    return is_cards(joined[:10])
