"""The chance of a position, and the review of a game. docs/review.md explains both."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..coach import Coach, TurningPoint
from ..game import Game, positions_of, seen_in
from ..search.work import finished
from ..table import Table
from .chances import ChanceEstimator
from .mistakes import Mistake as Mistake
from .timeline import Timeline

_STATES_FOR_THE_LOSING_MOVE = 600_000


class Cause(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    DEAL = "deal"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Review:
    """`chances` and `mistakes` rest on seen cards alone; `lost_at` and `cause`, on every card."""

    chances: tuple[float, ...]
    mistakes: tuple[Mistake, ...]
    lost_at: int | None
    cause: Cause | None


def chance(game: Game | Table) -> float:
    """How often the hints win from here, over the ways in which the unseen cards may lie."""
    seen, memo = seen_in(game)
    return finished(ChanceEstimator(memo).chance(seen))


def review(game: Game) -> Review:
    """The chance at each position, the mistakes, and the move that lost the game."""
    positions = positions_of(game)
    timeline = Timeline(positions, game.moves)
    finished(timeline.reach(len(positions)))
    mistakes = {
        at: replace(mistake, reason=str(mistake.reason))
        for at, (_, mistake, _) in enumerate(timeline.points, -1)
        if mistake
    }
    turning = finished(Coach().find_turning_point(positions, _STATES_FOR_THE_LOSING_MOVE))
    cause = cause_of(turning, len(game.moves), is_mistake=turning.lost_at in mistakes)
    chances = tuple(point.chance for point in timeline.points)
    return Review(chances, tuple(mistakes.values()), turning.lost_at, cause)


def cause_of(turning: TurningPoint, move_count: int, *, is_mistake: bool) -> Cause | None:
    if turning.last_winnable == move_count:
        return None
    if turning.lost_at is None:
        return Cause.DEAL if turning.first_lost == 0 else Cause.UNKNOWN
    return Cause.MISTAKE if is_mistake else Cause.LUCK
