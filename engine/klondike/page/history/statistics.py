"""What Statistics shows."""

from typing import get_args

from ...history import statistics as counting
from ...history.entries import Level, rules_named
from ...history.history import History
from ...history.progress import (
    FEWEST_GAMES,
    WINDOW,
    HabitTrend,
    costliest_habits,
    is_studied,
    recent_deals,
)
from ...rules import wins_are_rare
from ...search.work import Work
from ...wording import practice as words
from ...wording.habits import NAMES
from ..cache import Cache
from ..jobs import Job, unmeasured
from ..messages.history import HabitRow, Progress, RuleSetFigures, Statistics
from ..messages.play import Command
from ..view import rules_data, sentence_data


def statistics(cache: Cache, request: Command) -> Job[Statistics]:
    """The rules of the game on the table come first."""
    first = cache.session(request).summary.rules
    history = yield from cache.history(request)
    rule_sets = []
    for rules in sorted(history.outcomes, key=lambda rules: (rules != first, rules)):
        if history.outcomes[rules]:
            rule_sets.append((yield from unmeasured(_rule_set(history, rules))))
    return {"ruleSets": rule_sets}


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
    last, before = deals[:WINDOW], deals[WINDOW:]
    good, won = sum(it.hints_win is True for it in last), sum(it.is_won for it in last)
    in_cards = wins_are_rare(rules_named(rules))
    return {
        "said": sentence_data(words.AGAINST_GOOD_PLAY(good=good, count=len(last), won=won)),
        "habits": [_row(it, len(last), len(before), in_cards) for it in costliest_habits(deals)],
    }


def _row(trend: HabitTrend, games: int, games_before: int, in_cards: bool) -> HabitRow:
    cost = round(trend.cost * (52 if in_cards else 1))
    if in_cards:
        said = [words.COST_IN_CARDS(count=cost)]
    else:
        said = [words.COST_IN_WINS(count=cost) if cost else words.COST_UNDER_A_WIN()]
    said = [words.TIMES_NOW(count=trend.times, games=games), *said * (trend.times > 0)]
    if games_before >= FEWEST_GAMES // 2:
        said.append(words.TIMES_BEFORE(count=trend.times_before, games=games_before))
    name = sentence_data(NAMES[trend.habit]())
    return {"habit": trend.habit, "name": name, "said": [*map(sentence_data, said)]}
