"""The chance of a position, and the review of a game. docs/review.md explains both."""

from dataclasses import dataclass, replace

from ..coach import Coach
from ..game import Game, positions_of, seen_in
from ..search.work import finished
from ..table import Table
from .chances import ChanceEstimator
from .hindsight import Cause as Cause
from .hindsight import cause_of
from .mistakes import Mistake as Mistake
from .timeline import Timeline

_STATES_FOR_THE_LOSING_MOVE = 80_000


@dataclass(frozen=True, slots=True)
class Review:
    """`lost_at` and `cause` rest on every card, and all else on the seen cards alone."""

    chances: tuple[float, ...]
    mistakes: tuple[Mistake, ...]
    lost_at: int | None
    cause: Cause | None
    slips: tuple[Mistake, ...] = ()
    gave_up: Mistake | None = None


def chance(game: Game | Table) -> float:
    """How often the hints win from here, over the ways in which the unseen cards may lie."""
    seen, memo = seen_in(game)
    return finished(ChanceEstimator(memo).chance(seen))


def review(game: Game) -> Review:
    """The chance at each position, the errors, and the move that lost the game."""
    positions, timeline = positions_of(game), Timeline(game)
    finished(timeline.judge())
    turning = finished(Coach().find_turning_point(positions, _STATES_FOR_THE_LOSING_MOVE))
    return Review(
        tuple(finished(timeline.chances(0, len(positions)))),
        tuple(map(_in_plain_text, timeline.mistakes.values())),
        turning.lost_at,
        finished(cause_of(turning, timeline)),
        tuple(map(_in_plain_text, timeline.slips.values())),
        _in_plain_text(timeline.gave_up) if timeline.gave_up else None,
    )


def _in_plain_text(mistake: Mistake) -> Mistake:
    return replace(mistake, reason=str(mistake.reason))
