"""Standard and Vegas scores. Both are functions of the moves that stand."""

from typing import NamedTuple

from .cards import Card
from .moves import DRAW, FOUNDATIONS, HOME, WASTE, Move
from .position import Position

VEGAS_PRICE = 52
VEGAS_WINNINGS = 5 * 52 - VEGAS_PRICE

_FREE_TURNOVERS_IN_DRAW_THREE = 3


class Standard(NamedTuple):
    """The total never falls below 0."""

    total: int = 0
    costs: tuple[tuple[Card, int], ...] = ()
    """What taking each card back really cost, which is the most that its return can earn."""

    def after(self, before: Position, move: Move, after: Position) -> "Standard":
        total, costs = self
        if move == DRAW:
            return Standard(max(0, total - _price_of_a_draw(before, after)), costs)
        card = before.in_play(move.source)[-1]
        total += 5 * (before.face_down - after.face_down)
        if move.target == HOME:
            return Standard(total + min(10, dict(costs).get(card, 10)), costs)
        if move.source in FOUNDATIONS:
            cost = min(15, total)
            return Standard(total - cost, tuple((dict(costs) | {card: cost}).items()))
        return Standard(total + 5 * (move.source == WASTE), costs)


def _price_of_a_draw(before: Position, after: Position) -> int:
    if after.turnovers == before.turnovers:
        return 0
    if after.rules.draw == 1:
        return 100
    return 20 if after.turnovers > _FREE_TURNOVERS_IN_DRAW_THREE else 0


def vegas_score(position: Position) -> int:
    return 5 * sum(position.home) - VEGAS_PRICE
