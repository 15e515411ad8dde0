"""How games count, as plainly as it can be put: one walk through all the player's acts."""

from dataclasses import dataclass
from typing import NamedTuple

WINNINGS = 208


class Act(NamedTuple):
    time: int
    deal: str
    order: int
    """Going on comes before an ending at the same time."""
    kind: str
    """One of "on" (going on), "end" (leaving, or becoming stuck) and "win"."""
    stake: int | None = None


@dataclass
class Deal:
    time: int
    result: str = "under way"
    is_lost_for_good: bool = False
    stake: int | None = None


def deals_after(acts):
    deals = {}
    for act in sorted(acts, key=lambda it: (it.time, it.kind != "on", *it[1:3], it.stake or 0)):
        deal = deals.setdefault(act.deal, Deal(act.time))
        if deal.result == "won" or (deal.is_lost_for_good and act.kind != "win"):
            continue
        if act.kind == "end" and deal.result == "lost":
            continue
        deal.time, deal.result = (
            act.time,
            {"on": "under way", "end": "lost", "win": "won"}[act.kind],
        )
        deal.stake = deal.stake if act.stake is None else act.stake
        for other in deals.values() if act.kind != "on" else ():
            other.is_lost_for_good |= other is not deal and other.result == "lost"
    return deals


def figures_of(deals):
    """Played, won, under way, the streak, the best streak and the balance."""
    results = [deal.result for _, deal in sorted(deals.items(), key=lambda it: (it[1].time, it[0]))]
    runs = "".join(it[0] for it in results if it != "under way").split("l")
    stakes = [deal.stake for deal in deals.values() if deal.stake is not None]
    counts = len(results), results.count("won"), results.count("under way")
    return (*counts, len(runs[-1]), max(map(len, runs)), sum(stakes) if stakes else None)
