"""Finds what the history lacks for a game's lesson. What it has is never worked out again."""

from ..history.entries import Entry, Findings, GameSummary, GoodPlay
from ..history.history import History
from ..history.lessons import is_lost
from ..search.work import Work
from .timeline import Timeline, lessons_in


def study(
    game: GameSummary, timeline: Timeline, history: History, *, for_statistics: bool = False
) -> Work[list[Entry]]:
    """The entries to store. Statistics need good play on every deal."""
    entries: list[Entry] = []
    if not (findings := history.findings_of(game)):
        yield from timeline.judge()
        rows = [
            (habit.value, n, round(1000 * cost), at)
            for habit, n, cost, at in lessons_in(timeline.errors)
        ]
        has_chance = yield from timeline.has_chance()
        entries.append(findings := Findings(game.deal, game.studied_stage, rows, True, has_chance))
    is_wanted = for_statistics or is_lost(game, findings)
    if is_wanted and (game.deal, game.rules) not in history.hints_wins:
        entries.append(GoodPlay(game.deal, game.rules, (yield from timeline.good_play_wins())))
    return entries
