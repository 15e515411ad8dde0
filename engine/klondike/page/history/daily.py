"""The daily deal, as the menu and the calendar show it."""

from ...history import daily
from ...history.entries import GameSummary, rules_named
from ...history.outcomes import by_latest_act
from ..cache import Cache
from ..jobs import Job, unmeasured
from ..messages.history import Calendar, DailyDate, DailyGame, Today
from ..messages.play import Command
from ..play.games import rules_of


def today(cache: Cache, request: Command) -> Job[Today]:
    date, yesterday = request["today"], daily.day_before(request["today"])
    days = yield from unmeasured(daily.days((yield from cache.history(request)), since=yesterday))
    return {"day": days.get(date, "new"), "isAwaited": yesterday in days and date not in days}


def calendar(cache: Cache, request: Command) -> Job[Calendar]:
    days = yield from unmeasured(daily.days((yield from cache.history(request))))
    return {
        "days": days,
        "streak": daily.streak(days, request["today"]),
        "bestStreak": daily.best_streak(days),
        "wholeMonths": daily.whole_months(days),
    }


def daily_game(cache: Cache, request: DailyDate) -> Job[DailyGame]:
    """The score plays no part in a daily deal."""
    date, rules, wants_win = request["date"], rules_of(request["rules"]), request.get("wantsWin")

    def is_wanted(game: GameSummary) -> bool:
        if wants_win:
            return (game.daily, game.status) == (date, "won")
        its = rules_named(game.rules)
        is_that_deal = (game.daily, its.draw, its.passes) == (date, rules.draw, rules.passes)
        return is_that_deal and game.began is not None

    if is_wanted(cache.session(request).summary):
        return {"key": None}
    history = yield from cache.history(request)
    games = (game for deal in history.daily_deals.get(date, ()) for game in history.games_of(deal))
    last = max(filter(is_wanted, games), key=by_latest_act, default=None)
    return {
        "key": last.key if last and last.moves and (wants_win or last.status != "won") else None
    }
