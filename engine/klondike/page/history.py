"""The history, as the page shows it."""

from typing import get_args

from ..history import statistics as counting
from ..history.entries import GameSummary, Level, rules_named
from ..history.help import help_in
from ..history.history import History
from ..search.work import Work
from ..wording import result as words
from .cache import Cache
from .jobs import Job, unmeasured
from .messages.history import (
    GameRow,
    Games,
    Listing,
    RuleSetFigures,
    Statistics,
)
from .messages.play import Command
from .progress import progress_of
from .verdict import verdict
from .view import rules_data, sentence_data

_GAMES_AT_A_TIME = 50


def statistics(cache: Cache, request: Command) -> Job[Statistics]:
    """The rules of the game on the table come first."""
    first = cache.session(request).summary.rules
    history = yield from cache.history(request)
    rule_sets = []
    for rules in sorted(history.outcomes, key=lambda rules: (rules != first, rules)):
        if history.outcomes[rules]:
            rule_sets.append((yield from unmeasured(_rule_set(history, rules))))
    return {"ruleSets": rule_sets}


def games(cache: Cache, request: Listing) -> Job[Games]:
    on_table = cache.session(request).summary
    history = yield from cache.history(request)
    end = max(0, len(history.rows) - request["skip"])
    start = max(0, end - _GAMES_AT_A_TIME)
    rows = [_row(history, game, on_table) for _, game in reversed(history.rows[start:end])]
    return {"rows": rows, "hasMore": start > 0}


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
        "progress": progress_of(history, name),
    }


def _row(history: History, game: GameSummary, on_table: GameSummary) -> GameRow:
    is_on_table = (game.deal, game.stage) == (on_table.deal, on_table.stage)
    first_win = game.wins[0][0] if game.wins else None
    help_ = help_in(game, history.first_looks.get(game.deal), first_win)
    said = words.BORROWED() if help_.borrowed else words.WITH_COACH()
    found = (history.findings.get((game.deal, game.stage, whole)) for whole in (True, False))
    findings = next(filter(None, found), None)
    # The verdict on a helped win would only repeat what the row says of the help.
    has_news = help_.is_own_play or game.status != "won"
    told = verdict(game, findings, help_) if findings and has_news else None
    row: GameRow = {
        "key": None if is_on_table else game.key,
        "deal": game.number,
        "daily": game.daily,
        "rules": rules_data(rules_named(game.rules)),
        "played": game.local_time or game.played or None,
        "result": game.status,
        "help": None if help_.is_own_play else sentence_data(said),
        "verdict": sentence_data(told) if told else None,
        "moves": game.moves,
    }
    if game.wins and game.status != "won":
        row["result"], row["moves"] = "won", game.wins[-1][1]
    elif game.status == "playing" and not is_on_table:
        outcome = history.outcome(game.deal, game.rules)
        goes_on = outcome and outcome.result == "under way" and outcome.games[-1] is game
        row["result"] = "underWay" if goes_on else "left"
    return row
