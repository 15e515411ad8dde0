"""What the hidden cards add to a review. No other part of it looks at them."""

from enum import StrEnum

from ..coach import TurningPoint
from ..rules import wins_are_rare
from ..search.work import Work, relayed
from ..solver import Search, Verdict
from ..wording import coach as words
from ..wording.sentence import Sentence
from .timeline import Timeline

_STATES_FOR_A_BETTER_LINE = 3000


class Cause(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    DEAL = "deal"
    UNKNOWN = "unknown"
    SLIP = "slip"


LOST_BY = {
    Cause.MISTAKE: words.LOST_BY_MISTAKE,
    Cause.SLIP: words.LOST_BY_SLIP,
    Cause.LUCK: words.LOST_BY_LUCK,
    Cause.UNKNOWN: words.LOST_UNJUDGED,
}


def cause_of(turning: TurningPoint, timeline: Timeline) -> Work[Cause | None]:
    if turning.last_winnable == len(timeline.moves):
        return None
    if (at := turning.lost_at) is None:
        return Cause.DEAL if turning.first_lost == 0 else Cause.UNKNOWN
    yield from timeline.judge()
    if at in timeline.mistakes:
        return Cause.MISTAKE
    if at in timeline.slips:
        return Cause.SLIP
    seen = timeline.positions[at].as_seen()
    if wins_are_rare(seen.rules):
        hinted = yield from timeline.finder.estimator.known_line(seen)
        return Cause.LUCK if hinted.line[:1] == (timeline.moves[at],) else Cause.UNKNOWN
    return Cause.LUCK


def better_moves_that_lose(turning: TurningPoint, timeline: Timeline) -> Work[list[int]]:
    """The errors, made while the game could be won, after whose better moves it could not."""
    yield from timeline.judge()
    found = []
    for error in timeline.errors:
        if turning.last_winnable is not None and error.at <= turning.last_winnable:
            search = Search(timeline.positions[error.at].after_all(error.better), shorten=False)
            yield from relayed(search.run(_STATES_FOR_A_BETTER_LINE), lambda _: None)
            found += [error.at] * (search.verdict is Verdict.UNWINNABLE)
    return found


def without_a_losing_move(turning: TurningPoint, timeline: Timeline) -> Sentence:
    won, lost = turning
    if lost == 0:
        return words.NEVER_WINNABLE()
    if won == len(timeline.moves):
        return words.IS_WON() if timeline.positions[-1].won else words.STILL_WINNABLE()
    if won is None:
        return words.DEAL_UNKNOWN() if lost is None else words.LOST_BY(lost=lost)
    if lost is None:
        return words.UNDECIDED_SINCE(won=won + 1)
    return words.LOST_BETWEEN(won=won + 1, lost=lost)
