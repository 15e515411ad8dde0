"""The game that a tab starts with, or takes over from another tab. Neither is an act."""

from importlib import import_module

from ..errors import NotationError
from ..history.session import Session
from .cache import Cache
from .games import new
from .jobs import Job
from .messages.games import Start
from .messages.play import Command, Event, Turn

# Each builds on those before it, so none takes long.
_WANTED_SOON = ("page.playing", "solver", "hints", "reviews", "page.history", "page.hinting")


def start(cache: Cache, request: Start) -> Turn:
    """The stored game, or a new one. A link takes its place, unless the player must be asked."""
    save = request["save"] or request["migrated"]
    turn = _take_over(cache, request, save, "started") if save else None
    if "fragment" in request and (linked := _linked(cache, request, turn)):
        entries = (turn["entries"] if turn else []) + linked["entries"]
        return {**linked, "entries": entries, "events": ["started", "linked", *linked["events"]]}
    if turn:
        return turn
    dealt = new(cache, request)
    if "number" in request:
        return {**dealt, "said": [], "events": ["started"]}
    return {**dealt, "events": ["started", "dealt"]}


def follow(cache: Cache, request: Command) -> Turn:
    """Another tab has stored this save."""
    return _take_over(cache, request, request["save"], "followed")


def warm_up(_: Cache, __: Command) -> Job[None]:
    """Imported all at once by a hint or a panel, these would hold up a move."""
    for name in _WANTED_SOON:
        import_module(f"..{name}", __package__)
        yield 0


def _take_over(cache: Cache, request: Command, save: object, event: Event) -> Turn:
    session = cache.seat(Session.of_save(save), request)
    session.is_own = False
    # The result of another day is old news.
    summary = session.summary
    is_news = session.position.won and (summary.won_on == request["today"] or summary.is_replay)
    return cache.turn(session, events=[event, "won"] if is_news and event == "started" else [event])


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
