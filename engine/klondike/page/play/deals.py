"""The search for a deal that can be won."""

from itertools import count

from ...search.work import relayed
from ..cache import Cache
from ..jobs import Job
from ..messages.games import Find, Found
from .games import rules_of

_STATES_AT_HALFWAY = 10_000


def find(_: Cache, request: Find) -> Job[Found]:
    # They bring the solver, which start-up must not wait for.
    from ...dealer.daily import daily_deal
    from ...dealer.levels import winnable_deal

    rules = rules_of(request["rules"])
    found: Found
    if "daily" in request:
        search, found = daily_deal(rules, request["daily"]), {"daily": request["daily"]}
    else:
        search, found = winnable_deal(rules, request["level"]), {"level": request["level"]}
    # There is no telling how many deals it will take, so the bar only creeps towards its end.
    shares = (states / (states + _STATES_AT_HALFWAY) for states in count())
    found["number"] = str((yield from relayed(search, lambda _: next(shares))))
    return found
