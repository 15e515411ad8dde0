"""The Vegas balance: each deal's stake, counted once."""

from typing import NamedTuple

from ..scoring import VEGAS_WINNINGS
from .entries import UNDATED
from .history import History


class Carried(NamedTuple):
    """The balance as the game on the table sees it."""

    others: int
    deal: int | None
    """This deal's own stake, if it has been charged."""


def stakes(history: History, rules: str) -> dict[str, int]:
    """For each deal, its last stake since the last reset; but a won deal keeps its winnings."""
    dated = [(*f.stake, f.deal) for f in history.sessions if f.stake and f.rules == rules]
    lists = (results.deals for results in history.results if results.rules == rules)
    undated = [(UNDATED, stake, deal) for deals in lists for deal, _, _, stake in deals if stake]
    since = history.resets.get(rules, UNDATED)
    standing: dict[str, int] = {}
    for time, stake, deal in undated + sorted(dated):
        if time >= since and standing.get(deal) != VEGAS_WINNINGS:
            standing[deal] = stake
    return standing


def carried(history: History, rules: str, deal: str) -> Carried:
    standing = stakes(history, rules)
    own = standing.pop(deal, None)
    return Carried(sum(standing.values()), own)
