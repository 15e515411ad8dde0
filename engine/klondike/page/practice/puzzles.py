"""Sets up the next puzzle, and takes the player's steps in it."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, TypedDict, cast

from ...cards import parse_card
from ...habits import UNPRACTISED, Habit
from ...history.session import Session
from ...plain import draws_to
from ...practice import schedule
from ...practice.attempt import Attempt
from ...practice.judge import Judge
from ...practice.ways import level_of
from ...search.work import Work
from ...wording import practice as words
from ...wording.sentence import Sentence
from ..jobs import Job
from ..play.gestures import Gesture, move_meant
from ..play.moves import moves_in_words
from ..request import Opaque, Request, StoredEntry, stored_entry
from ..view import MoveView, StockCard, View, move_data, stock_data, view_of

PuzzleStep: TypeAlias = Literal["move", "draw_to", "judge", "back", "forward", "again", "help"]
"""A "move" has a `gesture`, and "draw_to" a `card`. The page follows either with "judge"."""


class Planned(TypedDict):
    """With a `key`, `begin_practice` needs that game of the history."""

    plan: list[Any]
    key: str | None


class PuzzleTurn(TypedDict):
    attempt: Opaque
    view: View
    stock: list[StockCard]
    title: Sentence
    said: Sequence[Sentence]
    spoken: Sequence[Sentence]
    state: Literal["open", "judging", "wrong", "right", "answering", "shown"]
    helpGiven: int
    pointsOut: MoveView | None
    canGoBack: bool
    number: int
    """Of this puzzle in today's practice, from 1."""
    entries: list[StoredEntry]


def plan_practice(
    request: Request, attempt: Opaque, draw: int, habit: str | None, is_ahead: bool
) -> Job[Planned]:
    history, deal = (yield from request.history()), request.session.summary.deal
    wish = _wish(request, draw, habit, is_ahead)
    plan = schedule.plan(history, wish, schedule.readable(attempt), deal)
    return {"plan": [*plan], "key": plan.key}


def begin_practice(
    request: Request, plan: list[Any], game: Opaque, draw: int, habit: str | None, is_ahead: bool
) -> Job[PuzzleTurn]:
    own = Session.of_entry(game) if game else None
    judge, wish = Judge(request.cache.practice), _wish(request, draw, habit, is_ahead)
    attempt = yield from schedule.begin(schedule.Plan(*plan), wish, own, judge)
    return (yield from _turn(attempt, judge, request))


def practice_step(
    request: Request,
    attempt: Opaque,
    step: PuzzleStep,
    gesture: Gesture | None = None,
    card: str = "",
) -> Job[PuzzleTurn]:
    tried, judge, spoken = Attempt.from_json(attempt), Judge(request.cache.practice), []
    match step:
        case "move" if gesture:
            spoken = tried.play([move_meant(tried.position.as_seen(), gesture)])
        case "draw_to":
            spoken = tried.play(draws_to(tried.position.as_seen(), parse_card(card)))
        case "back":
            tried.back()
        case "again":
            tried.start_again()
        case "forward":
            yield from tried.forward(judge)
        case "help":
            yield from tried.help(judge)
    return (yield from _turn(tried, judge, request, spoken))


def practice_options(request: Request, attempt: Opaque, source: str | None = None) -> Sentence:
    seen = Attempt.from_json(attempt).position.as_seen()
    return moves_in_words(seen, source)


def _wish(request: Request, draw: int, habit: str | None, is_ahead: bool) -> schedule.Wish:
    wanted = Habit(habit) if habit not in (None, *UNPRACTISED) else None
    return schedule.Wish(draw, wanted, request.device.today, request.device.now, is_ahead)


def _turn(
    attempt: Attempt, judge: Judge, request: Request, spoken: Sequence[Sentence] = ()
) -> Work[PuzzleTurn]:
    """A move is shown at once, and judged at the next request."""
    said = [] if spoken else (yield from attempt.judged(judge))
    entry = attempt.settle(request.device.today)
    seen, asked = attempt.question.seen(), attempt.question.asked
    title = words.WHICH_MOVE() if asked else words.FIND_THE_WAY()
    if not asked and (ways := (yield from judge.ways(seen))):
        title = words.WAY_OF_LEVEL(level=level_of(seen, ways))
    marked = (yield from judge.answer(attempt.question))[:1] if attempt.help_given == 2 else [asked]
    is_untouched = attempt.state == "open" and not attempt.tried
    return {
        "attempt": attempt.to_json(),
        "view": view_of(Session.begin(attempt.game, "unknown")),
        "stock": stock_data(attempt.position.as_seen()),
        "title": title,
        "said": cast(list[Sentence], said),
        "spoken": spoken,
        "state": attempt.state,
        "helpGiven": attempt.help_given,
        "pointsOut": next((move_data(seen, it) for it in marked if it and is_untouched), None),
        "canGoBack": bool(attempt.tried),
        "number": attempt.number,
        "entries": [stored_entry(entry)] if entry else [],
    }
