"""The review of a game, which need not be the one on the table."""

from collections.abc import Sequence
from typing import TypedDict

from ...habits import UNPRACTISED
from ...history.help import help_in
from ...history.lessons import Loss, verdict
from ...history.session import Session
from ...narration import describe, narrate, show
from ...reviews import hindsight
from ...reviews.moments import Moment, errors_of, good_finds, luck_in, percent
from ...reviews.study import study
from ...reviews.timeline import Timeline
from ...text import MAX_MOVES
from ...wording import review as words
from ...wording.sentence import Sentence
from ..jobs import Job, as_shares
from ..request import Help, Opaque, Request, StoredEntry, stored_entry
from ..view import MoveView, StockCard, View, move_data, stock_data, view_of

# By effort.
BUDGETS = (120_000, 500_000, 1_200_000)
_PARTS = 16


class Lesson(TypedDict):
    """The one lesson of a game. `at` is the position that shows it best."""

    said: Sequence[Sentence]
    loss: Loss | None
    habit: str | None
    """To practise, if it has puzzles."""
    at: int | None
    canBeWon: bool
    """For all that the player knows, so that a look at the hidden cards has its price."""
    entries: list[StoredEntry]


class Chances(TypedDict):
    """Some more of the graph, with the luck in it."""

    chances: list[float]
    marks: list[Moment]


class PastPosition(TypedDict):
    """A past position, what led to it, and the move that was made in it."""

    view: View
    stock: list[StockCard]
    said: Sequence[Sentence]
    next: MoveView | None


class HiddenCards(TypedDict):
    """What the hidden cards tell."""

    said: Sentence
    canGoOn: bool
    mark: Moment | None
    betterLoses: list[int]
    """The errors whose better moves would have lost this time."""
    help: Help


class ReviewState:
    def __init__(self, game: Opaque) -> None:
        self.entry, self.session = game, Session.of_entry(game)
        """Its game goes back and forth with the slider."""
        self.summary = self.session.summary
        self.timeline = Timeline(self.session.game, is_remembered=True)


def _state_of(request: Request, game: Opaque) -> ReviewState:
    if not request.cache.review or request.cache.review.entry != game:
        request.cache.review = ReviewState(game)
    return request.cache.review


def lesson(request: Request, game: Opaque) -> Job[Lesson]:
    history, state = (yield from request.history()), _state_of(request, game)
    entries = yield from study(state.summary, state.timeline, history)
    told = verdict(state.summary, history, entries)
    assert told
    habit = told.lesson.habit if told.lesson else None
    return {
        "said": told.said,
        "loss": told.loss,
        "habit": None if habit in UNPRACTISED else habit,
        "at": told.lesson.example if told.lesson else None,
        "canBeWon": state.summary.status == "playing" and told.loss in (None, "not_over"),
        "entries": [*map(stored_entry, entries)],
    }


def moments(request: Request, game: Opaque) -> Job[list[Moment]]:
    history, state = (yield from request.history()), _state_of(request, game)
    yield from state.timeline.judge()
    is_unaided = help_in(state.summary, history.first_looks.get(state.summary.deal)).shows_own_finds
    finds = good_finds(state.timeline.positions, state.timeline.moves) if is_unaided else ()
    return [*errors_of(state.timeline), *finds]


def chances(request: Request, game: Opaque, known: int) -> Job[Chances]:
    timeline = _state_of(request, game).timeline
    start, end = max(0, known - 1), known + 1 + len(timeline.moves) // _PARTS
    yield from timeline.judge()
    found = yield from timeline.chances(start, end)
    return {
        "chances": [percent(chance) / 100 for chance in found[known - start :]],
        "marks": [*luck_in(timeline, start, found)],
    }


def move_list(request: Request, game: Opaque) -> list[Sentence]:
    timeline = _state_of(request, game).timeline
    played = enumerate(zip(timeline.positions, timeline.moves, strict=False), 1)
    return [words.LISTED_MOVE(number=number, move=describe(*move)) for number, move in played]


def past_position(
    request: Request, game: Opaque, at: int = MAX_MOVES, shows_hidden: bool = False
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
        "said": narrate(positions[at - 1], moves[at - 1]) if at else [],
        "next": move_data(positions[at], moves[at]) if at < len(moves) else None,
    }


def losing_move(request: Request, game: Opaque, effort: int) -> Job[HiddenCards]:
    timeline = _state_of(request, game).timeline
    search = request.cache.coach.find_turning_point(timeline.positions, BUDGETS[effort])
    turning = yield from as_shares(search, BUDGETS[effort])
    is_open = turning.first_lost != 0 and turning.last_winnable != len(timeline.moves)
    said, mark = hindsight.without_a_losing_move(turning, timeline), None
    if (at := turning.lost_at) is not None:
        cause = yield from hindsight.cause_of(turning, timeline)
        request.cache.coach.note_shown_lost(timeline.positions[at + 1])
        move = show(timeline.positions[at], timeline.moves[at])
        said = hindsight.LOST_BY[cause or hindsight.Cause.UNKNOWN](lost=at + 1, move=move)
        mark = Moment(at, "losing", words.LOSING(move=move), [said])
    return {
        "said": said,
        "canGoOn": is_open and at is None and effort + 1 < len(BUDGETS),
        "mark": mark,
        "betterLoses": (yield from hindsight.better_moves_that_lose(turning, timeline)),
        "help": "coach",
    }
