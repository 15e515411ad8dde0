"""Reads what format 1 stored and exported. The same data always gives the same entries."""

from collections.abc import Mapping
from typing import get_args

from . import format_2, stored
from .entries import PLAYED, UNDATED, DailyWin, Entry, Level, Results, fingerprint
from .session import Session, game_of


def entries_of(statistics: object) -> list[Entry]:
    if not isinstance(statistics, Mapping):
        raise stored.damaged_history()
    lists, dates = statistics.get("rules"), statistics.get("dailyWins")
    if not isinstance(lists, Mapping) or not isinstance(dates, list):
        raise stored.damaged_history()
    entries: list[Entry] = []
    for rules, found in lists.items():
        deals = found.get("deals") if isinstance(found, Mapping) else None
        entries.append(stored.checked(Results, {"rules": rules, "deals": deals}))
    # That release let any text in here, and one such must not cost the rest.
    return entries + [DailyWin(date) for date in dates if stored.is_date(date)]


def session_of(save: object, entries: list[Entry], *, is_on_table: bool) -> Session:
    """Its result is among `entries` already, so the game itself brings no win and no stake."""
    if not isinstance(save, Mapping):
        raise stored.damaged_game()
    proved = save.get("proved")
    level = proved if proved in get_args(Level) else None
    daily = proved if stored.is_date(proved) else None
    session = Session.begin(game_of(save), "daily" if daily else "unknown", level, daily)
    session.steps.restore(save)
    summary = session.summary
    if not (summary.moves or session.steps.can_redo):
        return session
    is_counted = any(
        deal == summary.deal and flags & PLAYED
        for entry in entries
        if isinstance(entry, Results) and entry.rules == summary.rules
        for deal, flags, _, _ in entry.deals
    )
    # As format 2 named it, so that a game which both have migrated is one game.
    contents = repr(session.as_entry() | {"version": 2})
    summary = summary._replace(
        session_id=f"0-{fingerprint(contents.encode())}",
        revision=1,
        borrowed=not is_counted,
        counts_from=UNDATED if is_counted else None,
        last_change=UNDATED,
    )
    summary = format_2.upgraded(summary)
    session.summary = format_2.on_the_table(summary) if is_on_table else summary
    return session
