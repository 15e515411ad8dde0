"""How a game stands."""

from enum import StrEnum

from .position import Position
from .stuck import is_stuck


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    STUCK = "stuck"


def status_of(position: Position) -> Status:
    if position.won:
        return Status.WON
    return Status.STUCK if is_stuck(position) else Status.PLAYING
