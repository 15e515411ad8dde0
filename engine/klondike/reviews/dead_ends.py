"""Positions that only look like dead ends: where a player gave up, and where one found the way."""

from collections.abc import Iterator, Sequence

from ..habits import Habit
from ..hints.lookahead import way_on
from ..moves import DRAW, Move
from ..position import Position
from ..search.work import Work
from .mistakes import Mistake, MistakeFinder
from .plain import looks_stuck
from .reasons import why_not_over

_LEAST_CHANCE = 0.1


def find_giving_up(
    positions: Sequence[Position], moves: Sequence[Move], finder: MistakeFinder
) -> Work[Mistake | None]:
    last = positions[-1].as_seen()
    if not looks_stuck(last) or not (way := (yield from way_on(last, finder.memo))):
        return None
    if (chance := (yield from finder.estimator.chance(last))) < _LEAST_CHANCE:
        return None
    at = len(moves)
    while at and moves[at - 1] == DRAW:
        at -= 1
    # The better moves start from `at`, where part of the stock may not have been seen yet.
    draws: tuple[Move, ...] = ()
    for position in positions[at:]:
        seen = position.as_seen()
        if looks_stuck(seen) and (found := (yield from way_on(seen, finder.memo))):
            way = found
            break
        draws = (*draws, DRAW)
    return Mistake(at, (*draws, *way), chance, why_not_over(seen, way), Habit.GAVE_UP)


def good_finds(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[int]:
    """The moves with which the player began a way on, in a game that looked stuck."""
    began = None
    for at, move in enumerate(moves):
        if move != DRAW and looks_stuck(positions[at]):
            began = at
        if began is not None and positions[at + 1].face_down < positions[at].face_down:
            yield began
            began = None
