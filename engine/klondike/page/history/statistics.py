"""What Statistics shows, and how today's practice stands."""

from typing import get_args

from ...habits import UNPRACTISED
from ...history import statistics as counting
from ...history.entries import Level, rules_named
from ...history.history import History
from ...history.progress import (
    A_DAY,
    FEWEST_GAMES,
    LEVELS,
    WINDOW,
    HabitTrend,
    habit_trends,
    is_studied,
    practice_day,
    recent_deals,
)
from ...rules import wins_are_rare
from ...search.work import Work
from ...wording import practice as words
from ...wording.habits import NAMES
from ..jobs import Job, unmeasured
from ..messages.history import HabitRow, Progress, RuleSetFigures
from ..messages.practice import PracticeToday
from ..request import Request
from ..view import rules_data, sentence_data


def statistics(request: Request) -> Job[list[RuleSetFigures]]:
    """The rules of the game on the table come first."""
    first = request.session.summary.rules
    history = yield from request.history()
    rule_sets = []
    for rules in sorted(history.outcomes, key=lambda rules: (rules != first, rules)):
        if history.outcomes[rules]:
            rule_sets.append((yield from unmeasured(_rule_set(history, rules))))
    return rule_sets


def practice_today(request: Request) -> Job[PracticeToday]:
    history = yield from request.history()
    day = practice_day(history.practised, request.device.today)
    days = [words.DAYS_IN_A_ROW(count=day.days_in_a_row)] if day.days_in_a_row else []
    if len(day.results) < A_DAY:
        said = [*days, words.DAY_SO_FAR(level=day.level, done=len(day.results), all=A_DAY)]
    else:
        level = words.LEVEL_UP if day.level > day.level_before else words.LEVEL
        score = words.DAY_SCORE(score=sum(day.results), all=A_DAY)
        said = [score, level(level=day.level, all=LEVELS), *days]
    return {
        "results": [*day.results, *[None] * (A_DAY - len(day.results))],
        "said": [*map(sentence_data, said)] if history.practised else [],
        "isAwaited": day.is_awaited,
    }


def _rule_set(history: History, name: str) -> Work[RuleSetFigures]:
    rules, deals = rules_named(name), list(history.outcomes[name])
    figures = yield from counting.figures(deals)
    unaided, levels = yield from counting.unaided_and_levels(deals)
    trend = counting.trend(deals)
    return {
        "id": name,
        "rules": rules_data(rules),
        "played": figures.played,
        "won": figures.won,
        "coached": figures.coached,
        "underWay": figures.under_way,
        "percentWon": figures.percent_won,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
        "fewestMoves": figures.fewest_moves,
        "balance": (figures.balance or 0) if name in history.resets else figures.balance,
        "averageMoves": figures.average_moves,
        "bestScore": figures.best_score,
        "unaided": unaided,
        "levels": [
            {"level": level, "won": levels[level].count("won"), "played": len(levels[level])}
            for level in get_args(Level)
            if level in levels
        ],
        "trend": trend.rates,
        "trendWindow": trend.window,
        "progress": _progress(history, name),
    }


def _progress(history: History, rules: str) -> Progress:
    recent = recent_deals(history, rules)
    deals = [deal for deal in recent if is_studied(deal)]
    if len(recent) < FEWEST_GAMES:
        return {
            "said": sentence_data(words.TOO_FEW(count=FEWEST_GAMES - len(recent))),
            "habits": [],
        }
    if len(deals) < FEWEST_GAMES:
        return {"said": sentence_data(words.STUDYING()), "habits": []}
    last = deals[:WINDOW]
    good, won = sum(it.hints_win is True for it in last), sum(it.is_won for it in last)
    in_cards = wins_are_rare(rules_named(rules))
    return {
        "said": sentence_data(words.AGAINST_GOOD_PLAY(good=good, count=len(last), won=won)),
        "habits": [_row(it, in_cards) for it in habit_trends(deals)],
    }


def _row(trend: HabitTrend, in_cards: bool) -> HabitRow:
    habit, cost, games, rate, before = trend
    if before is not None:
        change = words.RATE_ROSE if rate > before else words.RATE_FELL if rate else words.STOPPED
        said = [change(rate=_rounded(rate), games=games, before=_rounded(before))]
    else:
        said = [words.RATE(rate=_rounded(rate), games=games)]
    if count := round(cost * (52 if in_cards else 1)):
        said.append((words.COST_IN_CARDS if in_cards else words.COST_IN_WINS)(count=count))
    return {
        "habit": None if habit in UNPRACTISED else habit,
        "name": sentence_data(NAMES[habit]()),
        "said": [*map(sentence_data, said)],
        "hasFallen": rate < (before or 0),
    }


def _rounded(rate: float) -> float:
    return round(rate, 1 if rate >= 0.1 else 2)
