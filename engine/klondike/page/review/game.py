"""The review of a game, which need not be the one on the table."""

from ...cards import NOTATION
from ...game import positions_of
from ...history.help import help_in
from ...history.lessons import verdict
from ...history.session import Session
from ...narration import describe, narrate, show
from ...reviews import hindsight
from ...reviews.moments import Moment, errors_of, good_finds_of, luck_in, percent
from ...reviews.study import study
from ...reviews.timeline import Timeline
from ...wording import review as words
from ..jobs import Job, as_shares, unmeasured
from ..messages import play as messages
from ..messages.advice import (
    Chances,
    HiddenCards,
    Lesson,
    Mark,
    PastPosition,
)
from ..messages.play import Opaque
from ..request import Request, stored_entry
from ..view import move_data, sentence_data, stock_data, view_of

# By effort.
BUDGETS = (120_000, 500_000, 1_200_000)
_PARTS = 16


class ReviewState:
    """A move drops a job, so what it has found is kept here."""

    def __init__(self, game: Opaque) -> None:
        self.entry, self.session = game, Session.of_entry(game)
        """Its game goes back and forth with the slider."""
        self.summary = self.session.summary
        self.timeline = Timeline(list(positions_of(self.session.game)), self.session.game.moves)

    @staticmethod
    def of(game: Opaque, kept: "ReviewState | None") -> "ReviewState":
        return kept if kept and kept.entry == game else ReviewState(game)


def _state_of(request: Request, game: Opaque) -> ReviewState:
    request.cache.review = ReviewState.of(game, request.cache.review)
    return request.cache.review


def lesson(request: Request, game: Opaque) -> Job[Lesson]:
    history, state = (yield from request.history()), _state_of(request, game)
    entries = yield from unmeasured(study(state.summary, state.timeline, history))
    told = verdict(state.summary, history, entries)
    assert told
    return {
        "said": [*map(sentence_data, told.said)],
        "loss": told.loss,
        "habit": told.lesson.habit if told.lesson else None,
        "at": told.lesson.example if told.lesson else None,
        "entries": [*map(stored_entry, entries)],
    }


def moments(request: Request, game: Opaque) -> Job[list[Mark]]:
    history, state = (yield from request.history()), _state_of(request, game)
    yield from unmeasured(state.timeline.judge())
    is_unaided = help_in(state.summary, history.first_looks.get(state.summary.deal)).shows_own_finds
    finds = good_finds_of(state.timeline) if is_unaided else ()
    return [*map(_mark, (*errors_of(state.timeline), *finds))]


def chances(request: Request, game: Opaque, known: int) -> Job[Chances]:
    timeline = _state_of(request, game).timeline
    start, end = max(0, known - 1), known + 1 + len(timeline.moves) // _PARTS
    yield from unmeasured(timeline.judge())
    found = yield from unmeasured(timeline.chances(start, end))
    return {
        "chances": [percent(chance) / 100 for chance in found[known - start :]],
        "marks": [*map(_mark, luck_in(timeline, start, found))],
    }


def move_list(request: Request, game: Opaque) -> list[messages.Sentence]:
    timeline = _state_of(request, game).timeline
    played = enumerate(zip(timeline.positions, timeline.moves, strict=False), 1)
    listed = (words.LISTED_MOVE(number=number, move=describe(*move)) for number, move in played)
    return [*map(sentence_data, listed)]


def past_position(
    request: Request, game: Opaque, at: int, shows_hidden: bool = False
) -> PastPosition:
    state = _state_of(request, game)
    session, moves, positions = state.session, state.timeline.moves, state.timeline.positions
    at = min(at, len(moves))
    while session.move_count > at:
        session.game.pop()
    for move in moves[session.move_count : at]:
        session.game.push(move)
    session.summary = session.summary._replace(status=session.game.status.value)
    return {
        "view": view_of(session, shows_hidden=shows_hidden),
        "stock": stock_data(positions[at] if shows_hidden else positions[at].as_seen()),
        "said": [*map(sentence_data, narrate(positions[at - 1], moves[at - 1]))] if at else [],
        "next": move_data(positions[at], moves[at]) if at < len(moves) else None,
    }


def losing_move(request: Request, game: Opaque, effort: int) -> Job[HiddenCards]:
    timeline = _state_of(request, game).timeline
    search = request.cache.coach.find_turning_point(timeline.positions, BUDGETS[effort])
    turning = yield from as_shares(search, BUDGETS[effort])
    is_open = turning.first_lost != 0 and turning.last_winnable != len(timeline.moves)
    said, mark = hindsight.without_a_losing_move(turning, timeline), None
    if (at := turning.lost_at) is not None:
        cause = yield from unmeasured(hindsight.cause_of(turning, timeline))
        request.cache.coach.note_shown_lost(timeline.positions[at + 1])
        move = show(timeline.positions[at], timeline.moves[at])
        said = hindsight.LOST_BY[cause or hindsight.Cause.UNKNOWN](lost=at + 1, move=move)
        mark = _mark(Moment(at, "losing", words.LOSING(move=move), [said]))
    return {
        "said": sentence_data(said),
        "canGoOn": is_open and at is None and effort + 1 < len(BUDGETS),
        "mark": mark,
        "betterLoses": (yield from unmeasured(hindsight.better_moves_that_lose(turning, timeline))),
        "help": "coach",
    }


def _mark(moment: Moment) -> Mark:
    return {
        "at": moment.at,
        "kind": moment.kind,
        "title": sentence_data(moment.title),
        "said": [*map(sentence_data, moment.said)],
        "step": sentence_data(moment.step) if moment.step else None,
        "chain": [NOTATION[card] for card in moment.chain],
    }
