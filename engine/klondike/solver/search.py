"""The search: short depth-first probes that share one table and one frontier.

A hard deal is mostly an unlucky early choice. So each probe is soon shelved, and the next starts
from another stage of the game. No step is ever dropped, so an empty frontier is a proof of loss.
"""

from collections.abc import Generator
from typing import TypeAlias

from ..masks import ALL
from ..shuffle import Shuffler
from .loose import is_lost
from .model import ANY_STEP, COLUMN, PAIR, Model, State

Path: TypeAlias = "tuple[int, Path] | None"
Node: TypeAlias = tuple[State, int, int, Path]
"""A step not yet taken: the state before it, the step, what that state allowed, and its path."""

_CHOICES_IN_A_PROBE = 35
_FEW_TURNOVERS = 3


def find_win(model: Model, start: State) -> Generator[None, None, list[int] | None]:
    """The steps of a win, or None if there is none. It yields before each state it expands."""
    after, steps_from = model.after, model.steps
    check_last_pass = model.pruning.loose_game
    # For each state seen, its steps that no way of reaching it has yet allowed.
    untried: dict[int, int] = {}
    frontier = _Frontier()
    stack: list[Node] = []
    state, allowed = start, ANY_STEP
    path: Path = None
    choices = _CHOICES_IN_A_PROBE
    while True:
        up, anchors, home, talon = state
        if home == ALL:
            return _unwound(path)
        key = (talon.key | anchors) << COLUMN | home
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
                stack += [(state, step, allowed, path) for _, step in _ranked(model, state, steps)]
            elif steps:
                stack.append((state, steps, allowed, path))
        if not (stack and choices):
            stack, choices = frontier.exchange(stack), _CHOICES_IN_A_PROBE
            if not stack:
                return None
        state, step, allowed, path = stack.pop()
        path = (step, path)
        state, allowed = after(state, step, allowed)


def _ranked(model: Model, state: State, steps: int) -> list[tuple[int, int]]:
    """The steps with their promise, least first. The order affects only speed."""
    up, anchors, home, talon = state
    depth = model.depth
    ranked = []
    while steps:
        step = steps & -steps
        steps ^= step
        card = step if step <= ALL else step >> COLUMN
        if card & anchors:
            promise = 100 + 10 * depth[card] if depth[card] else 5
        elif step <= ALL:
            promise = 50 if card & up else 90
        elif card & home:
            promise = -10 if PAIR[card] >> 4 & anchors else -30
        elif lands := PAIR[card] >> 4 & anchors:
            promise = 70 + 2 * depth[lands & -lands]
        else:
            promise = 10 - card.bit_length() // 3
        if card & talon.cards and talon.turnovers < _FEW_TURNOVERS:
            # Every card passed over may be lost for good.
            promise += 80 - 30 * ((talon.order.index(card) - talon.waste + 1) % 25)
        elif card & talon.this_pass:
            # It makes for a shorter line.
            promise += 20
        ranked.append((promise, step))
    ranked.sort()
    return ranked


class _Frontier:
    """Shelved steps, by how many cards their game has turned up."""

    def __init__(self) -> None:
        self._shelves: dict[int, list[Node]] = {}
        self._chance = Shuffler(0)

    def exchange(self, shelved: list[Node]) -> list[Node]:
        """Shelve what is left of a probe, and return the start of the next, if there is one."""
        for node in shelved:
            up, _, home, talon = node[0]
            self._shelves.setdefault((up | home | talon.cards).bit_count(), []).append(node)
        if not self._shelves:
            return []
        word = self._chance.next_word()
        stage = sorted(self._shelves)[word % len(self._shelves)]
        shelf = self._shelves[stage]
        at = (word >> 32) % len(shelf)
        shelf[at], shelf[-1] = shelf[-1], shelf[at]
        if len(shelf) == 1:
            del self._shelves[stage]
        return [shelf.pop()]


def _unwound(path: Path) -> list[int]:
    steps = []
    while path:
        step, path = path
        steps.append(step)
    return steps[::-1]
