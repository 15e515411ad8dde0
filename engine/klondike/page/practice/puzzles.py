"""Sets up the next puzzle, and takes the player's steps in it."""

from collections.abc import Sequence
from typing import Any

from ...habits import UNPRACTISED, Habit
from ...history.session import Session
from ...practice import schedule
from ...practice.attempt import Attempt
from ...practice.judge import Judge
from ...practice.ways import level_of
from ...search.work import Work
from ...wording import practice as words
from ..jobs import Job, unmeasured
from ..messages import play as messages
from ..messages.play import Gesture, Opaque
from ..messages.practice import Planned, PuzzleStep, PuzzleTurn
from ..play.gestures import move_meant
from ..play.moves import moves_in_words
from ..request import Request, stored_entry
from ..view import move_data, sentence_data, stock_data, view_of


def plan_practice(
    request: Request, attempt: Opaque, draw: int, habit: str | None, is_ahead: bool
) -> Job[Planned]:
    history, deal = (yield from request.history()), request.session.summary.deal
    plan = schedule.plan(
        history, _wish(request, draw, habit, is_ahead), schedule.readable(attempt), deal
    )
    return {"plan": plan, "key": plan.key}


def begin_practice(
    request: Request, plan: Opaque, game: Opaque, draw: int, habit: str | None, is_ahead: bool
) -> Job[PuzzleTurn]:
    fields: Any = plan
    own = Session.of_entry(game) if game else None
    judge = Judge(request.cache.practice)
    attempt = yield from unmeasured(
        schedule.begin(schedule.Plan(*fields), _wish(request, draw, habit, is_ahead), own, judge)
    )
    return (yield from unmeasured(_turn(attempt, judge, request)))


def practice_step(
    request: Request,
    attempt: Opaque,
    step: PuzzleStep,
    gesture: Gesture | None = None,
    card: str = "",
) -> Job[PuzzleTurn]:
    return unmeasured(_step(request, Attempt.from_json(attempt), step, gesture, card))


def practice_options(
    request: Request, attempt: Opaque, source: str | None = None
) -> messages.Sentence:
    seen = Attempt.from_json(attempt).position.as_seen()
    return moves_in_words(seen, source)


def _wish(request: Request, draw: int, habit: str | None, is_ahead: bool) -> schedule.Wish:
    wanted = Habit(habit) if habit not in (None, *UNPRACTISED) else None
    return schedule.Wish(draw, wanted, request.device.today, request.device.now, is_ahead)


def _step(
    request: Request, attempt: Attempt, step: PuzzleStep, gesture: Gesture | None, card: str
) -> Work[PuzzleTurn]:
    judge = Judge(request.cache.practice)
    match step:
        case "move" if gesture:
            move = move_meant(attempt.position.as_seen(), gesture)
            return (yield from _turn(attempt, judge, request, attempt.play([move])))
        case "draw_to":
            spoken = attempt.play(attempt.draws_to(card))
            return (yield from _turn(attempt, judge, request, spoken))
        case "back":
            attempt.back()
        case "again":
            attempt.start_again()
        case "forward":
            yield from attempt.forward(judge)
        case "help":
            yield from attempt.help(judge)
    return (yield from _turn(attempt, judge, request))


def _turn(
    attempt: Attempt, judge: Judge, request: Request, spoken: Sequence[str] = ()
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
        "title": sentence_data(title),
        "said": [*map(sentence_data, said)],
        "spoken": [*map(sentence_data, spoken)],
        "state": attempt.state,
        "helpGiven": attempt.help_given,
        "pointsOut": next((move_data(seen, it) for it in marked if it and is_untouched), None),
        "canGoBack": bool(attempt.tried),
        "number": attempt.number,
        "entries": [stored_entry(entry)] if entry else [],
    }
