"""The search for a deal that can be won."""

from itertools import count

from ...history.entries import Level
from ...search.work import relayed
from ..jobs import Job
from ..request import Request
from .games import RuleSettings, rules_of

_STATES_AT_HALFWAY = 10_000


def find(
    request: Request, rules: RuleSettings, level: Level = "winnable", daily: str = ""
) -> Job[str]:
    """The number of a date's deal, or of a new one of some level."""
    # They bring the solver, which start-up must not wait for.
    from ...dealer.daily import daily_deal
    from ...dealer.levels import winnable_deal

    wanted = rules_of(rules)
    search = daily_deal(wanted, daily) if daily else winnable_deal(wanted, level)
    # There is no telling how many deals it will take, so the bar only creeps towards its end.
    shares = (states / (states + _STATES_AT_HALFWAY) for states in count())
    return str((yield from relayed(search, lambda _: next(shares))))
