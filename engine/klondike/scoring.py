"""Standard and Vegas scores. Both are functions of the moves that stand."""

from .moves import DRAW, FOUNDATIONS, HOME, WASTE, Move
from .position import Position

VEGAS_PRICE = 52
VEGAS_WINNINGS = 5 * 52 - VEGAS_PRICE

_FREE_TURNOVERS_IN_DRAW_THREE = 3


def standard_points(before: Position, move: Move, after: Position) -> int:
    if move == DRAW:
        if after.turnovers == before.turnovers:
            return 0
        if after.rules.draw == 1:
            return -100
        return -20 if after.turnovers > _FREE_TURNOVERS_IN_DRAW_THREE else 0
    turned_up = 5 * (before.face_down - after.face_down)
    if move.target == HOME:
        return 10 + turned_up
    if move.source in FOUNDATIONS:
        return -15
    return 5 if move.source == WASTE else turned_up


def vegas_score(position: Position) -> int:
    return 5 * sum(position.home) - VEGAS_PRICE
