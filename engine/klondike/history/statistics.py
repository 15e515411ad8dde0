"""The figures that follow from the deals of one set of rules, in the order in which they ended."""

from itertools import accumulate
from typing import Literal, NamedTuple, get_args

from ..search.work import Work
from .entries import GameSummary, Level
from .outcomes import Outcome

_POINTS = 30
_LEAST_WINDOW, _WINDOWS = 10, 5
_IN_A_STREAK = {"won": "W", "lost": " ", "coached": "", "under way": ""}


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


class News(NamedTuple):
    streak: int | None
    """None if the win adds nothing to it."""
    record: Literal["moves", "score", "streak"] | None


class Trend(NamedTuple):
    window: int
    rates: list[int]
    """Through time: the percentage won of the last `window` deals, or of all there had been."""


def figures(deals: list[Outcome]) -> Work[Figures]:
    """It pauses after each walk through the deals, of which there may be very many."""
    results = [deal.result for deal in deals]
    yield
    streaks = [*map(len, "".join(map(_IN_A_STREAK.__getitem__, results)).split(" "))]
    yield
    moves = [deal.fewest for deal in deals if deal.fewest]
    yield
    scores = [it.score for it in deals if it.score is not None and it.result != "under way"]
    yield
    stakes = [deal.stake for deal in deals if deal.stake is not None]
    yield
    coached = sum([deal.is_coached for deal in deals])
    unaided, levels = yield from _unaided_and_levels(deals)
    won, under_way = results.count("won"), results.count("under way")
    ended = len(results) - under_way
    return Figures(
        played=len(results),
        won=won,
        coached=coached,
        under_way=under_way,
        percent_won=percent(won, ended) if ended else None,
        streak=streaks[-1],
        best_streak=max(streaks),
        fewest_moves=min(moves, default=None),
        average_moves=round(sum(moves) / len(moves)) if moves else None,
        best_score=max(scores, default=None),
        balance=sum(stakes) if stakes else None,
        unaided=unaided,
        levels=levels,
    )


def news_of_a_win(deals: list[Outcome], win: GameSummary) -> Work[News]:
    """For a win by the player's own play. A first win has no record to beat."""
    others = [deal for deal in deals if deal.deal != win.deal]
    own = next((deal for deal in reversed(deals) if deal.deal == win.deal), None)
    if own is None or not win.wins:
        return News(None, None)
    best = yield from figures(others)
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


def trend(deals: list[Outcome]) -> Trend:
    wins = [0, *accumulate([it.result == "won" for it in deals if it.result != "under way"])]
    ended = len(wins) - 1
    window = min(ended, max(_LEAST_WINDOW, ended // _WINDOWS))
    # The first few games alone would only swing between 0 and 100.
    ends = range(ended, max(0, window // 2 - 1), -(1 + ended // _POINTS))[::-1]
    rates = [percent(wins[end] - wins[max(0, end - window)], min(end, window)) for end in ends]
    return Trend(window, rates)


def _unaided_and_levels(deals: list[Outcome]) -> Work[tuple[int, list[tuple[Level, int, int]]]]:
    unaided, results = 0, {level: list[bool]() for level in get_args(Level)}
    for at, deal in enumerate(deals):
        if at % 200 == 0:
            yield
        unaided += deal.result == "won" and any(game.unaided for game in deal.games)
        level = next((game.level for game in deal.games if game.level), None)
        if level and deal.result != "under way":
            results[level].append(deal.result == "won")
    return unaided, [(level, sum(wins), len(wins)) for level, wins in results.items() if wins]
