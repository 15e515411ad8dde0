"""The days of the daily deal: which were won or begun, and the streak. A date is YYYY-MM-DD."""

import datetime
from collections import Counter
from typing import Literal, TypeAlias, get_args

from ..search.work import Work
from .history import History
from .stored import is_date

Day: TypeAlias = Literal["begun", "late", "won"]
"""The worst first."""


def days(history: History, since: str = "") -> Work[dict[str, Day]]:
    """Under any rules. A win is late if its date, where the player then was, is a later one."""
    found: dict[str, Day] = {date: "won" for date in history.undated_daily_wins if date >= since}
    for date, names in list(history.daily_deals.items()):
        if date < since:
            continue
        yield
        for deal in [it for name in names for it in history.outcomes_of(name)]:
            if any(game.daily == date for game in deal.games):
                won_on = min((game.won_on or "" for game in deal.games if game.wins), default="")
                day: Day = "begun" if deal.result != "won" else "late" if won_on > date else "won"
                found[date] = max(day, found.get(date, day), key=get_args(Day).index)
    return dict(sorted(found.items()))


def streak(played: dict[str, Day], today: str) -> int:
    """Days in a row won on time. It holds until today is over."""
    won = {ordinal(date) for date, day in played.items() if day == "won"}
    last = ordinal(today)
    # After a journey west, tomorrow's may be won already.
    while last + 1 in won:
        last += 1
    last -= last not in won
    return next(count for count in range(len(won) + 1) if last - count not in won)


def ordinal(date: str) -> int:
    return datetime.date.fromisoformat(date).toordinal()


def best_streak(played: dict[str, Day]) -> int:
    won = sorted(ordinal(date) for date, day in played.items() if day == "won")
    # Along a run of days, a day's number and its place in the list rise together.
    return max(Counter(day - at for at, day in enumerate(won)).values(), default=0)


def whole_months(played: dict[str, Day]) -> list[str]:
    """Those with every day won, on time or late."""
    won = Counter(date[:7] for date, day in played.items() if day != "begun")
    return [month for month, days in won.items() if not is_date(f"{month}-{days + 1:02}")]


def day_before(date: str) -> str:
    return datetime.date.fromordinal(ordinal(date) - 1).isoformat()
