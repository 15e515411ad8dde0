"""An exact solver that sees every card. docs/solver.md explains it."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum

from ..game import Game, positions_of
from ..moves import Move
from ..position import Position
from ..search.steps import StepBit, step_of
from ..search.work import UNFINISHED, Work, at_most
from .beam import Beam
from .line import winning_line
from .model import Model, Pruning
from .relaxed import proves_loss
from .search import find_win
from .shorten import Shortener

MOST_STATES = 2_000_000
"""A search remembers every state, so this is what bounds its memory."""

# Most deals are won by then, and most proofs by cases are done within so many.
_STATES_BEFORE_CASES = 300
_STATES_FOR_CASES = 500
_STATES_AT_A_TIME = 20
# Each beam starts from the line of the one before.
_SHARES_FOR_BEAMS = (0.03, 0.12, 0.8)


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the moves that win if there are any, and how many states it took."""

    verdict: Verdict
    line: tuple[Move, ...]
    states: int


def solve(game: Game, max_states: int = 100_000, *, shortest: bool = False) -> Solution:
    """Whether `game` can be won from where it stands, with every card known.

    With `shortest`, the rest of the budget goes on a shorter line, which may not be the shortest.
    """
    if type(max_states) is not int or max_states < 0:
        raise ValueError(f"max_states must be a whole number, not {max_states!r}.")
    search = Search(positions_of(game)[-1])
    search.advance(max_states)
    if shortest:
        search.look_for_shorter(max_states - search.states)
        search.advance(max_states - search.states)
    return search.solution()


class Search:
    """A search that its caller drives: it goes on only in `advance`, and can simply be dropped."""

    def __init__(
        self, position: Position, pruning: Pruning | None = None, *, shorten: bool = True
    ) -> None:
        self.states = 0
        self._position = position
        self._found = _Found()
        self._work = _decide(position, pruning or Pruning(), self._found, shorten)
        # Each yield asks leave for one more state, so what is free happens before the first.
        self.is_over = next(self._work, True) is True

    def advance(self, states: int) -> None:
        """Expand up to so many more states."""
        for _ in range(0 if self.is_over else min(states, MOST_STATES - self.states)):
            self.states += 1
            if next(self._work, True):
                self.is_over = True
                return
        self.is_over |= self.states == MOST_STATES

    def run(self, states: int) -> Generator[int, None, None]:
        """As `advance`, but pausing often, to yield the states spent."""
        for spent in range(0, states, _STATES_AT_A_TIME):
            if self.is_over:
                return
            yield spent
            self.advance(min(_STATES_AT_A_TIME, states - spent))

    def look_for_shorter(self, states: int) -> None:
        """If a win has been found, let `advance` go on, for about so many states."""
        if self.verdict is Verdict.WINNABLE:
            states = min(states, MOST_STATES - self.states)
            self._work = _shorter(self._position, self._found, states)
            self.is_over = next(self._work, True) is True

    @property
    def verdict(self) -> Verdict:
        return self._found.verdict

    def solution(self) -> Solution:
        """What is known so far. A line is replayed by the plain rules before it is given out."""
        if self.verdict is not Verdict.WINNABLE:
            return Solution(self.verdict, (), self.states)
        return Solution(self.verdict, _line(self._position, self._found.steps), self.states)


class _Found:
    """Kept apart from Search, so that no cycle holds a dropped search in memory."""

    def __init__(self) -> None:
        self.verdict = Verdict.UNKNOWN
        self.steps: list[StepBit] = []


def _decide(position: Position, pruning: Pruning, found: _Found, shorten: bool) -> Work[None]:
    model = Model(position, pruning)
    steps = yield from _search(model)
    if steps is None:
        found.verdict = Verdict.UNWINNABLE
        return
    found.verdict, found.steps = Verdict.WINNABLE, steps
    if shorten:
        yield from Shortener(model, position).improve(steps)


def _shorter(position: Position, found: _Found, states: int) -> Work[None]:
    beam = Beam(Model(position, Pruning()), position)
    for share in _SHARES_FOR_BEAMS:
        moves = len(_line(position, found.steps))
        steps = yield from beam.search(found.steps, max(1, int(share * states / (moves + 1))))
        # The beam does not count the hops between twins.
        if len(_line(position, steps)) < moves:
            found.steps = steps


def _line(position: Position, steps: list[StepBit]) -> tuple[Move, ...]:
    return winning_line(position, [step_of(bit) for bit in steps])


def _search(model: Model) -> Work[list[StepBit] | None]:
    probes = find_win(model, model.start)
    early = yield from at_most(_STATES_BEFORE_CASES, probes)
    if early is not UNFINISHED:
        return early
    budget = _STATES_FOR_CASES if model.pruning.relaxed_game else 0
    if (yield from at_most(budget, proves_loss(model))) is True:
        return None
    return (yield from probes)
