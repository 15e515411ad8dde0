"""The daily deal, as the menu and the calendar show it."""

from ..history import daily, stored
from ..history.entries import GameSummary, rules_named
from ..history.outcomes import by_latest_act
from .cache import Cache
from .games import rules_of
from .jobs import Job, unmeasured
from .messages.history import Calendar, DailyDate, DailyGame, Today
from .messages.play import Command


def today(cache: Cache, request: Command) -> Today:
    """For the menu, so it rests on the save alone."""
    session = cache.session(request)
    days = session.standing.days_with(session.summary)
    return {
        "day": None if days is None else days.get(request["today"], "new"),
        "isAwaited": daily.is_awaited(days or {}, request["today"]),
    }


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
    session, date, rules = cache.session(request), request["date"], rules_of(request["rules"])
    on_table, waiting = session.summary, session.waiting and stored.from_json(session.waiting)
    wants_win = request.get("wantsWin")

    def is_wanted(game: GameSummary) -> bool:
        if wants_win:
            return (game.daily, game.status) == (date, "won")
        its = rules_named(game.rules)
        return (game.daily, its.draw, its.passes) == (date, rules.draw, rules.passes)

    if isinstance(waiting, GameSummary) and is_wanted(waiting):
        return {"key": waiting.key}
    if is_wanted(on_table):
        return {"key": None}
    history = yield from cache.history(request)
    games = (game for deal in history.daily_deals.get(date, ()) for game in history.games_of(deal))
    last = max(filter(is_wanted, games), key=by_latest_act, default=None)
    return {
        "key": last.key if last and last.moves and (wants_win or last.status != "won") else None
    }
