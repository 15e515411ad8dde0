"""How each deal counts, and the figures that follow."""

from collections import defaultdict
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from .entries import COACHED, PLAYED, UNDATED, WON, WON_WITH_COACH, GameSummary, Time
from .history import History

Result: TypeAlias = Literal["won", "coached", "lost", "under way"]
Moment: TypeAlias = tuple[Time, str, int]
"""Undated results keep the order of their list, which is named for its first deal."""


class Outcome(NamedTuple):
    """One deal under one set of rules."""

    moment: Moment
    result: Result
    fewest: int | None
    tries: list[GameSummary]


class Figures(NamedTuple):
    played: int
    won: int
    coached: int
    under_way: int
    percent_won: int | None
    """Of the deals that have ended."""
    streak: int
    best_streak: int
    fewest_moves: int | None


class _Undated(NamedTuple):
    moment: Moment
    flags: int
    fewest: int


_NOT_UNDATED = _Undated((UNDATED, "", 0), 0, 0)


def outcomes(history: History, among: set[str] | None = None) -> dict[str, list[Outcome]]:
    """For each set of rules, the deals that count, in the order in which they ended."""
    undated = _undated(history)
    tries: dict[tuple[str, str], list[GameSummary]] = {key: [] for key in undated}
    for summary in history.sessions:
        if among is None or summary.deal in among:
            tries.setdefault((summary.rules, summary.deal), []).append(summary)
    # What the coach shows of a deck is known under any rules.
    coached = {deal: UNDATED for (_, deal), old in undated.items() if old.flags & COACHED}
    looks = [
        (summary.deal, summary.coached)
        for summary in history.sessions
        if summary.coached is not None
    ]
    for deal, time in (*looks, *history.peeks):
        coached[deal] = min(time, coached.get(deal, time))
    by_rules = defaultdict(list)
    for key, games in tries.items():
        (rules, deal), old = key, undated.get(key, _NOT_UNDATED)
        is_usual = len(games) == 1 and old is _NOT_UNDATED and deal not in coached
        if (is_usual and (outcome := _only_try(games)) and games[0] is not history.on_table) or (
            outcome := _outcome(history, games, undated.get(key, _NOT_UNDATED), coached.get(deal))
        ):
            by_rules[rules].append(outcome)
    return {rules: sorted(by_rules[rules], key=itemgetter(0)) for rules in sorted(by_rules)}


def _undated(history: History) -> dict[tuple[str, str], _Undated]:
    merged: dict[tuple[str, str], _Undated] = {}
    for rules, deals in history.results:
        for index, (deal, flags, fewest, _) in enumerate(deals):
            moment = (UNDATED, deals[0][0], index)
            if known := merged.get((rules, deal)):
                moment, flags = min(moment, known.moment), flags | known.flags
                fewest = min(filter(None, (fewest, known.fewest)), default=0)
            merged[rules, deal] = _Undated(moment, flags, fewest)
    return merged


def _only_try(tries: list[GameSummary]) -> Outcome | None:
    """What `_outcome` would say of most deals, at less cost."""
    (summary,) = tries
    if summary.wins:
        return Outcome((summary.wins[0][0], summary.deal, 0), "won", summary.wins[-1][1], tries)
    if summary.began and summary.ended:
        return Outcome((summary.ended, summary.deal, 0), "lost", None, tries)
    return None


def _outcome(
    history: History, games: list[GameSummary], old: _Undated, coached: Time | None
) -> Outcome | None:
    tries = [summary for summary in games if summary.began is not None]
    if not tries and not old.flags & PLAYED:
        return None
    wins = [win for summary in tries for win in summary.wins]
    if wins or old.flags & (WON | WON_WITH_COACH):
        fair = wins if coached is None else [win for win in wins if win[0] < coached]
        fewest = min([moves for _, moves in fair] + [old.fewest] * bool(old.fewest), default=None)
        if old.flags & (WON | WON_WITH_COACH):
            return Outcome(old.moment, "won" if old.flags & WON else "coached", fewest, tries)
        moment = (min(time for time, _ in wins), tries[0].deal, 0)
        return Outcome(moment, "won" if fair else "coached", fewest, tries)
    ends = [
        summary.ended or (UNDATED if summary is history.on_table else summary.played or UNDATED)
        for summary in tries
    ]
    moment = (max(ends), tries[0].deal, 0) if any(ends) else old.moment
    return Outcome(
        moment, "under way" if _is_under_way(history, tries, old) else "lost", None, tries
    )


def _is_under_way(history: History, tries: list[GameSummary], old: _Undated) -> bool:
    """Whether this is a first try that has neither been left nor is stuck."""
    current = history.on_table
    if current is None or current not in tries or current.status == "stuck":
        return False
    if old.flags & PLAYED and current.began != UNDATED:
        return False
    return all(
        summary.began == current.began and not (summary.left and history.stands(summary))
        for summary in tries
    )


def figures(deals: list[Outcome]) -> Figures:
    results = [deal.result for deal in deals]
    streak = best = 0
    for result in results:
        if result == "won":
            streak += 1
            best = max(best, streak)
        elif result == "lost":
            streak = 0
    won, under_way = results.count("won"), results.count("under way")
    ended = len(results) - under_way
    return Figures(
        played=len(results),
        won=won,
        coached=results.count("coached"),
        under_way=under_way,
        percent_won=percent(won, ended) if ended else None,
        streak=streak,
        best_streak=best,
        fewest_moves=min((deal.fewest for deal in deals if deal.fewest), default=None),
    )


def percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole)
