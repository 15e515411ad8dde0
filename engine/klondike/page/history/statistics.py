"""What Statistics shows, and how today's practice stands."""

from collections.abc import Sequence
from typing import TypedDict

from ...habits import UNPRACTISED
from ...history import progress
from ...history.entries import rules_named
from ...history.history import History
from ...history.progress import A_DAY, FEWEST_GAMES, LEVELS, WINDOW
from ...history.statistics import Figures, figures
from ...rules import wins_are_rare
from ...search.work import Work
from ...wording import practice as words
from ...wording.habits import NAMES
from ...wording.sentence import Sentence
from ..jobs import Job
from ..request import Request
from ..view import RulesView, rules_data


class HabitRow(TypedDict):
    habit: str | None
    """To practise, if it has puzzles."""
    name: Sentence
    said: Sequence[Sentence]
    hasFallen: bool


class Progress(TypedDict):
    said: Sentence
    habits: list[HabitRow]


class RuleSetFigures(TypedDict):
    id: str
    rules: RulesView
    figures: Figures
    progress: Progress


class PracticeToday(TypedDict):
    results: list[bool | None]
    """Whether each of the day's five was solved; null for one still to come."""
    said: Sequence[Sentence]
    """Nothing for someone who has never practised."""
    isAwaited: bool


def statistics(request: Request) -> Job[list[RuleSetFigures]]:
    """The rules of the game on the table come first."""
    first = request.session.summary.rules
    history = yield from request.history()
    rule_sets = []
    for rules in sorted(history.outcomes, key=lambda rules: (rules != first, rules)):
        if history.outcomes[rules]:
            rule_sets.append((yield from _rule_set(history, rules)))
    return rule_sets


def practice_today(request: Request) -> Job[PracticeToday]:
    history = yield from request.history()
    day = progress.practice_day(history.practised, request.device.today)
    days = [words.DAYS_IN_A_ROW(count=day.days_in_a_row)] if day.days_in_a_row else []
    if len(day.results) < A_DAY:
        said = [*days, words.DAY_SO_FAR(level=day.level, done=len(day.results), all=A_DAY)]
    else:
        level = words.LEVEL_UP if day.level > day.level_before else words.LEVEL
        score = words.DAY_SCORE(score=sum(day.results), all=A_DAY)
        said = [score, level(level=day.level, all=LEVELS), *days]
    return {
        "results": [*day.results, *[None] * (A_DAY - len(day.results))],
        "said": said if history.practised else [],
        "isAwaited": day.is_awaited,
    }


def _rule_set(history: History, name: str) -> Work[RuleSetFigures]:
    found = yield from figures(list(history.outcomes[name]))
    yield
    balance = (found.balance or 0) if name in history.resets else found.balance
    return {
        "id": name,
        "rules": rules_data(rules_named(name)),
        "figures": found._replace(balance=balance),
        "progress": _progress(history, name),
    }


def _progress(history: History, rules: str) -> Progress:
    recent = progress.recent_deals(history, rules)
    deals = [deal for deal in recent if progress.is_studied(deal)]
    if len(recent) < FEWEST_GAMES:
        return {"said": words.TOO_FEW(count=FEWEST_GAMES - len(recent)), "habits": []}
    if len(deals) < FEWEST_GAMES:
        return {"said": words.STUDYING(), "habits": []}
    last = deals[:WINDOW]
    good, won = sum(it.hints_win is True for it in last), sum(it.is_won for it in last)
    # Where wins are rare, slips are priced in cards and mistakes in wins, which cannot be added.
    tells_cost = not wins_are_rare(rules_named(rules))
    return {
        "said": words.AGAINST_GOOD_PLAY(good=good, count=len(last), won=won),
        "habits": [_row(it, tells_cost) for it in progress.habit_trends(deals)],
    }


def _row(found: progress.HabitTrend, tells_cost: bool) -> HabitRow:
    habit, cost, games, rate, before = found
    if before is not None:
        change = words.RATE_ROSE if rate > before else words.RATE_FELL if rate else words.STOPPED
        said = [change(rate=_rounded(rate), games=games, before=_rounded(before))]
    else:
        said = [words.RATE(rate=_rounded(rate), games=games)]
    if tells_cost and round(cost):
        said.append(words.COST_IN_WINS(count=round(cost)))
    return {
        "habit": None if habit in UNPRACTISED else habit,
        "name": NAMES[habit](),
        "said": said,
        "hasFallen": rate < (before or 0),
    }


def _rounded(rate: float) -> float:
    return round(rate, 1 if rate >= 0.1 else 2)
