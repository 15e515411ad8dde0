"""Winnable deals of a chosen difficulty. The levels follow the solver, and may move with it."""

from ..deals import random_deal_number
from ..rules import Rules, like_rules
from ..search.work import Work
from ..solver.model import Pruning
from ..solver.order import QUICKEST
from .difficulty import DifficultyMeter

METER = DifficultyMeter(QUICKEST, Pruning())
LEVELS = ("easy", "medium", "hard")

# By draw and passes, the wrong turns below which a deal is easy, medium and hard. Under each set
# of rules they split the deals into three parts of roughly like size.
_BOUNDS = {
    (1, None): (5, 60, 1500),
    (1, 3): (20, 100, 1500),
    (1, 1): (120, 350, 800),
    (3, None): (40, 200, 1500),
    (3, 3): (220, 500, 1000),
    (3, 1): (250, 500, 1000),
}


def wrong_turns_allowed(rules: Rules, level: str) -> range:
    """`level` is one of LEVELS, or "winnable" for any."""
    bounds = (0, *_BOUNDS[like_rules(rules)])
    if level not in LEVELS:
        return range(bounds[-1])
    return range(bounds[LEVELS.index(level)], bounds[LEVELS.index(level) + 1])


def winnable_deal(rules: Rules, level: str) -> Work[int]:
    return METER.first(iter(random_deal_number, None), rules, wrong_turns_allowed(rules, level))
