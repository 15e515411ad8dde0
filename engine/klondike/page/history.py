"""The history, as the page shows it."""

from typing import get_args

from ..history import daily, progress
from ..history import statistics as counting
from ..history.balance import stakes
from ..history.entries import Facts, Level, Reset, rules_id, rules_named
from ..history.history import History
from .cache import Cache, filed
from .games import rules_of
from .messages.history import (
    Calendar,
    Dates,
    Filing,
    GameRow,
    Games,
    Listing,
    Lookup,
    ResetBalance,
    RuleSetFigures,
    Statistics,
)
from .view import rules_data

_GAMES_AT_A_TIME = 50


def statistics(cache: Cache, request: Lookup) -> Statistics:
    """The rules of the game on the table come first."""
    session = cache.session(request)
    history = cache.history(request["summary"], session)
    by_rules = counting.outcomes(history)
    order = sorted(by_rules, key=lambda rules: rules != session.facts.rules)
    return {"ruleSets": [_rule_set(history, rules, by_rules[rules]) for rules in order]}


def calendar(cache: Cache, request: Dates) -> Calendar:
    history = cache.history(request["summary"], cache.session(request))
    days, rules = daily.days(history), rules_id(rules_of(request["rules"]))
    tries = [f for f in history.sittings if f.daily and f.rules == rules and history.stands(f)]
    tries.sort(key=lambda facts: (facts is history.on_table, facts.played or 0))
    latest = {facts.daily or "": facts for facts in tries}
    return {
        "days": days,
        "streak": daily.streak(days, request["today"]),
        "unfinished": {
            date: facts.key
            for date, facts in latest.items()
            if facts.status == "playing" and facts.moves and facts is not history.on_table
        },
    }


def games(cache: Cache, request: Listing) -> Games:
    history = cache.history(request["summary"], cache.session(request))
    listed, end = history.games(), request["skip"] + _GAMES_AT_A_TIME
    rows = [_row(facts, facts is history.on_table) for facts in listed[request["skip"] : end]]
    return {"rows": rows, "hasMore": end < len(listed)}


def reset_balance(_: Cache, request: ResetBalance) -> Filing:
    return {"filed": [filed(Reset(request["rules"], request["now"]))]}


def _rule_set(history: History, name: str, deals: list[counting.Outcome]) -> RuleSetFigures:
    rules, figures = rules_named(name), counting.figures(deals)
    staked = stakes(history, name) if rules.score == "vegas" else {}
    trend, levels = progress.trend(deals), progress.by_level(deals)
    mistakes = progress.mistakes_in_reviews(history, name)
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
        "balance": sum(staked.values()) if staked or name in history.resets else None,
        "averageMoves": progress.average_moves(deals),
        "bestScore": progress.best_score(deals) if rules.score else None,
        "unaided": progress.unaided_wins(deals),
        "levels": [
            {"level": level, "won": levels[level].count("won"), "played": len(levels[level])}
            for level in get_args(Level)
            if level in levels
        ],
        "trend": trend.rates,
        "trendWindow": trend.window,
        "reviewed": len(mistakes),
        "mistakesAGame": round(sum(mistakes) / len(mistakes), 1) if mistakes else None,
    }


def _row(facts: Facts, is_on_table: bool) -> GameRow:
    row: GameRow = {
        "key": None if is_on_table else facts.key,
        "deal": facts.number,
        "daily": facts.daily,
        "rules": rules_data(rules_named(facts.rules)),
        "played": facts.played or None,
        "result": facts.status,
        "borrowed": facts.borrowed,
        "moves": facts.moves,
    }
    if facts.wins and facts.status != "won":
        row["result"], row["moves"] = "won", facts.wins[-1][1]
    elif facts.status == "playing" and not is_on_table:
        row["result"] = "left"
    return row
