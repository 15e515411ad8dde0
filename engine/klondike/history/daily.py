"""The days of the daily deal: which were won or begun, and the streak. A date is YYYY-MM-DD."""

from typing import Literal, TypeAlias

from .history import History
from .statistics import outcomes

Day: TypeAlias = Literal["begun", "late", "won"]

_WORST_FIRST: tuple[Day, ...] = ("begun", "late", "won")


def days(history: History) -> dict[str, Day]:
    """Under any rules. A win is late if its date, where the player then was, is a later one."""
    found: dict[str, Day] = dict.fromkeys(history.daily_wins, "won")
    dailies = {summary.deal for summary in history.sessions if summary.daily}
    for deals in outcomes(history, among=dailies).values():
        for deal in deals:
            won_on = min(
                (summary.won_on or "" for summary in deal.tries if summary.wins), default=""
            )
            for date in {summary.daily for summary in deal.tries if summary.daily}:
                day: Day = "late" if won_on > date else "won"
                day = day if deal.result == "won" else "begun"
                found[date] = max(day, found.get(date, day), key=_WORST_FIRST.index)
    return found


def streak(played: dict[str, Day], today: str) -> int:
    """Days in a row won on time. It holds until today is over."""
    won = {_ordinal(date) for date, day in played.items() if day == "won"}
    last = _ordinal(today)
    # After a journey west, tomorrow's may be won already.
    while last + 1 in won:
        last += 1
    last -= last not in won
    return next(count for count in range(len(won) + 1) if last - count not in won)


def _ordinal(date: str) -> int:
    """The page's Python has no `datetime`. Years start in March here, so leap days come last."""
    year, month, day = map(int, date.split("-"))
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day
