"""From what the player did on the table to the move that it means, legal or not."""

from typing import NotRequired, TypedDict

from ...assists import best_place
from ...cards import fits_on, named, parse_card
from ...errors import IllegalMoveError
from ...moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ...position import Position
from ...wording import refusals


class Gesture(TypedDict):
    """What the player tried, legal or not. `target` may be "best"."""

    source: str
    target: str
    card: NotRequired[str]
    covered: NotRequired[bool]
    """The card that was touched is face down, or lies under another in the waste."""


def move_meant(position: Position, attempt: Gesture) -> Move:
    """The move of `card` to a pile, or to its "best" one. With no card, the run that fits."""
    origin, target, card = attempt["source"], attempt["target"], attempt.get("card")
    if origin == "stock":
        return DRAW
    if target in ("stock", "waste"):
        raise IllegalMoveError(
            refusals.ONTO_STOCK() if target == "stock" else refusals.ONTO_WASTE()
        )
    source = WASTE if origin == "waste" else origin
    target = HOME if target in FOUNDATIONS else target
    cards = position.in_play(source)
    if attempt.get("covered"):
        return Move(source, HOME, len(cards) + 1)
    if card is not None:
        picked = parse_card(card)
        if picked not in cards:
            raise IllegalMoveError(refusals.NOT_IN_PLAY(card=named(picked)))
        count = len(cards) - cards.index(picked)
        if target == "best":
            return best_place(position, source, count)
        return Move(source, target, count)
    if target not in COLUMNS or not cards:
        return Move(source, target)
    run = position.up[int(target) - 1]
    fitting = (len(cards) - at for at, lead in enumerate(cards) if run and fits_on(lead, run[-1]))
    return Move(source, target, next(fitting, len(cards)))
