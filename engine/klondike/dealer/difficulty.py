"""How hard a deal is: the wrong turns, or states that the search expands off the win it finds."""

from collections.abc import Iterator
from typing import NamedTuple

from ..deals import numbered_deck
from ..position import Position
from ..rules import Rules
from ..search.masks import CardSet
from ..search.steps import StepSet, step_of
from ..search.work import UNFINISHED, Work, at_most
from ..solver.line import winning_line
from ..solver.model import Model, Pruning
from ..solver.order import Order
from ..solver.search import find_win
from ..solver.talon import Talon

_LONGEST_LINE = 100
_STATES_AT_A_TIME = 20


class DifficultyMeter(NamedTuple):
    """All that a count of wrong turns depends on."""

    order: Order
    pruning: Pruning

    def wrong_turns(self, number: int, rules: Rules, most: int) -> Work[int | None]:
        """None if no win is found within about `most` wrong turns."""
        position = Position.dealt(numbered_deck(number), rules)
        model = _CountingModel(position, self.pruning)
        search = find_win(model, model.start, self.order)
        while model.states < most + _LONGEST_LINE:
            steps = yield from at_most(_STATES_AT_A_TIME, search)
            if steps is None:
                break
            if steps is not UNFINISHED:
                # The replay is the proof.
                winning_line(position, [step_of(step) for step in steps])
                return max(0, model.states - len(steps))
        return None

    def first(self, numbers: Iterator[int], rules: Rules, wanted: range) -> Work[int]:
        """The first of these deals whose wrong turns are as wanted."""
        while True:
            number = next(numbers)
            turns = yield from self.wrong_turns(number, rules, wanted.stop)
            if turns is not None and turns in wanted:
                return number


class _CountingModel(Model):
    states = 0

    def steps(self, up: CardSet, anchors: CardSet, home: CardSet, talon: Talon) -> StepSet:
        self.states += 1
        return super().steps(up, anchors, home, talon)
