"""The history, as the page shows it."""

from ..history import statistics as counting
from ..history.balance import stakes
from ..history.entries import Facts, Reset, rules_named
from ..history.past import History
from .desk import Desk, filed
from .messages import (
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
_GAMES_CHARTED = 30


def statistics(desk: Desk, request: Lookup) -> Statistics:
    """The rules of the game on the table come first."""
    session = desk.session(request)
    history = desk.history(request["summary"], session)
    by_rules = counting.outcomes(history)
    order = sorted(by_rules, key=lambda rules: rules != session.facts.rules)
    return {
        "ruleSets": [_rule_set(history, rules, by_rules[rules]) for rules in order],
        "dailyWins": counting.daily_wins(history, by_rules),
    }


def games(desk: Desk, request: Listing) -> Games:
    history = desk.history(request["summary"], desk.session(request))
    listed, end = history.games(), request["skip"] + _GAMES_AT_A_TIME
    rows = [_row(facts, facts is history.on_table) for facts in listed[request["skip"] : end]]
    return {"rows": rows, "hasMore": end < len(listed)}


def reset_balance(_: Desk, request: ResetBalance) -> Filing:
    return {"filed": [filed(Reset(request["rules"], request["now"]))]}


def _rule_set(history: History, rules_id: str, deals: list[counting.Outcome]) -> RuleSetFigures:
    rules, figures = rules_named(rules_id), counting.figures(deals)
    staked = stakes(history, rules_id) if rules.score == "vegas" else {}
    ended = [deal.result for deal in deals[-_GAMES_CHARTED - 1 :] if deal.result != "under way"]
    recent: list[counting.Result] = list(ended[-_GAMES_CHARTED:])
    return {
        "id": rules_id,
        "rules": rules_data(rules),
        "played": figures.played,
        "won": figures.won,
        "coached": figures.coached,
        "underWay": figures.under_way,
        "percentWon": figures.percent_won,
        "streak": figures.streak,
        "bestStreak": figures.best_streak,
        "fewestMoves": figures.fewest_moves,
        "balance": sum(staked.values()) if staked or rules_id in history.resets else None,
        "recent": recent,
        "recentWins": recent.count("won"),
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
