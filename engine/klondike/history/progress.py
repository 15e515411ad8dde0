"""How the player is getting on: against good play, with each habit, and in practice."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from ..habits import Habit
from . import daily
from .entries import Findings, GameSummary, Practised
from .help import help_in
from .history import History

WINDOW = 20
FEWEST_GAMES = 5
_MOST_HABITS = 3
# A history of nothing but helped games must not be walked to its start.
_MOST_LOOKED_AT = 200
_FEWEST_TO_COMPARE = 5
# In standard errors. Many splits are tried, but only one can show that a habit has stopped.
_CLEAR_CHANGE, _CLEAR_STOP = 2.8, 2.1

A_DAY = 5
"""The puzzles of one day's practice."""
LEVELS = 10
_CLIMB_BY_SCORE = (-1, -1, -1, 0, 1, 1)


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
    games: int
    rate: float
    """Times a game, in the last `games`."""
    rate_before: float | None
    """In the games before those, if it differs by more than noise."""


class PracticeDay(NamedTuple):
    results: list[bool]
    """Whether each of today's five was solved, so far."""
    level_before: int
    level: int
    """Today's score moves it, once the five are done."""
    days_in_a_row: int
    is_awaited: bool
    """Whether the player practised yesterday, and has not done today's five."""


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
                key=lambda it: (it.rules != rules, it.counts_from is None, it.counts_from or 0),
            )
            findings = history.findings_of(game)
            hints_win = history.hints_wins.get((deal.deal, rules))
            found.append(Recent(game, deal.result == "won", findings, hints_win))
    return found[: 2 * WINDOW]


def is_studied(deal: Recent) -> bool:
    return deal.findings is not None and deal.hints_win is not None


def awaiting_study(history: History) -> list[GameSummary]:
    """The latest first."""
    deals = (deal for rules in history.outcomes for deal in recent_deals(history, rules))
    games = (deal.game for deal in deals if not is_studied(deal))
    return sorted(games, key=lambda game: -(game.last_change or 0))


def habit_trends(deals: list[Recent]) -> list[HabitTrend]:
    """The costliest habits of these games, newest first, and any other that has changed."""
    games = [deal.findings.lessons for deal in deals if deal.findings]
    trends = []
    for habit in Habit:
        times = [sum(it[1] for it in lessons if it[0] == habit) for lessons in games]
        if any(times):
            since = games_since_change(times)
            last = since or min(WINDOW, len(times))
            cost = sum(it[2] for lessons in games[:last] for it in lessons if it[0] == habit)
            before = _mean(times[since:]) if since else None
            trends.append(HabitTrend(habit, cost / 1000, last, _mean(times[:last]), before))
    trends.sort(key=lambda it: -it.cost / it.games)
    costliest = [it for it in trends if it.rate][:_MOST_HABITS]
    return [it for it in trends if it in costliest or it.rate_before is not None]


def games_since_change(times: list[int]) -> int | None:
    """Where counts, newest first, differ most clearly from those before, if beyond noise."""
    # Roots, so that one wild game does not drown the rest.
    roots = [*map(sqrt, times)]
    spread = sqrt(_mean([(root - _mean(roots)) ** 2 for root in roots]))

    def contrast(last: int) -> float:
        gap = abs(_mean(roots[:last]) - _mean(roots[last:]))
        needed = _CLEAR_CHANGE if any(times[:last]) else _CLEAR_STOP
        return gap / sqrt(1 / last + 1 / (len(roots) - last)) / needed

    splits = range(_FEWEST_TO_COMPARE, len(roots) - _FEWEST_TO_COMPARE + 1)
    last = max(splits, key=contrast, default=None)
    return last if last and len({*times}) > 1 and contrast(last) > spread else None


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def practice_day(attempts: Iterable[Practised], today: str) -> PracticeDay:
    results: dict[str, list[bool]] = {}
    for attempt in sorted(attempts, key=lambda it: it.at):
        results.setdefault(attempt.date, []).append(attempt.is_solved)
    done = sorted(date for date, day in results.items() if len(day) >= A_DAY)
    level = before = 1
    for date in done:
        level = min(LEVELS, max(1, level + _CLIMB_BY_SCORE[sum(results[date][:A_DAY])]))
        before = level if date < today else before
    days_in_a_row = daily.streak(dict.fromkeys(done, "won"), today)
    is_awaited = daily.day_before(today) in results and today not in done
    return PracticeDay(results.get(today, [])[:A_DAY], before, level, days_in_a_row, is_awaited)
