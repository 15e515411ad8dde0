"""Entries from outside: an export, or what format 1 stored. The page keeps all of them or none."""

from collections.abc import Mapping

from ..errors import NewerFormatError, NotationError
from ..history import format_1, stored
from ..history.entries import Entry, GameSummary, deal_id
from ..history.session import Session
from ..records import read_record
from ..wording import reading
from .cache import Cache, stored_entry, stored_game
from .messages.history import Entries, Format1, Migrated, NewEntries, Unpack, Unpacked
from .messages.play import Opaque, StoredEntry


def migrate(_: Cache, request: Format1) -> Migrated:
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
                session = format_1.session_of(game[part], entries)
                migrated["entries"] += stored_game(session)
                migrated["game"] = session.save() if part == "save" else None
        except NewerFormatError:
            migrated["newer"] = True
        except NotationError:
            migrated["damaged"].append("game")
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
        session = format_1.session_of(export.get("game"), entries)
        return {
            "entries": [*map(stored_entry, entries), *stored_game(session)],
            "game": session.save(),
        }
    earlier = export.get("earlier")
    if not isinstance(earlier, Mapping):
        raise stored.damaged("earlier")
    migrated = migrate(
        cache, {"game": earlier.get("game"), "statistics": earlier.get("statistics")}
    )
    if export.get("game") is None:
        return {"entries": migrated["entries"], "game": migrated["game"]}
    session = Session.restore(export["game"])
    return {"entries": migrated["entries"] + stored_game(session), "game": session.save()}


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


def _checked(value: Opaque) -> StoredEntry:
    """Moves are checked only when their game is opened: replaying all would take minutes."""
    entry = stored.from_json(value)
    if isinstance(entry, GameSummary) and isinstance(value, Mapping):
        record = value.get("record")
        if not isinstance(record, str) or deal_id(read_record(record).deck) != entry.deal:
            raise stored.damaged("record")
    return stored_entry(entry, value)
