"""The daily deal, as the menu and the calendar show it."""

from typing import Literal, TypedDict

from ...history import daily
from ...history.daily import Day
from ...history.entries import GameSummary, rules_named
from ...history.outcomes import by_latest_act
from ..jobs import Job
from ..play.games import RuleSettings, rules_of
from ..request import Request


class Calendar(TypedDict):
    days: dict[str, Day]
    streak: int
    bestStreak: int
    wholeMonths: list[str]
    """Those with every day won, as YYYY-MM."""


class Today(TypedDict):
    day: Day | Literal["new"]
    isAwaited: bool
    """Whether the player played yesterday's deal, and has not begun today's."""


def today(request: Request) -> Job[Today]:
    date, yesterday = request.device.today, daily.day_before(request.device.today)
    days = yield from daily.days((yield from request.history()), since=yesterday)
    return {"day": days.get(date, "new"), "isAwaited": yesterday in days and date not in days}


def calendar(request: Request) -> Job[Calendar]:
    days = yield from daily.days((yield from request.history()))
    return {
        "days": days,
        "streak": daily.streak(days, request.device.today),
        "bestStreak": daily.best_streak(days),
        "wholeMonths": daily.whole_months(days),
    }


def daily_game(
    request: Request, rules: RuleSettings, date: str, wants_win: bool = False
) -> Job[str | None]:
    """The key of that day's unfinished game under any score, or of its win, if not on the table."""
    wanted = rules_of(rules)

    def is_wanted(game: GameSummary) -> bool:
        if wants_win:
            return (game.daily, game.status) == (date, "won")
        its = rules_named(game.rules)
        is_that_deal = (game.daily, its.draw, its.passes) == (date, wanted.draw, wanted.passes)
        return is_that_deal and game.counts_from is not None

    if is_wanted(request.session.summary):
        return None
    history = yield from request.history()
    games = (game for deal in history.daily_deals.get(date, ()) for game in history.games_of(deal))
    last = max(filter(is_wanted, games), key=by_latest_act, default=None)
    return last.key if last and last.moves and (wants_win or last.status != "won") else None
