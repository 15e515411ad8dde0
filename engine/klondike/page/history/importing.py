"""Entries from outside: an export, or what an earlier format stored."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from ...errors import NewerFormatError, NotationError
from ...history import format_1, stored
from ...history.entries import UNDATED, Entry, GameSummary
from ...history.history import History
from ...history.save import Save
from ...history.session import Session
from ...history.undo import check_steps
from ...moves import Move
from ...records import read_record
from ...wording import narration, reading
from ..jobs import Job
from ..request import Opaque, Request, StoredEntry, Turn, stored_entry, stored_game


class Migrated(TypedDict):
    entries: list[StoredEntry]
    game: Opaque
    damaged: list[Literal["game", "statistics", "strayed"]]
    newer: bool


class Arrived(TypedDict):
    listed: list[int]
    added: int
    goneOn: int
    """How many of the games that were there before have more moves now."""
    latest: int
    game: Opaque
    """The export's, if it should take the table."""


def migrate(request: Request, game: Opaque, statistics: Opaque, strayed: Opaque = None) -> Migrated:
    """What format 1 stored, and a save of format 2 that `strayed`. Damage to one costs no other."""
    migrated: Migrated = {"entries": [], "game": None, "damaged": [], "newer": False}
    entries: list[Entry] = []
    try:
        entries = format_1.entries_of(statistics) if statistics else []
    except NotationError:
        migrated["damaged"].append("statistics")
    migrated["entries"] += map(stored_entry, entries)
    saves = game if isinstance(game, Mapping) else {}
    for part in ("previous", "save"):
        try:
            if saves.get(part) is not None:
                session = format_1.session_of(saves[part], entries, is_on_table=part == "save")
                migrated["entries"] += stored_game(session)
                migrated["game"] = session.as_entry() if part == "save" else None
        except NewerFormatError:
            migrated["newer"] = True
        except NotationError:
            migrated["damaged"].append("game")
    try:
        if strayed:
            migrated["entries"] += stored_game(Save.from_json(strayed).session)
    except NotationError:
        migrated["damaged"].append("strayed")
    return migrated


def unpack(request: Request, export: Opaque) -> Migrated:
    """The page sends the `history` of an export apart, and an empty list in its place."""
    if not isinstance(export, Mapping) or export.get("kind") != stored.EXPORT_KIND:
        raise NotationError(reading.NOT_AN_EXPORT())
    if not stored.is_count(version := export.get("version")) or not version:
        raise NotationError(reading.NOT_AN_EXPORT())
    if version > stored.VERSION:
        raise NewerFormatError(reading.NEWER_ENTRY())
    if not isinstance(export.get("settings"), Mapping):
        raise NotationError(reading.DAMAGED_SETTINGS())
    if version == 1:
        entries = format_1.entries_of(export.get("statistics"))
        session = format_1.session_of(export.get("game"), entries, is_on_table=True)
        found = [*map(stored_entry, entries), *stored_game(session)]
        return {"entries": found, "game": session.as_entry(), "damaged": [], "newer": False}
    earlier = export.get("earlier")
    if not (isinstance(export.get("history"), list) and isinstance(earlier, Mapping)):
        raise stored.damaged_history()
    old = migrate(request, earlier.get("game"), earlier.get("statistics"))
    if export.get("game") is not None:
        session = Save.from_json(export["game"]).session
        session.stored_key, old["game"] = None, session.as_entry()
        old["entries"] += stored_game(session)
    return old


def check_entries(request: Request, entries: list[Opaque], skip_damaged: bool) -> list[StoredEntry]:
    """Check entries, and give each its key and its line."""
    sound = []
    for value in entries:
        if isinstance(value, Mapping) and value.get("kind") in stored.RETIRED_KINDS:
            continue
        try:
            sound.append(_checked(value))
        except NotationError:
            if not skip_damaged:
                raise
    return sound


def arrival(request: Request, game: Opaque, before: list[int]) -> Job[Arrived]:
    """Asked before an export's entries are stored, and then with its game and what was listed."""
    history = yield from request.history()
    ours, theirs = request.session.summary, game
    is_wanted = theirs and _is_wanted(history, Session.of_entry(theirs).summary, ours)
    # Results of format 1 are games too, though they are not listed.
    unlisted = sum(not deal.games for deals in history.outcomes.values() for deal in deals)
    listed = [played for played, _ in history.rows] + [UNDATED] * unlisted
    return {
        "listed": listed,
        "added": len(listed) - len(before),
        "goneOn": len({*before} - {*listed}),
        "latest": history.latest,
        "game": theirs if is_wanted else None,
    }


def adopt(request: Request, game: Opaque, latest: int) -> Turn:
    """After an import, which leaves no deal: not even one too many."""
    save = request.take()
    save.device.set_clock_forward(latest)
    save.caught_up, save.balance = save.device.clock, None
    if game is None:
        save.session.is_open = False
        return {**request.turn(save), "isBehind": True}
    save.set_aside_for(Session.of_entry(game))
    # The game that gave way may have gone on elsewhere, so the history must say what is waiting.
    save.back = None
    said = narration.OPENED_GAME() if save.session.move_count else narration.OPENED_DEAL()
    return request.turn(save, [said], ["opened"])


def _is_wanted(history: History, theirs: GameSummary, ours: GameSummary) -> bool:
    """The export's game takes the table if it is as the player last had it, and ours can yield."""
    is_ours_in_play = ours.moves and ours.status == "playing" and _is_latest(history, ours)
    if theirs.status != "playing" or not theirs.moves:
        return not is_ours_in_play and _is_latest(history, theirs)
    return _is_latest(history, theirs) and (theirs.deal, theirs.stage) != (ours.deal, ours.stage)


def _is_latest(history: History, game: GameSummary) -> bool:
    """Whether no device has acted on its deal since."""
    others = history.sessions_of(game.deal, game.rules)
    return game.last_act is None or all((it.last_act or 0) <= game.last_act for it in others)


def _checked(value: Opaque) -> StoredEntry:
    """Whether its moves are legal is checked only when a game is opened: all would take minutes."""
    entry = stored.from_json(value)
    if isinstance(entry, GameSummary) and isinstance(value, Mapping):
        check_steps(value)
        try:
            rules, deck, number, moves, _ = read_record(str(value.get("record")))
            for move in {*moves, *" ".join(value["redo"]).split()}:
                Move.parse(move)
        except NewerFormatError:
            raise
        except NotationError:
            raise stored.damaged_game() from None
        stored.check_deal(entry, deck, rules, number)
    return stored_entry(entry, value)
