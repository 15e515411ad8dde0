"""Plain moves are those that every player sees: home, turning up a card, or from the waste."""

from .cards import Card, named
from .errors import IllegalMoveError
from .moves import DRAW, HOME, WASTE, Move
from .position import UNSEEN, Position
from .wording import refusals


def is_plain(position: Position, move: Move) -> bool:
    return move.target == HOME or move.source == WASTE or position.cards_under(move) > 0


def has_place(position: Position, card: Card) -> bool:
    known = (column for column, run in enumerate(position.up) if run[-1:] != (UNSEEN,))
    return any(position.column_takes(column, card) for column in known)


def cards_in_reach(position: Position) -> set[Card]:
    """Those that drawing can bring to the top of the waste."""
    return {position.talon[index] for index in position.draws_to_reach()} - {UNSEEN}


def draws_to(seen: Position, card: Card) -> list[Move]:
    for index, draws in seen.draws_to_reach().items():
        if seen.talon[index] == card:
            return [DRAW] * draws
    raise IllegalMoveError(refusals.OUT_OF_REACH(card=named(card)))


def looks_stuck(position: Position) -> bool:
    """Whether the stock has been seen, and no plain move is left after any draws."""
    if position.undrawn or position.won:
        return False
    if any(position.goes_home(it) or has_place(position, it) for it in cards_in_reach(position)):
        return False
    return not any(move != DRAW and is_plain(position, move) for move in position.legal_moves())
