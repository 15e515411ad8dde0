"""The quickest of a few plain ways to finish, once every card has been seen."""

from ..assists import home_move
from ..moves import COLUMNS, DRAW, HOME, WASTE, Move
from ..position import Position


def quick_finish(position: Position) -> list[Move] | None:
    """Each sends home what it can. They differ in which waste cards they lay on the columns."""
    if position.face_down or position.undrawn:
        return None
    ways = ((False, False), (False, True), (True, True), (True, False))
    return min(filter(None, (_finish(position, *way) for way in ways)), key=len, default=None)


def _finish(position: Position, lays: bool, lays_later: bool) -> list[Move] | None:
    line: list[Move] = []
    idle = 0
    while not position.won:
        move = home_move(position) or (lays and _laid(position)) or DRAW
        idle = idle + 1 if move == DRAW else 0
        if move == DRAW and (idle > 2 * len(position.talon) + 2 or not position.can_draw):
            return None
        lays = lays if move.target == HOME else lays_later
        line.append(move)
        position = position.after(move)
    return line


def _laid(position: Position) -> Move | None:
    for card in position.in_play(WASTE):
        for column, name in enumerate(COLUMNS):
            if position.column_takes(column, card):
                return Move(WASTE, name)
    return None
