"""The game that a tab starts with, or takes over from another tab. Neither counts as an act."""

from importlib import import_module

from ...errors import NotationError
from ...history.save import Save
from ...history.session import Device, Session
from ..jobs import Job
from ..request import Event, Opaque, Request, Turn, stored_game
from .games import RuleSettings, bring, dealt

# Each builds on those before it, so none takes long.
_WANTED_SOON = ("formats", "solver", "hints", "page.advice", "reviews", "page.review")


def start(
    request: Request,
    rules: RuleSettings,
    migrated: Opaque,
    spare: Opaque = None,
    fragment: str = "",
    number: str = "",
) -> Turn:
    """The stored game; or the deal `number` that a newcomer is already looking at; or a new one."""
    kept = _later_of(request.saved or migrated, spare)
    save = (kept or Save(dealt(rules, number), Device())).on(request.device)
    save.session.is_open = False
    if save.back and save.back[0] == "previous":
        save.offers_back = False
    save.offers_back |= save.session.is_a_try
    if linked := _linked(fragment):
        entries, turn = stored_game(save.session), bring(request, save, linked)
        events: list[Event] = ["started", "linked", *turn["events"]]
        return {**turn, "entries": entries + turn["entries"], "events": events}
    if not kept and not number:
        return request.turn(save, events=["started", "dealt"])
    summary = save.session.summary
    # The result of another day is old news.
    is_news = summary.status == "won" and (
        summary.won_on == request.device.today or summary.is_replay
    )
    return request.turn(save, events=["started", "won"] if is_news else ["started"])


def follow(request: Request) -> Turn:
    """Another tab has stored this save."""
    save = request.take()
    save.session.is_open = False
    return request.turn(save, events=["followed"])


def warm_up(request: Request) -> Job[None]:
    """Imported all at once by a hint or a panel, these would hold up a move."""
    for name in _WANTED_SOON:
        import_module(f"klondike.{name}")
        yield 0


def _later_of(stored: Opaque, spare: Opaque) -> Save | None:
    """After a crash, the spare copy may be the later one."""
    save = Save.from_json(stored) if stored else None
    try:
        copy = Save.from_json(spare)
    except NotationError:
        return save
    return save if save and save.device.clock >= copy.device.clock else copy


def _linked(fragment: str) -> Session | None:
    """The page sends a link that is refused here again, and then tells the player why."""
    if not fragment:
        return None
    # The readers of formats are imported only for a link.
    from ..sharing.incoming import linked_game

    try:
        return linked_game(fragment)
    except NotationError:
        return None
