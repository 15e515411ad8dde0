"""The chance of a position, and the review of a game. docs/review.md explains both."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..coach import Coach, TurningPoint
from ..game import Game, positions_of, seen_in
from ..rules import wins_are_rare
from ..search.work import Work, finished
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
    SLIP = "slip"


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
    positions = positions_of(game)
    timeline = Timeline(positions, game.moves)
    finished(timeline.reach(len(positions)))
    turning = finished(Coach().find_turning_point(positions, _STATES_FOR_THE_LOSING_MOVE))
    return Review(
        tuple(point.chance for point in timeline.points),
        tuple(_in_plain_text(point.mistake) for point in timeline.points if point.mistake),
        turning.lost_at,
        finished(cause_of(turning, timeline)),
        tuple(_in_plain_text(point.slip) for point in timeline.points if point.slip),
        _in_plain_text(timeline.gave_up) if timeline.gave_up else None,
    )


def cause_of(turning: TurningPoint, timeline: Timeline) -> Work[Cause | None]:
    if turning.last_winnable == len(timeline.moves):
        return None
    if (at := turning.lost_at) is None:
        return Cause.DEAL if turning.first_lost == 0 else Cause.UNKNOWN
    yield from timeline.skim()
    if (yield from timeline.find_mistake(at)):
        return Cause.MISTAKE
    if (yield from timeline.explained_slip(at)):
        return Cause.SLIP
    seen = timeline.positions[at].as_seen()
    if wins_are_rare(seen.rules):
        hinted = yield from timeline.finder.estimator.known_line(seen)
        return Cause.LUCK if hinted.line[:1] == (timeline.moves[at],) else Cause.UNKNOWN
    return Cause.LUCK


def _in_plain_text(mistake: Mistake) -> Mistake:
    return replace(mistake, reason=str(mistake.reason))
