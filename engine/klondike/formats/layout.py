"""Between a deck and a table of seven columns and a stock, which several formats describe."""

import re
from collections.abc import Sequence

from ..cards import Card
from ..deals import Deck
from ..errors import NotationError
from ..position import Position
from ..rules import Rules
from ..wording import reading
from ..wording.sentence import Sentence


def in_progress(sign: Sentence) -> NotationError:
    return NotationError(reading.IN_PROGRESS(sign=sign))


def already_played(pile: str) -> NotationError:
    """For a file whose waste or foundations hold cards."""
    return in_progress(reading.WASTE_HAS_CARDS() if pile == "waste" else reading.HOME_HAS_CARDS())


def columns_and_stock(deck: Deck) -> tuple[list[tuple[Card, ...]], tuple[Card, ...]]:
    position = Position.dealt(deck, Rules())
    return [down + up for down, up in zip(position.down, position.up, strict=True)], position.talon


def deck_of(columns: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Deck:
    """Columns are bottom first, and the stock is in drawing order."""
    # A missing or doubled card is the plainest cause to name, so it comes first.
    Deck((*(card for column in columns for card in column), *stock))
    if len(columns) != 7:
        raise NotationError(reading.WRONG_COLUMN_COUNT(columns=len(columns)))
    for size, column in enumerate(columns, 1):
        if len(column) != size:
            raise in_progress(reading.COLUMN_HAS_CHANGED(column=size, cards=len(column)))
    return Deck((*(column[row] for row in range(7) for column in columns[row:]), *stock))


def check_face_down(marks: Sequence[Sequence[bool]]) -> None:
    """In a file that marks face-down cards at all, they must be those of a fresh deal."""
    if len({mark for column in marks for mark in column}) < 2:
        return
    for number, column in enumerate(marks, 1):
        if list(column) != [True] * (number - 1) + [False]:
            raise in_progress(reading.FACES_HAVE_CHANGED(column=number))


def piles_by_label(pattern: str, lines: list[str]) -> dict[str, str]:
    """The lines that start with a label of this pattern and a colon. The rest is other output."""
    found = [match for line in lines if (match := re.match(f"(?i)({pattern}) ?:(.*)", line))]
    labels = [match[1].lower().replace(" ", "") for match in found]
    if (deals := max(map(labels.count, set(labels)), default=0)) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=deals))
    return {label: match[2].strip() for label, match in zip(labels, found, strict=True)}
