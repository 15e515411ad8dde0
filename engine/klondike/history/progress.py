"""The player's recent deals against good play, and the habits that cost most in them."""

from collections import Counter
from typing import NamedTuple

from ..habits import Habit
from .entries import Findings, GameSummary
from .help import help_in
from .history import History

WINDOW = 20
FEWEST_GAMES = 10
_MOST_HABITS = 3
# A history of nothing but helped games must not be walked to its start.
_MOST_LOOKED_AT = 200


class Recent(NamedTuple):
    """A deal that has ended, by its first game. The last two are None until it has been studied."""

    game: GameSummary
    is_won: bool
    findings: Findings | None
    hints_win: bool | None


class HabitTrend(NamedTuple):
    habit: Habit
    cost: float
    """In wins, over the last games."""
    times: int
    times_before: int


def recent_deals(history: History, rules: str) -> list[Recent]:
    """Two windows of them, newest first, without the coach's help or someone else's moves."""
    found = []
    for deal in reversed(history.outcomes.get(rules, [])[-_MOST_LOOKED_AT:]):
        look = history.first_looks.get(deal.deal)
        is_unhelped = all(help_in(game, look).is_own_play for game in deal.games)
        if deal.result in ("won", "lost") and deal.games and is_unhelped:
            # The first game is the player's own answer to the deal; a later one knew its cards.
            game = min(
                history.games_of(deal.deal) or deal.games,
                key=lambda it: (it.rules != rules, it.began is None, it.began or 0),
            )
            findings = history.findings_of(game)
            hints_win = history.hints_wins.get((deal.deal, rules))
            found.append(Recent(game, deal.result == "won", findings, hints_win))
    return found[: 2 * WINDOW]


def is_studied(deal: Recent) -> bool:
    return deal.findings is not None and deal.hints_win is not None


def costliest_habits(deals: list[Recent]) -> list[HabitTrend]:
    """Over both windows, so that a habit which has been dropped is still seen to fall."""
    times: Counter[tuple[str, bool]] = Counter()
    costs: Counter[tuple[str, bool]] = Counter()
    for index, deal in enumerate(deals):
        for name, count, cost, _ in deal.findings.lessons if deal.findings else ():
            times[name, index < WINDOW] += count
            costs[name, index < WINDOW] += cost
    totals = {habit: costs[habit, True] + costs[habit, False] for habit in Habit}
    ranked = sorted(filter(totals.__getitem__, Habit), key=lambda habit: -totals[habit])
    return [
        HabitTrend(habit, costs[habit, True] / 1000, times[habit, True], times[habit, False])
        for habit in ranked[:_MOST_HABITS]
    ]
