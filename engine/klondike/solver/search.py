"""The search: short depth-first probes that share one table and one frontier.

A hard deal is mostly an unlucky early choice. So each probe is soon shelved, and the next starts
from another stage of the game. No step is ever dropped, so an empty frontier is a proof of loss.
"""

from typing import TypeAlias

from ..search.masks import ALL
from ..search.steps import ANY_STEP, TO_COLUMN, StepBit, StepSet
from ..search.work import Work
from ..shuffle import Shuffler
from .model import Model, State
from .order import QUICKEST, Order, ranked
from .relaxed import is_lost

Path: TypeAlias = "tuple[StepBit, Path] | None"
Node: TypeAlias = tuple[State, StepBit, StepSet, Path]
"""A step not yet taken: the state before it, the step, what that state allowed, and its path."""


def find_win(model: Model, start: State, order: Order = QUICKEST) -> Work[list[StepBit] | None]:
    """The steps of a win, or None if there is none. It yields before each state it expands."""
    after, steps_from = model.after, model.steps
    check_last_pass = model.pruning.relaxed_game
    # For each state seen, its steps that no way of reaching it has yet allowed.
    untried: dict[int, StepSet] = {}
    frontier = _Frontier(order.seed)
    stack: list[Node] = []
    state, allowed = start, ANY_STEP
    path: Path = None
    choices = order.choices_in_a_probe
    while True:
        up, anchors, home, talon = state
        if home == ALL:
            return unwound(path)
        key = (talon.key | anchors) << TO_COLUMN | home
        steps = untried.get(key)
        if steps is None or steps & allowed:
            yield
            if steps is None:
                steps = steps_from(up, anchors, home, talon)
                # On the last pass, most choices bury a card for good.
                if check_last_pass and not talon.turnovers and steps & steps - 1:
                    yield
                    steps = 0 if is_lost(model, state) else steps
            untried[key] = steps & ~allowed
            steps &= allowed
            if steps & steps - 1:
                choices -= 1
                stack += [
                    (state, step, allowed, path) for _, step in ranked(order, model, state, steps)
                ]
            elif steps:
                stack.append((state, steps, allowed, path))
        if not (stack and choices):
            stack, choices = frontier.exchange(stack), order.choices_in_a_probe
            if not stack:
                return None
        state, step, allowed, path = stack.pop()
        path = (step, path)
        state, allowed = after(state, step, allowed)


class _Frontier:
    """Shelved steps, by how many cards their game has turned up."""

    def __init__(self, seed: int) -> None:
        self._shelves: dict[int, list[Node]] = {}
        self._shuffler = Shuffler(seed)

    def exchange(self, shelved: list[Node]) -> list[Node]:
        """Shelve what is left of a probe, and return the start of the next, if there is one."""
        for node in shelved:
            up, _, home, talon = node[0]
            self._shelves.setdefault((up | home | talon.cards).bit_count(), []).append(node)
        if not self._shelves:
            return []
        word = self._shuffler.next_word()
        stage = sorted(self._shelves)[word % len(self._shelves)]
        shelf = self._shelves[stage]
        at = (word >> 32) % len(shelf)
        shelf[at], shelf[-1] = shelf[-1], shelf[at]
        if len(shelf) == 1:
            del self._shelves[stage]
        return [shelf.pop()]


def unwound(path: Path) -> list[StepBit]:
    steps = []
    while path:
        step, path = path
        steps.append(step)
    return steps[::-1]
