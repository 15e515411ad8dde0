"""Entries from outside: an export, or what format 1 stored. The page keeps all of them or none."""

from collections.abc import Mapping

from ..errors import NewerFormatError, NotationError
from ..history import format_1, stored
from ..history.entries import Entry, Facts, deal_id
from ..history.session import Session
from ..records import read_record
from ..wording import reading
from .cache import Cache, filed, filed_game
from .messages.history import Entries, Filing, Format1, Migrated, Unpack, Unpacked
from .messages.play import Filed, Opaque

_EXPORT_KIND = "klondike-backup"


def migrate(_: Cache, request: Format1) -> Migrated:
    """Damage to one part costs no other."""
    migrated: Migrated = {"filed": [], "game": None, "damaged": [], "newer": False}
    entries: list[Entry] = []
    try:
        entries = format_1.entries_of(request["statistics"]) if request["statistics"] else []
    except NotationError:
        migrated["damaged"].append("statistics")
    migrated["filed"] += map(filed, entries)
    game = request["game"] if isinstance(request["game"], Mapping) else {}
    for part in ("previous", "save"):
        try:
            if game.get(part) is not None:
                session = format_1.session_of(game[part], entries)
                migrated["filed"] += filed_game(session)
                migrated["game"] = session.save() if part == "save" else None
        except NewerFormatError:
            migrated["newer"] = True
        except NotationError:
            migrated["damaged"].append("game")
    return migrated


def unpack(cache: Cache, request: Unpack) -> Unpacked:
    backup = request["backup"]
    if not isinstance(backup, Mapping) or backup.get("kind") != _EXPORT_KIND:
        raise NotationError(reading.NOT_AN_EXPORT())
    if not stored.is_count(version := backup.get("version")) or not version:
        raise stored.damaged("version")
    if version > stored.VERSION:
        raise NewerFormatError(reading.NEWER_ENTRY())
    if not isinstance(backup.get("settings"), Mapping):
        raise stored.damaged("settings")
    if version == 1:
        entries = format_1.entries_of(backup.get("statistics"))
        session = format_1.session_of(backup.get("game"), entries)
        return {"filed": [*map(filed, entries), *filed_game(session)], "game": session.save()}
    earlier = backup.get("earlier")
    if not isinstance(earlier, Mapping):
        raise stored.damaged("earlier")
    migrated = migrate(
        cache, {"game": earlier.get("game"), "statistics": earlier.get("statistics")}
    )
    if backup.get("game") is None:
        return {"filed": migrated["filed"], "game": migrated["game"]}
    session = Session.restore(backup["game"])
    return {"filed": migrated["filed"] + filed_game(session), "game": session.save()}


def file(_: Cache, request: Entries) -> Filing:
    """Check entries, and give each its key and its line."""
    sound = []
    for value in request["entries"]:
        try:
            sound.append(_checked(value))
        except NotationError:
            if not request["skipDamaged"]:
                raise
    return {"filed": sound}


def _checked(value: Opaque) -> Filed:
    """Moves are checked only when their game is opened: replaying all would take minutes."""
    entry = stored.from_json(value)
    if isinstance(entry, Facts) and isinstance(value, Mapping):
        record = value.get("record")
        if not isinstance(record, str) or deal_id(read_record(record).deck) != entry.deal:
            raise stored.damaged("record")
    return filed(entry, value)
