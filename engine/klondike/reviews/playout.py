"""A quick stand-in for the hints, which plays a game out in the solver's model.

It is given every card, but chooses by those that are face up, as the hints do.
"""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeAlias

from ..hints.weights import WEIGHTS
from ..position import Position
from ..search import masks
from ..search.masks import ALL, CardSet
from ..search.steps import ANY_STEP, TO_COLUMN, StepBit, StepSet, card_bit
from ..search.work import Work, at_most
from ..solver.model import Model, Pruning, State
from ..solver.search import find_win
from ..solver.talon import Talon, Talons

# The rule left out would put off turning up a card.
_PRUNING = Pruning(use_what_moved=False, loose_game=False)
_STATES_TO_COMPARE = {1: 8, 3: 30}
_STATES_TO_FIND = {1: 100, 3: 250}
_STATES_TO_FINISH = 600
_PER_STEP = 90
_MOST_REMEMBERED = 20_000


_Node: TypeAlias = tuple[State, StepBit, StepSet, int]
"""A step not yet taken: the state before it, the step, what was allowed, and the plan's length."""


class Ending(NamedTuple):
    is_won: bool
    stranded: CardSet
    """The cards that were left lying on face-down cards."""


class _Plan(NamedTuple):
    """All but the depth of its column, which is what differs from game to game."""

    promise: int
    before: State
    last: StepBit


class Playouts:
    """It remembers plans and endings, which make it faster, never different."""

    def __init__(self) -> None:
        self._plans: dict[Hashable, list[_Plan]] = {}
        self._endings: dict[Hashable, Ending] = {}
        self._talons: tuple[Hashable, Talons] | None = None

    def play(self, position: Position) -> Work[Ending]:
        if len(self._plans) + len(self._endings) > _MOST_REMEMBERED:
            self._plans.clear()
            self._endings.clear()
        model = Model(position, _PRUNING, self._talons_of(position))
        hiding = sum(card for card, depth in model.depth.items() if depth)
        state = model.start
        if not model.talons.are_unlimited:
            state = _first_pass(model, hiding, position.undrawn)
        key = position.rules, position.down, _key(state)
        if key not in self._endings:
            ending = yield from self._play_on(model, hiding, state, position.rules.draw)
            self._endings[key] = ending
        return self._endings[key]

    def _talons_of(self, position: Position) -> Talons:
        """Once the stock has been seen, all guesses share one talon."""
        key = position.rules, position.talon, position.waste, position.turnovers
        if self._talons is None or self._talons[0] != key:
            self._talons = key, Talons(position)
        return self._talons[1]

    def _play_on(self, model: Model, hiding: CardSet, state: State, draw: int) -> Work[Ending]:
        per_hidden_card = _PER_STEP if draw == 1 else WEIGHTS["depth"]
        while covering := state[1] & hiding:
            if step := _free_step(model, state, covering):
                state = model.after(state, step, ANY_STEP)[0]
                continue
            key = draw, covering, _key(state)
            plans = self._plans.get(key)
            if plans is None:
                yield
                plans = self._plans[key] = _find_plans(model, state, covering, draw)
            if not plans:
                return Ending(False, covering)
            _, state, step = max(
                plans,
                key=lambda p: p.promise + per_hidden_card * model.depth.get(card_bit(p.last), 0),
            )
            state = model.after(state, step, ANY_STEP)[0]
        if model.talons.are_free:
            return Ending(True, 0)
        finish = yield from at_most(_STATES_TO_FINISH, find_win(model, state))
        return Ending(isinstance(finish, list), 0)


def _key(state: State) -> Hashable:
    up, anchors, home, talon = state
    return up, anchors, home, talon.key, talon.order


def _free_step(model: Model, state: State, covering: CardSet) -> StepBit:
    """A safe card going home, or else the turn-up of the deepest column that takes one step."""
    up, anchors, home, talon = state
    needed, safe, _ = model.foundations(home)
    opened = masks.open_cards(up, anchors)
    if ready := needed & safe & (up & opened | talon.free):
        return ready & -ready
    to_column = masks.placeable(up, anchors, opened) & covering
    if not (free := to_column | needed & opened & covering):
        return 0
    card = max((1 << card for card in masks.cards_in(free)), key=model.depth.__getitem__)
    return card << TO_COLUMN if card & to_column else card


def _first_pass(model: Model, hiding: CardSet, undrawn: int) -> State:
    """With few passes, the stock's order is no help until it is seen: play whatever fits."""
    state = model.start
    while undrawn:
        up, anchors, home, talon = state
        top = talon.order[talon.waste - 1] if talon.waste else 0
        room = masks.placeable(up, anchors, masks.open_cards(up, anchors))
        step = _free_step(model, state, anchors & hiding)
        if step := step or top & masks.next_for_home(home) or (top & room) << TO_COLUMN:
            state = model.after(state, step, ANY_STEP)[0]
        else:
            talon = model.talons.after_a_draw(talon)
            state, undrawn = (
                (up, anchors, home, talon),
                min(undrawn, len(talon.order) - talon.waste),
            )
    return state


def _find_plans(model: Model, start: State, covering: CardSet, draw: int) -> list[_Plan]:
    """Breadth first, as the hints' planner, but with a far smaller budget."""
    turn_ups = covering | covering << TO_COLUMN
    plans: list[_Plan] = []
    untried: dict[tuple[int, int, int], int] = {}
    queue: deque[_Node] = deque()
    state, allowed, length = start, ANY_STEP, 0
    enough = _STATES_TO_COMPARE[draw]
    while True:
        up, anchors, home, talon = state
        key = anchors, home, talon.key
        steps = untried.get(key)
        if steps is None:
            steps = model.steps(up, anchors, home, talon)
        untried[key] = steps & ~allowed
        steps &= allowed
        steps = steps & turn_ups or steps
        while steps:
            step = steps & -steps
            steps ^= step
            if step & turn_ups:
                promise = _promise(model, start, state, step, covering) if draw == 3 else 0
                promise -= _PER_STEP * length + _price_of_draws(start[3], talon, draw)
                plans.append(_Plan(promise, state, step))
            else:
                queue.append((state, step, allowed, length + 1))
        if not queue or (plans and len(untried) >= enough):
            return plans
        if len(untried) >= _STATES_TO_FIND[draw]:
            return _best_in_sight(start, queue)
        state, step, allowed, length = queue.popleft()
        state, allowed = model.after(state, step, allowed)


def _best_in_sight(start: State, nodes: Iterable[_Node]) -> list[_Plan]:
    """With no plan found, the way that leaves the columns tidiest. It must use the talon."""
    onward = [
        _Plan(state[2].bit_count() - state[0].bit_count() + (step <= ALL), state, step)
        for state, step, _, _ in nodes
        if state[3].cards != start[3].cards
    ]
    return [max(onward, key=lambda plan: plan.promise)] if onward else []


def _price_of_draws(before: Talon, after: Talon, draw: int) -> int:
    if before.turnovers > len(before.order):
        return 0
    passed = (before.turnovers - after.turnovers) * len(before.order) + after.waste - before.waste
    return passed * (60 if draw == 1 else 5)


def _promise(model: Model, start: State, before: State, turn_up: StepBit, covering: CardSet) -> int:
    """The weightiest of the features by which the hints finder a plan in draw three."""
    up, anchors, home, talon = before
    card, goes_home = card_bit(turn_up), turn_up <= ALL
    up, home = (up ^ card, home | card) if goes_home else (up, home)
    opened = masks.open_cards(up, anchors ^ card)
    room = opened >> 4 | masks.placeable(before[0], anchors, 0)
    needed = masks.next_for_home(home)
    playable = talon.reach & (room | needed)
    two_deep = talon.reach
    for taken in masks.cards_in(playable):
        two_deep |= model.talons.without(talon, 1 << taken).reach
    laid = up & ~anchors & ~(start[0] ^ start[1])
    displaced = masks.pairs_of(laid) & ~room & ~talon.cards & ~home & (covering | ~up)
    return (
        WEIGHTS["goes_home"] * goes_home
        + WEIGHTS["anchors_displaced"] * displaced.bit_count()
        + WEIGHTS["home"] * home.bit_count()
        + WEIGHTS["talon"] * talon.cards.bit_count()
        + WEIGHTS["talon_in_reach"] * talon.reach.bit_count()
        + WEIGHTS["talon_two_deep"] * two_deep.bit_count()
        + WEIGHTS["talon_playable"] * playable.bit_count()
        + WEIGHTS["talon_none_playable"] * (not playable)
        + WEIGHTS["anchors_free"] * (covering & ~card & (room | needed & opened)).bit_count()
        + WEIGHTS["next_covered"] * (needed & up & ~opened).bit_count()
    )
