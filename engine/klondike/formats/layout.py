"""Between a deck and a table of seven columns and a stock, which two formats describe."""

from collections.abc import Sequence

from ..cards import Card
from ..deals import Deck
from ..errors import NotationError
from ..position import Position
from ..rules import Rules
from ..wording import reading


def already_played(pile: str) -> NotationError:
    """For a file whose waste or foundations hold cards."""
    return NotationError(
        reading.WASTE_IN_PROGRESS() if pile == "waste" else reading.HOME_IN_PROGRESS()
    )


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
            raise NotationError(reading.COLUMN_IN_PROGRESS(column=size, cards=len(column)))
    return Deck((*(column[row] for row in range(7) for column in columns[row:]), *stock))


def check_face_down(marks: Sequence[Sequence[bool]]) -> None:
    """In a file that marks face-down cards at all, they must be those of a fresh deal."""
    if len({mark for column in marks for mark in column}) < 2:
        return
    for number, column in enumerate(marks, 1):
        if list(column) != [True] * (number - 1) + [False]:
            raise NotationError(reading.FACES_IN_PROGRESS(column=number))
