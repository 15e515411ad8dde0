"""The days of the daily deal: which were won or begun, and the streak. A date is YYYY-MM-DD."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias

from ..search.work import Work
from .entries import GameSummary
from .history import History

Day: TypeAlias = Literal["begun", "late", "won"]

_WORST_FIRST: tuple[Day, ...] = ("begun", "late", "won")

is_day = _WORST_FIRST.__contains__


def days(history: History, since: str = "") -> Work[dict[str, Day]]:
    """Under any rules."""
    found: dict[str, Day] = {date: "won" for date in history.undated_daily_wins if date >= since}
    for date, deals in list(history.daily_deals.items()):
        if date >= since:
            yield
            for deal in [it for name in deals for it in history.outcomes_of(name)]:
                if any(game.daily == date for game in deal.games):
                    note_day(found, date, deal.games, is_won=deal.result == "won")
    return dict(sorted(found.items()))


def note_day(
    found: dict[str, Day], date: str, games: Iterable[GameSummary], *, is_won: bool
) -> None:
    """A win is late if its date, where the player then was, is a later one."""
    won_on = min((game.won_on or "" for game in games if game.wins), default="")
    day: Day = "begun" if not is_won else "late" if won_on > date else "won"
    found[date] = max(day, found.get(date, day), key=_WORST_FIRST.index)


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
    """The page's Python has no `datetime`. Years start in March here, so leap days come last."""
    year, month, day = map(int, date.split("-"))
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day


def best_streak(played: dict[str, Day]) -> int:
    won = sorted(ordinal(date) for date, day in played.items() if day == "won")
    # Along a run of days, a day's number and its place in the list rise together.
    return max(Counter(day - at for at, day in enumerate(won)).values(), default=0)


def whole_months(played: dict[str, Day]) -> list[str]:
    """Those with every day won, on time or late."""
    won = Counter(date[:7] for date, day in played.items() if day != "begun")
    return [
        month
        for month, days in won.items()
        if days == ordinal(f"{month[:5]}{int(month[5:]) + 1}-01") - ordinal(f"{month}-01")
    ]


def is_awaited(played: dict[str, Day], today: str) -> bool:
    return today not in played and ordinal(today) - 1 in map(ordinal, played)


def month_before(date: str) -> str:
    year, month = divmod(12 * int(date[:4]) + int(date[5:7]) - 2, 12)
    return f"{year:04}-{month + 1:02}"
