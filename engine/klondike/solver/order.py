"""The order in which the search tries its steps.

No verdict depends on it. The number of states does, and so do the difficulty levels. The daily
deal must never move, so it has an Order of its own, where a new field must be neutral.
"""

from typing import NamedTuple

from ..search.masks import ALL
from ..search.steps import StepBit, StepSet, card_bit
from .model import PAIR, Model, State

# One more than a talon can hold, so that a card which has gone by counts as far ahead.
_ROUND_THE_TALON = 25


class Order(NamedTuple):
    """How much each kind of step promises, and how the search moves from probe to probe."""

    turn_up: int
    turn_up_per_hidden_card: int
    empty_a_column: int
    home_from_column: int
    home_from_talon: int
    take_back_for_anchor: int
    take_back: int
    place_for_anchor: int
    place_per_hidden_card: int
    place: int
    cards_per_point_off: int
    """Of cards placed for no anchor, the low ones come first."""
    few_turnovers: int
    """With fewer left, a card that is passed over may be lost for good."""
    top_of_waste: int
    per_card_passed: int
    in_this_pass: int
    """Taking such a card makes for a shorter line."""
    choices_in_a_probe: int
    seed: int


QUICKEST = Order(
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


def ranked(order: Order, model: Model, state: State, steps: StepSet) -> list[tuple[int, StepBit]]:
    """The steps with their promise, least first."""
    up, anchors, home, talon = state
    depth = model.depth
    promises = []
    while steps:
        step = steps & -steps
        steps ^= step
        card = card_bit(step)
        if card & anchors and depth[card]:
            promise = order.turn_up + order.turn_up_per_hidden_card * depth[card]
        elif card & anchors:
            promise = order.empty_a_column
        elif step <= ALL:
            promise = order.home_from_column if card & up else order.home_from_talon
        elif card & home:
            promise = order.take_back_for_anchor if PAIR[card] >> 4 & anchors else order.take_back
        elif lands := PAIR[card] >> 4 & anchors:
            promise = order.place_for_anchor + order.place_per_hidden_card * depth[lands & -lands]
        else:
            promise = order.place - card.bit_length() // order.cards_per_point_off
        if card & talon.cards and talon.turnovers < order.few_turnovers:
            passed = (talon.order.index(card) - talon.waste + 1) % _ROUND_THE_TALON
            promise += order.top_of_waste + order.per_card_passed * passed
        elif card & talon.this_pass:
            promise += order.in_this_pass
        promises.append((promise, step))
    promises.sort()
    return promises
