"""Plans: short sequences of steps, with seen cards only, that end by turning up a card."""

from collections import deque
from typing import NamedTuple, TypeAlias

from ..search.masks import CardSet
from ..search.steps import ANY_STEP, StepBit, StepSet, steps_of
from ..search.work import Work
from ..solver.model import Model, State
from .knowledge import Knowledge

STATES_TO_COMPARE = 150
"""Once a plan is known, the search for others stops at so many states."""
STATES_TO_FIND = 4000
_STATES_WITH_FEW_DRAWS = 300
# A review makes millions of states here, and in a browser a pause costs as much as a state.
_STATES_BETWEEN_PAUSES = 64

Node: TypeAlias = tuple[State, StepBit, StepSet, tuple[StepBit, ...]]
"""A step not yet taken: the state before it, the step, what was allowed, and the steps so far."""


class Plan(NamedTuple):
    start: State
    steps: tuple[StepBit, ...]
    end: State


class Plans(NamedTuple):
    found: list[Plan]
    are_all: bool
    """Whether the search was exhaustive."""


def find_plans(knowledge: Knowledge, start: State) -> Work[Plans]:
    """Where all talon cards are always at hand, plans that take only those that they need."""
    if knowledge.model.talons.are_free:
        plans = yield from _search(
            knowledge.model_without_safe_talon_cards(),
            knowledge.covering,
            start,
            _STATES_WITH_FEW_DRAWS,
        )
        if plans.found or plans.are_all:
            return plans
    return (yield from _search(knowledge.model, knowledge.covering, start, STATES_TO_FIND))


def _search(model: Model, covering: CardSet, start: State, budget: int) -> Work[Plans]:
    found, unexplored = yield from find_turn_ups(model, covering, start, STATES_TO_COMPARE, budget)
    by_end: dict[tuple[int, int, int], Plan] = {}
    for state, step, allowed, path in found:
        end = model.after(state, step, allowed)[0]
        by_end.setdefault((end[1], end[2], end[3].key), Plan(start, (*path, step), end))
    return Plans(list(by_end.values()), are_all=not unexplored)


def find_turn_ups(
    model: Model, covering: CardSet, start: State, enough: int, budget: int
) -> Work[tuple[list[Node], deque[Node]]]:
    """The steps that move a `covering` card, nearest first, and the steps left unexplored.

    The search stops at `enough` states once it has found one, and at `budget` otherwise.
    """
    turn_ups = steps_of(covering)
    found: list[Node] = []
    untried: dict[tuple[int, int, int], int] = {}
    queue: deque[Node] = deque()
    state, allowed = start, ANY_STEP
    path: tuple[StepBit, ...] = ()
    while True:
        up, anchors, home, talon = state
        key = anchors, home, talon.key
        steps = untried.get(key)
        if steps is None:
            if not len(untried) % _STATES_BETWEEN_PAUSES:
                yield
            steps = model.steps(up, anchors, home, talon)
            # A free turn-up is never put off, so a plan that passed one would not be followed.
            if path and steps & turn_ups:
                steps &= turn_ups
        untried[key] = steps & ~allowed
        steps &= allowed
        while steps:
            step = steps & -steps
            steps ^= step
            (found if step & turn_ups else queue).append((state, step, allowed, path))
        if not queue or len(untried) >= (enough if found else budget):
            return found, queue
        state, step, allowed, path = queue.popleft()
        path += (step,)
        state, allowed = model.after(state, step, allowed)
