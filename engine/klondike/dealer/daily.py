"""The daily deal: the first of a date's deal numbers that the solver wins within a budget.

The order, the pruning rules and the budgets are fixed here, but the search is the live solver's.
A change to how many states it expands can change a date's deal. Only the tests guard against that:
they always check tests/data/daily.tsv, and with --full also tests/data/daily-two-years.tsv.
"""

from collections.abc import Iterator
from itertools import count, islice

from ..deals import MAX_DEAL, Deck, first_number_of
from ..rules import Rules, like_rules
from ..search.work import Work
from ..shuffle import Shuffler
from ..solver.model import Pruning
from ..solver.order import Order
from .difficulty import DifficultyMeter

_ORDER = Order(
    turn_up=100,
    turn_up_per_hidden_card=10,
    empty_a_column=5,
    home_from_column=50,
    home_from_talon=90,
    take_back_for_anchor=-10,
    take_back=-30,
    place_for_anchor=70,
    place_per_hidden_card=2,
    place=10,
    cards_per_point_off=3,
    few_turnovers=3,
    top_of_waste=80,
    per_card_passed=-30,
    in_this_pass=20,
    choices_in_a_probe=35,
    seed=0,
)
# A pruning rule that is not named here stays off.
_RULES = (
    "safe_cards",
    "safe_talon_cards",
    "spares",
    "no_reversal",
    "use_what_moved",
    "use_what_was_placed",
    "relaxed_game",
)
_METER = DifficultyMeter(_ORDER, Pruning(*(rule in _RULES for rule in Pruning._fields)))
# In two years of daily deals under every set of rules, the latest was the 306th.
_MOST_NUMBERS = 600
_MOST_WRONG_TURNS = {
    (1, None): 1500,
    (1, 3): 1500,
    (1, 1): 800,
    (3, None): 1500,
    (3, 3): 1000,
    (3, 1): 1000,
}


def daily_deal(rules: Rules, date: str) -> Work[int]:
    """The same for everyone who asks for this date, as YYYY-MM-DD, and this draw and passes."""
    return _METER.first(_numbers(rules, date), rules, range(_MOST_WRONG_TURNS[like_rules(rules)]))


def is_daily_deal(deck: Deck, rules: Rules, date: str) -> Work[bool]:
    """The search is made only for a deck that is among the date's first numbers."""
    number = first_number_of(deck, islice(_numbers(rules, date), _MOST_NUMBERS))
    return number is not None and number == (yield from daily_deal(rules, date))


def _numbers(rules: Rules, date: str) -> Iterator[int]:
    shuffler = Shuffler(int(date.replace("-", "")) << 32 | (rules.passes or 0) << 2 | rules.draw)
    return (shuffler.below(MAX_DEAL) + 1 for _ in count())
