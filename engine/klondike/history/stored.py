"""Entries as JSON values, and as the lines of the index. docs/formats.md describes both."""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeAlias, TypeVar, cast, get_args

from ..deals import Deck
from ..errors import NewerFormatError, NotationError
from ..habits import Habit
from ..rules import Rules
from ..wording import reading
from . import format_2
from .entries import (
    DailyWin,
    Entry,
    Findings,
    GameSummary,
    GoodPlay,
    Level,
    Origin,
    Peek,
    Practised,
    Reset,
    Results,
    deal_id,
    rules_id,
    rules_named,
)

Json: TypeAlias = Mapping[str, object]
Check: TypeAlias = Callable[[Any], object]
E = TypeVar("E", bound=Entry)

VERSION = 3
EXPORT_KIND = "klondike-backup"
KINDS: dict[str, type[Entry]] = {
    "game": GameSummary,
    "results": Results,
    "daily": DailyWin,
    "reset": Reset,
    "peek": Peek,
    "findings": Findings,
    "good": GoodPlay,
    "practised": Practised,
}
_KIND_OF = {entry_type: kind for kind, entry_type in KINDS.items()}

RETIRED_KINDS = ("reviewed", "solved")
"""Format 2 wrote these, and nothing reads them."""

_STORED_NAME = {
    "session_id": "sitting",
    "counts_from": "began",
    "last_change": "played",
    "last_move": "moved",
    "last_act": "acted",
    "asked": "slip",
    "from_own_game": "is_own",
}

LONGEST_LINK = 5000
"""Of a position in practice."""

LATEST_TIME = 8 * 10**15
"""No clock is set forward beyond this. Soon after it, JavaScript has no date."""
_LARGEST = LATEST_TIME + 10**14


def damaged_game() -> NotationError:
    return NotationError(reading.DAMAGED_GAME())


def damaged_history() -> NotationError:
    return NotationError(reading.DAMAGED_HISTORY())


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < _LARGEST


def is_amount(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST


def is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) < 100 and value.isascii()


def is_date(value: object) -> bool:
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _is_flag(value: object) -> bool:
    return type(value) is bool


def _is_rules(value: object) -> bool:
    try:
        return isinstance(value, str) and rules_id(rules_named(value)) == value
    except NotationError:
        return False


def optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


def list_of(check: Check) -> Check:
    return lambda value: isinstance(value, list | tuple) and all(map(check, value))


def row_of(*checks: Check) -> Check:
    return lambda value: (
        isinstance(value, list | tuple)
        and len(value) == len(checks)
        and all(check(part) for check, part in zip(checks, value, strict=True))
    )


_CHECKS: dict[str, Check] = {
    **dict.fromkeys(("deal", "stage"), is_name),
    "sitting": lambda value: is_name(value) and re.fullmatch(r"[^+]*|[0-9a-f]{1,14}\+.*", value),
    **dict.fromkeys(("revision", "moves", "hints", "undos", "at"), is_count),
    **dict.fromkeys(("number", "began", "played", "acted", "coached", "beat"), optional(is_count)),
    **dict.fromkeys(("borrowed", "left", "unaided", "is_replay"), _is_flag),
    **dict.fromkeys(("is_whole", "has_chance", "is_won", "is_own", "is_solved"), _is_flag),
    **dict.fromkeys(("daily", "won_on"), optional(is_date)),
    **dict.fromkeys(("moved", "local_time"), optional(is_count)),
    "score": optional(is_amount),
    "continues": optional(is_name),
    "rules": _is_rules,
    "origin": get_args(Origin).__contains__,
    "level": optional(get_args(Level).__contains__),
    "status": ("playing", "won", "stuck").__contains__,
    "date": is_date,
    "wins": list_of(row_of(is_count, is_count)),
    "stake": optional(row_of(is_count, is_amount)),
    "link": lambda value: isinstance(value, str) and value.isascii() and len(value) < LONGEST_LINK,
    "habit": list(Habit).__contains__,
    "slip": optional(is_name),
    "lessons": list_of(row_of(list(Habit).__contains__, is_count, is_count, is_count)),
    "deals": list_of(row_of(is_name, is_count, is_count, is_amount)),
}


def to_json(entry: Entry) -> dict[str, object]:
    """Fields that have their default value are left out."""
    defaults = entry._field_defaults
    fields = entry._asdict().items()
    stated = {
        _STORED_NAME.get(name, name): v
        for name, v in fields
        if name not in defaults or v != defaults[name]
    }
    return {"kind": _KIND_OF[type(entry)], "version": VERSION, **stated}


def from_json(value: object) -> Entry:
    """Read and check an entry that came from outside."""
    if not isinstance(value, Mapping) or not is_count(value.get("version")):
        raise damaged_history()
    if value["version"] > VERSION:
        raise NewerFormatError(reading.NEWER_ENTRY())
    if not is_name(value.get("kind")) or value["kind"] not in KINDS:
        raise damaged_history()
    if value["kind"] != "game":
        return checked(KINDS[value["kind"]], value)
    is_format_2 = value["version"] < 3
    game = checked(GameSummary, {**value, "acted": value.get("ended")} if is_format_2 else value)
    # Without its times, a game would be in no list and no figure.
    if game.last_change is None and (game.wins or (game.moves and game.counts_from is not None)):
        raise damaged_game()
    game = format_2.upgraded(game) if is_format_2 else game
    if game.last_act is None and (game.last_change is not None or game.counts_from is not None):
        raise damaged_game()
    return game


def checked(entry_type: type[E], fields: Json) -> E:
    parts: list[Any] = []
    for name in entry_type._fields:
        stored_name = _STORED_NAME.get(name, name)
        parts.append(fields.get(stored_name, entry_type._field_defaults.get(name)))
        if not _CHECKS[stored_name](parts[-1]):
            raise damaged_game() if entry_type is GameSummary else damaged_history()
    return cast(E, entry_type._make(parts))


def check_deal(game: GameSummary, deck: Deck, rules: Rules, number: int | None) -> None:
    """A game's summary must be that of its record."""
    if (game.deal, game.rules, game.number) != (deal_id(deck), rules_id(rules), number):
        raise damaged_game()


def to_line(entry: Entry) -> str:
    return json.dumps([_KIND_OF[type(entry)], *entry], separators=(",", ":"))


def from_lines(lines: list[str]) -> list[Entry]:
    """The engine wrote them, so they are not checked. Damage raises one of Python's own errors."""
    return [KINDS[kind]._make(fields) for kind, *fields in json.loads(f"[{','.join(lines)}]")]
