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
from ..cache import Cache, stored_entry
from ..jobs import Job, unmeasured
from ..messages.play import Command, Said
from ..messages.practice import Begin, OfAttempt, Planned, PuzzleTurn, Step, Wish
from ..play.gestures import move_meant
from ..play.moves import moves_in_words
from ..view import move_data, sentence_data, stock_data, view_of


def plan_practice(cache: Cache, request: Wish) -> Job[Planned]:
    history, deal = (yield from cache.history(request)), cache.session(request).summary.deal
    plan = schedule.plan(history, _wish(request), schedule.readable(request["attempt"]), deal)
    return {"plan": plan, "key": plan.key}


def begin_practice(cache: Cache, request: Begin) -> Job[PuzzleTurn]:
    fields: Any = request["plan"]
    own = Session.of_entry(request["game"]) if request["game"] else None
    judge = Judge(cache.practice)
    attempt = yield from unmeasured(
        schedule.begin(schedule.Plan(*fields), _wish(request), own, judge)
    )
    return (yield from unmeasured(_turn(attempt, judge, request)))


def practice_step(cache: Cache, request: Step) -> Job[PuzzleTurn]:
    return unmeasured(_step(Attempt.from_json(request["attempt"]), Judge(cache.practice), request))


def practice_options(_: Cache, request: OfAttempt) -> Said:
    seen = Attempt.from_json(request["attempt"]).position.as_seen()
    return moves_in_words(seen, request.get("source"))


def _wish(request: Wish) -> schedule.Wish:
    habit = Habit(request["habit"]) if request["habit"] not in (None, *UNPRACTISED) else None
    return schedule.Wish(
        request["draw"], habit, request["today"], request["now"], request["isAhead"]
    )


def _step(attempt: Attempt, judge: Judge, request: Step) -> Work[PuzzleTurn]:
    match request["step"]:
        case "move":
            move = move_meant(attempt.position.as_seen(), request["gesture"])
            return (yield from _turn(attempt, judge, request, attempt.play([move])))
        case "draw_to":
            spoken = attempt.play(attempt.draws_to(request["card"]))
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
    attempt: Attempt, judge: Judge, request: Command, spoken: Sequence[str] = ()
) -> Work[PuzzleTurn]:
    """A move is shown at once, and judged at the next request."""
    said = [] if spoken else (yield from attempt.judged(judge))
    entry = attempt.settle(request["today"])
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
