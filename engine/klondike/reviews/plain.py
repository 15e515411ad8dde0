"""Plain moves are those that every player sees: home, turning up a card, or from the waste."""

from ..cards import Card
from ..moves import COLUMNS, DRAW, HOME, WASTE, Move
from ..position import UNSEEN, Position


def lifted(position: Position, move: Move) -> Card:
    return position.in_play(move.source)[-move.count]


def cards_under(position: Position, move: Move) -> int:
    """The face-down cards in the column, if this move turns one up; otherwise 0."""
    if move.source not in COLUMNS or move.count < len(position.in_play(move.source)):
        return 0
    return len(position.down[int(move.source) - 1])


def is_plain(position: Position, move: Move) -> bool:
    return move.target == HOME or move.source == WASTE or cards_under(position, move) > 0


def has_place(position: Position, card: Card) -> bool:
    known = (column for column, run in enumerate(position.up) if run[-1:] != (UNSEEN,))
    return any(position.column_takes(column, card) for column in known)


def cards_in_reach(position: Position) -> set[Card]:
    """Those that drawing can bring to the top of the waste."""
    return {position.talon[index] for index in position.draws_to_reach()} - {UNSEEN}


def looks_stuck(position: Position) -> bool:
    """Whether the stock has been seen, and no plain move is left after any draws."""
    if position.undrawn or position.won:
        return False
    if any(position.goes_home(it) or has_place(position, it) for it in cards_in_reach(position)):
        return False
    return not any(move != DRAW and is_plain(position, move) for move in position.legal_moves())
