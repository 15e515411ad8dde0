"""The game that a tab starts with, or takes over from another tab."""

from ..errors import NotationError
from ..history.session import Session
from .cache import Cache
from .games import new, open_session, resume
from .messages.games import Start
from .messages.play import Command, Event, Turn


def start(cache: Cache, request: Start) -> Turn:
    """The stored game, or a new one. A link takes its place, unless the player must be asked."""
    turn = _stored(cache, request)
    if "fragment" in request and (linked := _linked(cache, request, turn)):
        return {**linked, "events": ["started", "linked", *linked["events"]]}
    if turn is None:
        turn = new(cache, request)
        if "number" not in request:
            return {**turn, "events": ["started", "dealt"]}
    return _quietly(turn, "started")


def follow(cache: Cache, request: Command) -> Turn:
    """Another tab has stored this save."""
    return _quietly(resume(cache, request), "followed")


def _stored(cache: Cache, request: Start) -> Turn | None:
    if request["save"]:
        return resume(cache, request)
    if request["migrated"]:
        return open_session(cache, request, Session.restore(request["migrated"]))
    return None


def _linked(cache: Cache, request: Start, stored: Turn | None) -> Turn | None:
    """A link that is refused here is sent again by the page, which then tells the player why."""
    # The readers of formats are imported only for a link.
    from .sharing import open_text

    if stored and stored["view"]["isUnderWay"]:
        return None
    onward: Start = {**request, "save": stored and stored["save"]}
    try:
        return open_text(cache, onward)
    except NotationError:
        return None


def _quietly(turn: Turn, event: Event) -> Turn:
    return {**turn, "said": [], "events": [event]}
