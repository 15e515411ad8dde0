"""Entries from outside: an export, or what an earlier format stored. An import is no act."""

from collections.abc import Mapping

from ..errors import NewerFormatError, NotationError
from ..history import format_1, stored
from ..history.entries import Entry, GameSummary
from ..history.history import History
from ..history.session import Session
from ..history.standing import Standing
from ..history.undo import check_steps
from ..moves import Move
from ..records import read_record
from ..wording import narration, reading
from .cache import Cache, stored_entry, stored_game
from .games import set_aside
from .jobs import Job
from .messages.history import (
    Adopt,
    Arrival,
    Arrived,
    Earlier,
    Entries,
    Migrated,
    NewEntries,
    Unpack,
    Unpacked,
)
from .messages.play import Opaque, StoredEntry, Turn


def migrate(_: Cache, request: Earlier) -> Migrated:
    """Damage to one part costs no other."""
    migrated: Migrated = {"entries": [], "game": None, "damaged": [], "newer": False}
    entries: list[Entry] = []
    try:
        entries = format_1.entries_of(request["statistics"]) if request["statistics"] else []
    except NotationError:
        migrated["damaged"].append("statistics")
    migrated["entries"] += map(stored_entry, entries)
    game = request["game"] if isinstance(request["game"], Mapping) else {}
    for part in ("previous", "save"):
        try:
            if game.get(part) is not None:
                session = format_1.session_of(game[part], entries, is_on_table=part == "save")
                migrated["entries"] += stored_game(session)
                migrated["game"] = session.save() if part == "save" else None
        except NewerFormatError:
            migrated["newer"] = True
        except NotationError:
            migrated["damaged"].append("game")
    try:
        if request.get("strayed"):
            migrated["entries"] += stored_game(Session.of_save(request["strayed"]))
    except NotationError:
        migrated["damaged"].append("strayed")
    return migrated


def unpack(cache: Cache, request: Unpack) -> Unpacked:
    export = request["export"]
    if not isinstance(export, Mapping) or export.get("kind") != stored.EXPORT_KIND:
        raise NotationError(reading.NOT_AN_EXPORT())
    if not stored.is_count(version := export.get("version")) or not version:
        raise stored.damaged("version")
    if version > stored.VERSION:
        raise NewerFormatError(reading.NEWER_ENTRY())
    if not isinstance(export.get("settings"), Mapping):
        raise stored.damaged("settings")
    if version == 1:
        entries = format_1.entries_of(export.get("statistics"))
        session = format_1.session_of(export.get("game"), entries, is_on_table=True)
        found = [*map(stored_entry, entries), *stored_game(session)]
        return {"entries": found, "game": session.save(), "isWhole": True}
    for name, kind in (("history", list), ("earlier", Mapping)):
        if not isinstance(export.get(name), kind):
            raise stored.damaged(name)
    earlier = export["earlier"]
    old = migrate(cache, {"game": earlier.get("game"), "statistics": earlier.get("statistics")})
    is_whole = not (old["damaged"] or old["newer"])
    if export.get("game") is None:
        return {"entries": old["entries"], "game": old["game"], "isWhole": is_whole}
    session = Session.of_save(export["game"])
    session.stored_key = None
    found = old["entries"] + stored_game(session)
    return {"entries": found, "game": session.as_entry(), "isWhole": is_whole}


def check_entries(_: Cache, request: Entries) -> NewEntries:
    """Check entries, and give each its key and its line."""
    sound = []
    for value in request["entries"]:
        try:
            sound.append(_checked(value))
        except NotationError:
            if not request["skipDamaged"]:
                raise
    return {"entries": sound}


def arrival(cache: Cache, request: Arrival) -> Job[Arrived]:
    """Asked before and after an export's entries are stored."""
    ours = cache.session(request).summary
    history = yield from cache.history(request)
    theirs = request["game"] and stored.from_json(request["game"])
    is_wanted = isinstance(theirs, GameSummary) and _is_wanted(history, theirs, ours)
    # Results of format 1 are games too, though they are not listed.
    unlisted = sum(not deal.games for deals in history.outcomes.values() for deal in deals)
    return {
        "games": len(history.rows) + unlisted,
        "latest": history.latest,
        "game": request["game"] if is_wanted else None,
        "isOursLatest": _is_latest(history, ours),
    }


def adopt(cache: Cache, request: Adopt) -> Turn:
    """After an import. The game that gives way stays under way, unless it has gone on elsewhere."""
    old = cache.take(request)
    old.set_clock_forward(request["latest"])
    if request["game"] is None:
        old.standing = Standing(first_look=old.standing.first_look)
        return cache.turn(old)
    new = cache.seat(Session.of_entry(request["game"]), request)
    set_aside(old, new)
    new.standing = Standing()
    if old.summary.deal == new.summary.deal or not request["isOursLatest"]:
        new.waiting = None
    said = narration.OPENED_GAME() if new.move_count else narration.OPENED_DEAL()
    return cache.turn(new, [said], ["opened"])


def _is_wanted(history: History, theirs: GameSummary, ours: GameSummary) -> bool:
    """The export's game takes the table if it is as the player last had it, and ours can yield."""
    is_ours_in_play = ours.moves and ours.status == "playing" and _is_latest(history, ours)
    if theirs.status != "playing" or not theirs.moves:
        return not is_ours_in_play and _is_latest(history, theirs)
    return _is_latest(history, theirs) and (theirs.deal, theirs.stage) != (ours.deal, ours.stage)


def _is_latest(history: History, game: GameSummary) -> bool:
    """Whether no device has acted on its deal since."""
    others = (it for it in history.sessions_of(game.deal) if it.rules == game.rules)
    return game.acted is None or all((it.acted or 0) <= game.acted for it in others)


def _checked(value: Opaque) -> StoredEntry:
    """Whether its moves are legal is checked only when a game is opened: all would take minutes."""
    entry = stored.from_json(value)
    if isinstance(entry, GameSummary) and isinstance(value, Mapping):
        if not isinstance(record := value.get("record"), str):
            raise stored.damaged("record")
        rules, deck, number, moves, _ = read_record(record)
        stored.check_deal(entry, deck, rules, number)
        check_steps(value)
        for move in {*moves, *" ".join(value["redo"]).split()}:
            Move.parse(move)
    return stored_entry(entry, value)
