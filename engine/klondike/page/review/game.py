"""The review of a game, which need not be the one on the table."""

from ...coach import TurningPoint
from ...game import positions_of
from ...history.help import Help, help_in
from ...history.lessons import findings_of, lessons_of, verdict
from ...history.session import Session
from ...narration import describe, narrate, show
from ...reviews import Cause, cause_of
from ...reviews.timeline import Timeline
from ...search.work import Work
from ...status import Status
from ...wording import coach
from ...wording import review as words
from ...wording.habits import RULES
from ...wording.sentence import Sentence
from ..cache import Cache, stored_entry
from ..jobs import Job, as_shares, unmeasured
from ..messages.advice import (
    AtMove,
    HiddenCards,
    LookAtCards,
    Mark,
    MoveList,
    OfGame,
    PastPosition,
    ReviewFrom,
    ReviewPart,
)
from ..messages.play import Opaque
from ..view import move_data, sentence_data, stock_data, view_of
from .marks import gave_up_mark, good_marks, marks_of_move, percent, slip_mark

# By effort.
BUDGETS = (120_000, 700_000, 2_400_000)
_PARTS = 16
_LOST_BY = {
    Cause.MISTAKE: coach.LOST_BY_MISTAKE,
    Cause.SLIP: coach.LOST_BY_SLIP,
    Cause.LUCK: coach.LOST_BY_LUCK,
    Cause.UNKNOWN: coach.LOST_UNJUDGED,
}


class ReviewState:
    def __init__(self, game: Opaque) -> None:
        self.entry, self.session = game, Session.of_entry(game)
        """Its game goes back and forth with the slider."""
        self.summary = self.session.summary
        self.status = self.session.game.status
        self.timeline = Timeline(list(positions_of(self.session.game)), self.session.game.moves)


def _state_of(cache: Cache, request: OfGame) -> ReviewState:
    if cache.review is None or cache.review.entry != request["game"]:
        cache.review = ReviewState(request["game"])
    return cache.review


def review(cache: Cache, request: ReviewFrom) -> Job[ReviewPart]:
    looks = (yield from cache.history(request)).first_looks
    state, known = _state_of(cache, request), request["known"]
    timeline, help_ = state.timeline, help_in(state.summary, looks.get(state.summary.deal))
    part: ReviewPart = {
        "chances": [],
        "marks": [],
        "isLast": False,
        "verdict": None,
        "look": None,
        "lesson": None,
        "habit": None,
        "entries": [],
    }
    if known is None:
        part["marks"] = yield from unmeasured(_first_marks(timeline, help_))
    else:
        end = min(known + 1 + len(timeline.moves) // _PARTS, len(timeline.positions))
        yield from unmeasured(timeline.reach(end))
        part["chances"] = [percent(point.chance) / 100 for point in timeline.points[known:end]]
        part["marks"] = [mark for at in range(known, end) for mark in marks_of_move(timeline, at)]
        part["isLast"] = end == len(timeline.positions)
    if known is None or part["isLast"]:
        _conclude(part, state, help_)
    return part


def _first_marks(timeline: Timeline, help_: Help) -> Work[list[Mark]]:
    yield from timeline.skim()
    marks = [gave_up_mark(timeline.gave_up)] if timeline.gave_up else []
    for at in timeline.slips:
        if slip := (yield from timeline.explained_slip(at)):
            marks.append(slip_mark(timeline, slip))
    # Nobody knows which moves a hint showed.
    return [*marks, *good_marks(timeline)] if help_.is_own_play and not help_.hints else marks


def _conclude(part: ReviewPart, state: ReviewState, help_: Help) -> None:
    timeline, is_whole = state.timeline, part["isLast"]
    has_chance = is_whole and timeline.points[-1].chance > 0
    findings = findings_of(
        state.summary, timeline.lessons(), is_whole=is_whole, has_chance=has_chance
    )
    if said := verdict(state.summary, findings, help_):
        part["verdict"] = sentence_data(said)
    for lesson in lessons_of(findings)[:1]:
        told = words.STUCK_LESSON(lesson=lesson.told(), rule=RULES[lesson.habit]())
        part["look"], part["lesson"] = lesson.example, sentence_data(told)
        part["habit"] = lesson.habit
    if is_whole:
        part["entries"] = [stored_entry(findings)]


def move_list(cache: Cache, request: OfGame) -> MoveList:
    timeline = _state_of(cache, request).timeline
    played = enumerate(zip(timeline.positions, timeline.moves, strict=False), 1)
    listed = (words.LISTED_MOVE(number=number, move=describe(*move)) for number, move in played)
    return {"moves": [*map(sentence_data, listed)]}


def past_position(cache: Cache, request: AtMove) -> PastPosition:
    state = _state_of(cache, request)
    session, moves, positions = state.session, state.timeline.moves, state.timeline.positions
    at = min(request["at"], len(moves))
    while session.move_count > at:
        session.game.pop()
    for move in moves[session.move_count : at]:
        session.game.push(move)
    session.summary = session.summary._replace(status=session.game.status.value)
    shows_hidden = request.get("showsHidden", False)
    return {
        "view": view_of(session, shows_hidden=shows_hidden),
        "stock": stock_data(positions[at] if shows_hidden else positions[at].as_seen()),
        "said": [*map(sentence_data, narrate(positions[at - 1], moves[at - 1]))] if at else [],
        "next": move_data(positions[at], moves[at]) if at < len(moves) else None,
    }


def losing_move(cache: Cache, request: LookAtCards) -> Job[HiddenCards]:
    """The one part of a review that looks at the hidden cards."""
    state, effort = _state_of(cache, request), request["effort"]
    timeline, budget = state.timeline, BUDGETS[effort]
    turning = yield from as_shares(
        cache.coach.find_turning_point(timeline.positions, budget), budget
    )
    is_open = turning.first_lost != 0 and turning.last_winnable != len(timeline.moves)
    found: HiddenCards = {
        "said": sentence_data(_short_of_a_move(turning, state)),
        "isVerdict": turning.first_lost == 0,
        "canGoOn": is_open and turning.lost_at is None and effort + 1 < len(BUDGETS),
        "mark": None,
        "help": "coach",
    }
    if (at := turning.lost_at) is not None:
        cause = yield from unmeasured(cause_of(turning, timeline))
        cache.coach.note_shown_lost(timeline.positions[at + 1])
        text = _LOST_BY[cause or Cause.UNKNOWN]
        said = sentence_data(
            text(lost=at + 1, move=show(timeline.positions[at], timeline.moves[at]))
        )
        found["said"], found["mark"] = said, {"at": at, "kind": "losing", "said": [said]}
    return found


def _short_of_a_move(turning: TurningPoint, state: ReviewState) -> Sentence:
    won, lost = turning
    if lost == 0:
        return coach.NEVER_WINNABLE()
    if won == len(state.timeline.moves):
        return coach.IS_WON() if state.status is Status.WON else coach.STILL_WINNABLE()
    if won is None:
        return coach.DEAL_UNKNOWN() if lost is None else coach.LOST_BY(lost=lost)
    if lost is None:
        return coach.UNDECIDED_SINCE(won=won + 1)
    return coach.LOST_BETWEEN(won=won + 1, lost=lost)
