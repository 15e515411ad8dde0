"""Bringing the history into the worker, a little at a time, and what the table keeps of it."""

from ..history import stored
from ..history.history import History
from ..history.standing import standing_from, standing_of
from ..wording import reading
from .cache import Cache, LoadedHistory, NotYetError
from .jobs import Job, unmeasured
from .messages.history import FoundStanding, Load, Loaded, SetStanding
from .messages.play import Command, Turn

_LINES_AT_A_TIME = 40


def load_history(cache: Cache, request: Load) -> Job[Loaded]:
    """The reply is the last page that this worker has: a new one has none."""
    loaded = cache.tool(LoadedHistory)
    if loaded.epoch != request["epoch"]:
        loaded.epoch, loaded.history = request["epoch"], History()
        loaded.up_to, loaded.is_whole = 0, False
    if request["after"] > loaded.up_to:
        return {"upTo": loaded.up_to}
    lines = request["lines"].splitlines()
    for at in range(0, len(lines), _LINES_AT_A_TIME):
        yield at / len(lines)
        try:
            loaded.history.add(stored.from_lines(lines[at : at + _LINES_AT_A_TIME]))
            yield from unmeasured(loaded.history.count())
        except (ValueError, TypeError, LookupError):
            loaded.epoch, loaded.is_whole = "", False
            raise NotYetError(reading.DAMAGED_HISTORY(), "index") from None
    loaded.up_to = max(loaded.up_to, request["upTo"])
    loaded.is_whole |= request["isLast"]
    return {"upTo": request["upTo"]}


def standing(cache: Cache, request: Command) -> Job[FoundStanding]:
    game = cache.session(request).summary
    history = yield from cache.history(request)
    found = yield from unmeasured(standing_of(history, game, request["today"]))
    return {"standing": [game.deal, game.rules, history.latest, found]}


def set_standing(cache: Cache, request: SetStanding) -> Turn:
    session = cache.take(request)
    match request["standing"]:
        case [session.summary.deal, session.summary.rules, int(latest), found]:
            session.standing = standing_from(found)
            session.set_clock_forward(latest)
    return cache.turn(session)


def forget(cache: Cache, request: Command) -> Turn:
    """The history has been cleared."""
    session = cache.take(request)
    session.forget()
    return cache.turn(session)
