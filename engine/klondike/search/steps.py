"""Steps name a card and where it goes; this module turns them into real moves.

Searches use steps because they leave out the draws, and the hops of a run between twins.
"""

from typing import NamedTuple, TypeAlias

from ..cards import SUIT, Card
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..position import Position
from .masks import ALL, CardSet, next_for_home, open_cards, placeable

StepSet: TypeAlias = int
"""Two sets of cards: those that go home, and TO_COLUMN bits up, those that go to a column."""
StepBit: TypeAlias = int
"""A StepSet of one: the form of a step in a search's inner loop."""

TO_COLUMN = 52
ANY_STEP: StepSet = ALL | ALL << TO_COLUMN


class Step(NamedTuple):
    card: Card
    home: bool
    """Whether the card goes to its foundation rather than to a column."""


def step_of(bit: StepBit) -> Step:
    index = bit.bit_length() - 1
    return Step(index % TO_COLUMN, index < TO_COLUMN)


def card_bit(step: StepBit) -> CardSet:
    return step if step <= ALL else step >> TO_COLUMN


def steps_of(cards: CardSet) -> StepSet:
    """Both steps of each card: home, and to a column."""
    return cards | cards << TO_COLUMN


def possible_steps(up: CardSet, anchors: CardSet, home: CardSet) -> StepSet:
    """The steps that the columns and foundations have room for, if the card is at hand."""
    opened = open_cards(up, anchors)
    return next_for_home(home) & (opened | ~up) | placeable(up, anchors, opened) << TO_COLUMN


def draws_to(goal: int, waste: int, size: int, draw: int) -> tuple[int, bool]:
    """The draws until the waste holds `goal` of `size` cards, and whether one is a turn-over."""
    if goal < waste or ((goal - waste) % draw and goal != size):
        return 1 - (waste - size) // draw - -goal // draw, True
    return -((waste - goal) // draw), False


def moves_for(position: Position, step: Step) -> list[Move]:
    """The real moves of a step: any draws or hop that it needs, and then the card's own move."""
    card = step.card
    count = 1
    if card in position.talon:
        moves = [DRAW] * position.draws_to_reach()[position.talon.index(card)]
        source = WASTE
    elif (column := column_of(position, card)) is None:
        moves = []
        source = FOUNDATIONS[SUIT[card]]
    else:
        source = COLUMNS[column]
        count = len(position.up[column]) - position.up[column].index(card)
        if step.home and count > 1:
            hop = Move(source, _landing(position, position.up[column][1 - count]), count - 1)
            return [hop, Move(source, HOME)]
        moves = []
    return [*moves, Move(source, HOME if step.home else _landing(position, card), count)]


def column_of(position: Position, card: Card) -> int | None:
    return next((column for column, run in enumerate(position.up) if card in run), None)


def _landing(position: Position, card: Card) -> str:
    return next(name for column, name in enumerate(COLUMNS) if position.column_takes(column, card))
