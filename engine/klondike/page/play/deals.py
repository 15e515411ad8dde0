"""The search for a deal that can be won."""

from itertools import count

from ...history.entries import Level
from ...search.work import relayed
from ..jobs import Job
from ..messages.games import Found, RuleSettings
from ..request import Request
from .games import rules_of

_STATES_AT_HALFWAY = 10_000


def find(
    request: Request, rules: RuleSettings, level: Level = "winnable", daily: str = ""
) -> Job[Found]:
    """That of a date, or a new one of some level."""
    # They bring the solver, which start-up must not wait for.
    from ...dealer.daily import daily_deal
    from ...dealer.levels import winnable_deal

    found: Found
    if daily:
        search, found = daily_deal(rules_of(rules), daily), {"daily": daily}
    else:
        search, found = winnable_deal(rules_of(rules), level), {"level": level}
    # There is no telling how many deals it will take, so the bar only creeps towards its end.
    shares = (states / (states + _STATES_AT_HALFWAY) for states in count())
    found["number"] = str((yield from relayed(search, lambda _: next(shares))))
    return found
