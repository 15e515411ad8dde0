"""The game that a tab starts with, or takes over from another tab. Neither counts as an act."""

from importlib import import_module

from ...errors import NotationError
from ...history.save import Save
from ...history.session import Device, Session
from ..cache import Cache, on_device, stored_game
from ..jobs import Job
from ..messages.games import Start
from ..messages.play import Command, Event, Turn
from .games import bring, dealt

# Each builds on those before it, so none takes long.
_WANTED_SOON = ("formats", "solver", "hints", "page.advice", "reviews", "page.review")


def start(cache: Cache, request: Start) -> Turn:
    """The stored game, or a new one. A link's game sets it aside."""
    kept = _kept(request)
    save = on_device(kept or Save(dealt(request), Device()), request)
    save.session.is_open = False
    if save.back and save.back[0] == "previous":
        save.offers_back = False
    save.offers_back |= save.session.is_a_try
    if linked := _linked(request):
        entries, turn = stored_game(save.session), bring(cache, save, linked)
        events: list[Event] = ["started", "linked", *turn["events"]]
        return {**turn, "entries": entries + turn["entries"], "events": events}
    if not kept and "number" not in request:
        return cache.turn(save, events=["started", "dealt"])
    summary = save.session.summary
    # The result of another day is old news.
    is_news = summary.status == "won" and (summary.won_on == request["today"] or summary.is_replay)
    return cache.turn(save, events=["started", "won"] if is_news else ["started"])


def follow(cache: Cache, request: Command) -> Turn:
    """Another tab has stored this save."""
    save = cache.take(request)
    save.session.is_open = False
    return cache.turn(save, events=["followed"])


def warm_up(_: Cache, __: Command) -> Job[None]:
    """Imported all at once by a hint or a panel, these would hold up a move."""
    for name in _WANTED_SOON:
        import_module(f"klondike.{name}")
        yield 0


def _kept(request: Start) -> Save | None:
    """After a crash, the spare copy may be the later one."""
    stored = request["save"] or request["migrated"]
    save = Save.from_json(stored) if stored else None
    try:
        spare = Save.from_json(request.get("spare"))
    except NotationError:
        return save
    return save if save and save.device.clock >= spare.device.clock else spare


def _linked(request: Start) -> Session | None:
    """The page sends a link that is refused here again, and then tells the player why."""
    if "fragment" not in request:
        return None
    # The readers of formats are imported only for a link.
    from ..sharing.incoming import game_named

    try:
        return game_named(request)
    except NotationError:
        return None
