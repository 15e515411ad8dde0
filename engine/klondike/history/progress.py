"""Figures that show whether a player is getting better, for the deals of one set of rules."""

from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from .entries import GameSummary, Level
from .history import History
from .statistics import Outcome, Result, figures, percent

Record: TypeAlias = Literal["moves", "score", "streak"]

_POINTS = 30
_LEAST_WINDOW, _WINDOWS = 10, 5


class Trend(NamedTuple):
    window: int
    rates: list[int]
    """Through time: the percentage won of the last `window` deals, or of all there had been."""


class WinnableCount(NamedTuple):
    won: int
    winnable: int
    undecided: int
    """With those not solved yet."""
    unsolved: list[GameSummary]


def trend(deals: list[Outcome]) -> Trend:
    wins = [0, *accumulate(deal.result == "won" for deal in deals if deal.result != "under way")]
    ended = len(wins) - 1
    window = min(ended, max(_LEAST_WINDOW, ended // _WINDOWS))
    # The first few games alone would only swing between 0 and 100.
    ends = range(ended, max(0, window // 2 - 1), -(1 + ended // _POINTS))[::-1]
    rates = [percent(wins[end] - wins[max(0, end - window)], min(end, window)) for end in ends]
    return Trend(window, rates)


def average_moves(deals: list[Outcome]) -> int | None:
    moves = [deal.fewest for deal in deals if deal.fewest]
    return round(sum(moves) / len(moves)) if moves else None


def best_score(deals: list[Outcome]) -> int | None:
    fair = (summary for deal in deals if deal.result in ("won", "lost") for summary in deal.tries)
    return max((f.score for f in fair if f.score is not None and not f.coached), default=None)


def unaided_wins(deals: list[Outcome]) -> int:
    return len({f.deal for deal in deals if deal.result == "won" for f in deal.tries if f.unaided})


def by_level(deals: list[Outcome]) -> dict[Level, list[Result]]:
    """Of the deals that were chosen by difficulty, and have ended."""
    found: dict[Level, list[Result]] = {}
    for deal in deals:
        for summary in deal.tries:
            if summary.level and deal.result != "under way":
                found.setdefault(summary.level, []).append(deal.result)
                break
    return found


def mistakes_in_reviews(history: History, rules: str) -> list[int]:
    """For each game that was reviewed, as far as it had got at its longest review."""
    in_order = sorted(review for review in history.reviews if review.rules == rules)
    return [*{(review.deal, review.at): review.mistakes for review in in_order}.values()]


def count_winnable(history: History, rules: str, deals: list[Outcome]) -> WinnableCount:
    """A deal that is still on the table is left out, since its verdict would be a hint."""
    solved = sorted(history.solved, key=lambda entry: entry.winnable is not None)
    verdicts = {entry.deal: entry.winnable for entry in solved if entry.rules == rules}
    in_play = history.on_table and history.on_table.deal
    lost = [deal.tries[0] for deal in deals if deal.result == "lost" and deal.tries]
    lost = [summary for summary in lost if summary.deal != in_play]
    won = sum(deal.result == "won" and bool(deal.tries) for deal in deals)
    known = [verdicts[summary.deal] for summary in lost if summary.deal in verdicts]
    unsolved = [summary for summary in lost if summary.deal not in verdicts]
    return WinnableCount(won, won + known.count(True), known.count(None) + len(unsolved), unsolved)


def record_set(deals: list[Outcome], win: GameSummary) -> Record | None:
    """The personal best that this win has just set. A first win has nothing to beat."""
    ours = [deal for deal in deals if deal.result == "won" and win in deal.tries]
    others = [deal for deal in deals if win not in deal.tries]
    before, best = figures(others), best_score(others)
    if not ours or not before.won:
        return None
    if ours[0].fewest == win.moves < (before.fewest_moves or 0):
        return "moves"
    if best is not None and best_score(ours) == win.score and (win.score or 0) > best:
        return "score"
    is_latest = ours[0] is deals[-1] and sum(len(summary.wins) for summary in ours[0].tries) == 1
    return "streak" if is_latest and figures(deals).streak > before.best_streak else None
