"""The history, as the page shows it."""

from typing import get_args

from ..history import daily, progress
from ..history import statistics as counting
from ..history.balance import stakes
from ..history.entries import GameSummary, Level, Reset, rules_id, rules_named
from ..history.history import History
from .cache import Cache, stored_entry
from .games import rules_of
from .messages.history import (
    Calendar,
    DailyDate,
    DailyGame,
    GameRow,
    Games,
    Listing,
    NewEntries,
    ResetBalance,
    RuleSetFigures,
    Statistics,
)
from .messages.play import Command
from .view import rules_data

_GAMES_AT_A_TIME = 50


def statistics(cache: Cache, request: Command) -> Statistics:
    """The rules of the game on the table come first."""
    session = cache.session(request)
    history = cache.history(request, session)
    by_rules = counting.outcomes(history)
    order = sorted(by_rules, key=lambda rules: rules != session.summary.rules)
    return {"ruleSets": [_rule_set(history, rules, by_rules[rules]) for rules in order]}


def calendar(cache: Cache, request: Command) -> Calendar:
    days = daily.days(cache.history(request, cache.session(request)))
    return {"days": days, "streak": daily.streak(days, request["today"])}


def daily_game(cache: Cache, request: DailyDate) -> DailyGame:
    history = cache.history(request, cache.session(request))
    wanted = request["date"], rules_id(rules_of(request["rules"]))
    tries = [it for it in history.sessions if (it.daily, it.rules) == wanted and history.stands(it)]
    last = max(tries, key=lambda it: (it is history.on_table, it.played or 0), default=None)
    goes_on = last and last.status == "playing" and last.moves and last is not history.on_table
    return {"key": last.key if last and goes_on else None}


def games(cache: Cache, request: Listing) -> Games:
    history = cache.history(request, cache.session(request))
    listed, end = history.games(), request["skip"] + _GAMES_AT_A_TIME
    rows = [_row(summary, summary is history.on_table) for summary in listed[request["skip"] : end]]
    return {"rows": rows, "hasMore": end < len(listed)}


def reset_balance(_: Cache, request: ResetBalance) -> NewEntries:
    return {"entries": [stored_entry(Reset(request["rules"], request["now"]))]}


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


def _row(summary: GameSummary, is_on_table: bool) -> GameRow:
    row: GameRow = {
        "key": None if is_on_table else summary.key,
        "deal": summary.number,
        "daily": summary.daily,
        "rules": rules_data(rules_named(summary.rules)),
        "played": summary.played or None,
        "result": summary.status,
        "borrowed": summary.borrowed,
        "moves": summary.moves,
    }
    if summary.wins and summary.status != "won":
        row["result"], row["moves"] = "won", summary.wins[-1][1]
    elif summary.status == "playing" and not is_on_table:
        row["result"] = "left"
    return row
