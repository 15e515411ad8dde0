"""The figures that follow from the deals of one set of rules, in the order in which they ended."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from ..search.work import Work
from .entries import GameSummary, Level
from .outcomes import Outcome

_POINTS = 30
_LEAST_WINDOW, _WINDOWS = 10, 5
_DEALS_AT_A_TIME = 100


class Trend(NamedTuple):
    window: int
    rates: list[int]
    """Through time: the percentage won of the last `window` deals, or of all there had been."""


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
    average_moves: int | None
    best_score: int | None
    balance: int | None
    """None if nothing is at stake."""
    unaided: int
    """The wins with no hint or Undo."""
    levels: list[tuple[Level, int, int]]
    """Each difficulty that was chosen, with its deals won and its deals ended."""
    trend: Trend


class News(NamedTuple):
    streak: int | None
    """None if the win adds nothing to it."""
    record: Literal["moves", "score", "streak"] | None


def figures(deals: Iterable[Outcome]) -> Work[Figures]:
    """One walk through the deals, with pauses, since there may be very many."""
    played = coached = unaided = streak = best_streak = 0
    wins, moves, scores, stakes = [0], [], [], []
    levels = {level: list[bool]() for level in get_args(Level)}
    for played, deal in enumerate(deals, 1):
        if played % _DEALS_AT_A_TIME == 0:
            yield
        if deal.stake is not None:
            stakes.append(deal.stake)
        if deal.result == "under way":
            continue
        is_won = deal.result == "won"
        wins.append(wins[-1] + is_won)
        streak = 0 if deal.result == "lost" else streak + is_won
        best_streak, coached = max(best_streak, streak), coached + deal.is_coached
        unaided += is_won and any(game.unaided for game in deal.games)
        moves += [deal.fewest] if deal.fewest else []
        scores += [] if deal.score is None else [deal.score]
        if level := next((game.level for game in deal.games if game.level), None):
            levels[level].append(is_won)
    won, ended = wins[-1], len(wins) - 1
    return Figures(
        played=played,
        won=won,
        coached=coached,
        under_way=played - ended,
        percent_won=percent(won, ended) if ended else None,
        streak=streak,
        best_streak=best_streak,
        fewest_moves=min(moves, default=None),
        average_moves=round(sum(moves) / len(moves)) if moves else None,
        best_score=max(scores, default=None),
        balance=sum(stakes) if stakes else None,
        unaided=unaided,
        levels=[(level, sum(each), len(each)) for level, each in levels.items() if each],
        trend=_trend(wins),
    )


def news_of_a_win(deals: list[Outcome], win: GameSummary) -> Work[News]:
    """For a win by the player's own play. A first win has no record to beat."""
    own = next((deal for deal in reversed(deals) if deal.deal == win.deal), None)
    if own is None or not win.wins:
        return News(None, None)
    best = yield from figures(deal for deal in deals if deal.deal != win.deal)
    last = next((deal for deal in reversed(deals) if deal.result in ("won", "lost")), None)
    streak = best.streak + 1 if last is own and own.moment[0] == win.last_move else None
    if not best.best_streak:
        return News(streak, None)
    if win.moves == own.fewest and win.moves < (best.fewest_moves or 0):
        return News(streak, "moves")
    if (
        best.best_score is not None
        and win.score == own.score
        and (own.score or 0) > best.best_score
    ):
        return News(streak, "score")
    return News(streak, "streak" if (streak or 0) > best.best_streak else None)


def percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole)


def _trend(wins: list[int]) -> Trend:
    """`wins` has the count of wins after each number of deals that have ended."""
    ended = len(wins) - 1
    window = min(ended, max(_LEAST_WINDOW, ended // _WINDOWS))
    # The first few games alone would only swing between 0 and 100.
    ends = range(ended, max(0, window // 2 - 1), -(1 + ended // _POINTS))[::-1]
    rates = [percent(wins[end] - wins[max(0, end - window)], min(end, window)) for end in ends]
    return Trend(window, rates)
