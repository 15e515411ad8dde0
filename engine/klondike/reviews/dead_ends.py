"""Positions that only look like dead ends: where a player gave up, and where one found the way."""

from collections.abc import Iterator, Sequence

from ..habits import Habit
from ..hints.lookahead import way_on
from ..moves import DRAW, Move
from ..plain import looks_stuck
from ..position import Position
from ..search.work import Work
from .breaches import breach
from .mistakes import Mistake, MistakeFinder
from .reasons import why_not_over

_LEAST_CHANCE = 0.1


def find_giving_up(seen: Position, at: int, finder: MistakeFinder) -> Work[Mistake | None]:
    """The way on is the method's chain, or failing that the hints' longer plan."""
    if not looks_stuck(seen):
        return None
    broken = yield from breach(seen, None)
    if broken and broken.better.depth:
        way, step = broken.better.moves, broken.step
    else:
        way, step = (yield from way_on(seen, finder.memo)), None
    if not way or (chance := (yield from finder.estimator.chance(seen))) < _LEAST_CHANCE:
        return None
    return Mistake(at, way, chance, why_not_over(seen, way, step), Habit.GAVE_UP)


def good_finds(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[int]:
    """The moves with which the player began a way on, in a game that looked stuck."""
    began = None
    for at, move in enumerate(moves):
        if move != DRAW and looks_stuck(positions[at]):
            began = at
        if began is not None and positions[at + 1].face_down < positions[at].face_down:
            yield began
            began = None
