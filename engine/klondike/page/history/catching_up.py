"""No move waits for the history, so what the table needs from it follows a moment later."""

from typing import Any, TypedDict, cast

from ...errors import NotationError
from ...history.save import Balance
from ...history.session import Session
from ...history.under_way import to_leave, waiting_game
from ...search.work import Work
from ..jobs import Job
from ..request import Opaque, Request, Turn, stored_game


class News(TypedDict):
    """What the history means for the game named by `on`."""

    on: str
    latest: int
    balance: Balance | None
    leftAt: list[int]
    keys: list[str]
    """Of the games that were left at those times, and then of the one that is waiting."""
    daily: str | None


def look_up(request: Request) -> Job[News]:
    history = yield from request.history()
    save = request.save
    session, game = save.session, save.session.summary
    leaving = to_leave(history, save.caught_up, save.device.clock)
    waiting = waiting_game(history, game)
    games = [left for left, _ in leaving]
    games += [waiting] if waiting and all(waiting.deal != left.deal for left in games) else []
    return {
        "on": _name_of(session),
        "latest": history.latest,
        "balance": history.balance(game.deal, game.rules) if session.is_for_money else None,
        "leftAt": [time for _, time in leaving],
        "keys": [it.key for it in games],
        "daily": (yield from daily_date(session)),
    }


def catch_up(request: Request, news: News, games: list[Opaque]) -> Turn:
    """`games` are the entries that the news asks for. News of another game is passed over."""
    save, entries = request.take(), []
    session = save.session
    if news["on"] != _name_of(session):
        return request.turn(save)
    save.device.set_clock_forward(news["latest"])
    save.caught_up = max(save.caught_up, news["latest"])
    save.balance = Balance(**cast(Any, news["balance"])) if news["balance"] else None
    for game, time in zip(games, news["leftAt"], strict=False):
        try:
            left = save.seat(Session.of_entry(game))
        except NotationError:
            continue
        left.leave(time)
        entries += stored_game(left)
    if not save.back or save.back[0] == "waiting":
        waiting = games[len(news["leftAt"]) :]
        save.back = next((("waiting", it) for it in waiting if isinstance(it, dict)), None)
    if news["daily"]:
        session.note_daily(news["daily"])
    # A game that was finished as it was left has changed the balance.
    return {**request.turn(save, entries=entries), "isBehind": bool(entries)}


def _name_of(session: Session) -> str:
    return f"{session.summary.session_id} {session.summary.rules}"


def daily_date(session: Session) -> Work[str | None]:
    """Today's daily deal is the daily deal, however it was opened."""
    game, summary = session.game, session.summary
    if summary.daily or summary.origin == "random" or summary.borrowed:
        return None
    # It brings the solver, which the plain game need not wait for.
    from ...dealer.daily import is_daily_deal

    date = summary.won_on or session.device.today
    return date if (yield from is_daily_deal(game.deck, game.rules, date)) else None
