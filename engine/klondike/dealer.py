"""Deals that are proved winnable: of a chosen difficulty, or for a date."""

from collections.abc import Generator, Iterator
from itertools import count

from .deals import MAX_DEAL, numbered_deck, random_deal_number
from .position import Position
from .rules import Rules
from .shuffle import Shuffler
from .solver.line import winning_line
from .solver.model import Model, Pruning, step_of
from .solver.search import find_win
from .solver.talon import Talon
from .work import at_most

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
_LONGEST_LINE = 100


def wrong_turns_allowed(rules: Rules, level: str | None = None) -> range:
    """Wrong turns are the states that the solver expands off the winning line that it finds."""
    passes = {1: 1, 2: 3, 3: 3, 4: 3}.get(rules.passes or 0)
    bounds = (0, *_BOUNDS[rules.draw, passes])
    if level is None:
        return range(bounds[-1])
    return range(bounds[LEVELS.index(level)], bounds[LEVELS.index(level) + 1])


class _CountingModel(Model):
    states = 0

    def steps(self, up: int, anchors: int, home: int, talon: Talon) -> int:
        self.states += 1
        return super().steps(up, anchors, home, talon)


def wrong_turns(number: int, rules: Rules, most: int) -> Generator[None, None, int | None]:
    """How hard a deal is; None if no win is found within about `most` wrong turns."""
    position = Position.dealt(numbered_deck(number), rules)
    model = _CountingModel(position, Pruning())
    search = find_win(model, model.start)
    while model.states < most + _LONGEST_LINE:
        if result := (yield from at_most(20, search)):
            if result[0] is None:
                break
            # The replay is the proof.
            winning_line(position, [step_of(step) for step in result[0]])
            return max(0, model.states - len(result[0]))
    return None


def winnable_deal(rules: Rules, level: str | None = None) -> Generator[None, None, int]:
    numbers = (random_deal_number() for _ in count())
    return _first(numbers, rules, wrong_turns_allowed(rules, level))


def daily_deal(rules: Rules, date: str) -> Generator[None, None, int]:
    """The same for everyone who asks for this date, as YYYY-MM-DD, and this draw and passes."""
    chance = Shuffler(int(date.replace("-", "")) << 32 | (rules.passes or 0) << 2 | rules.draw)
    numbers = (chance.below(MAX_DEAL) + 1 for _ in count())
    return _first(numbers, rules, wrong_turns_allowed(rules))


def _first(numbers: Iterator[int], rules: Rules, wanted: range) -> Generator[None, None, int]:
    while True:
        number = next(numbers)
        turns = yield from wrong_turns(number, rules, wanted.stop)
        if turns is not None and turns in wanted:
            return number
