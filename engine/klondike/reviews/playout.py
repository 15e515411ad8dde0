"""A quick stand-in for the hints, which plays a game out in the solver's model.

It is given every card, but chooses by those that are face up, as the hints do.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from ..hints.evaluation import end_features, weighted
from ..hints.knowledge import FIRST_BLANK
from ..hints.planner import Node, find_turn_ups
from ..hints.weights import WEIGHTS
from ..position import Position
from ..search import masks
from ..search.masks import ALL, CardSet
from ..search.steps import ANY_STEP, TO_COLUMN, StepBit, card_bit, possible_steps, steps_of
from ..search.work import Work, at_most, finished
from ..solver.model import Model, Pruning, State
from ..solver.search import find_win
from ..solver.talon import Talon, Talons, UnorderedTalons

# The rule left out would put off turning up a card.
_PRUNING = Pruning(use_what_moved=False, relaxed_game=False)
_STATES_TO_COMPARE = {1: 8, 3: 30}
_STATES_TO_FIND = {1: 100, 3: 250}
_STATES_TO_FINISH = 600
_PER_STEP = 90
_MOST_REMEMBERED = 20_000


class _Plan(NamedTuple):
    """All but the depth of its column, which is what differs from game to game."""

    value: int
    before: State
    last: StepBit


class Playouts:
    """It remembers plans and outcomes, which make it faster, never different."""

    def __init__(self) -> None:
        self._plans: dict[Hashable, list[_Plan]] = {}
        self._outcomes: dict[Hashable, bool] = {}
        self._talons: tuple[Hashable, Talons] | None = None

    def play(self, position: Position) -> Work[bool]:
        """Whether the game is won."""
        if len(self._plans) + len(self._outcomes) > _MOST_REMEMBERED:
            self._plans.clear()
            self._outcomes.clear()
        model = Model(position, _PRUNING, self._talons_of(position))
        hiding = sum(card for card, depth in model.depth.items() if depth)
        state = model.start
        if not model.talons.are_unlimited:
            state = _first_pass(model, hiding, position.undrawn)
        key = position.rules, position.down, _key(state)
        if key not in self._outcomes:
            outcome = yield from self._play_on(model, hiding, state, position.rules.draw)
            self._outcomes[key] = outcome
        return self._outcomes[key]

    def _talons_of(self, position: Position) -> Talons:
        """Once the stock has been seen, all guesses share one talon."""
        key = position.rules, position.talon, position.waste, position.turnovers
        if self._talons is None or self._talons[0] != key:
            is_at_hand = position.passes_suffice and position.rules.draw == 1
            self._talons = key, (UnorderedTalons if is_at_hand else Talons)(position)
        return self._talons[1]

    def _play_on(self, model: Model, hiding: CardSet, state: State, draw: int) -> Work[bool]:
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
                return False
            _, state, step = max(
                plans,
                key=lambda p: p.value + per_hidden_card * model.depth.get(card_bit(p.last), 0),
            )
            state = model.after(state, step, ANY_STEP)[0]
        if model.talons.are_free:
            return True
        finish = yield from at_most(_STATES_TO_FINISH, find_win(model, state))
        return isinstance(finish, list)


def _key(state: State) -> Hashable:
    up, anchors, home, talon = state
    return up, anchors, home, talon.key, talon.order


def _free_step(model: Model, state: State, covering: CardSet) -> StepBit:
    """A safe card going home, or else the turn-up of the deepest column that takes one step."""
    up, anchors, home, talon = state
    _, safe, _ = model.foundations(home)
    possible = possible_steps(up, anchors, home)
    if ready := possible & safe & (up | talon.free):
        return ready & -ready
    to_column = possible >> TO_COLUMN & covering
    if not (free := to_column | possible & covering):
        return 0
    card = max((1 << card for card in masks.cards_in(free)), key=model.depth.__getitem__)
    return card << TO_COLUMN if card & to_column else card


def _first_pass(model: Model, hiding: CardSet, undrawn: int) -> State:
    """With few passes, the stock's order is no help until it is seen: play whatever fits."""
    state = model.start
    while undrawn:
        up, anchors, home, talon = state
        top = talon.order[talon.waste - 1] if talon.waste else 0
        fitting = possible_steps(up, anchors, home) & steps_of(top)
        if step := _free_step(model, state, anchors & hiding) or fitting & -fitting:
            state = model.after(state, step, ANY_STEP)[0]
        else:
            talon = model.talons.after_a_draw(talon)
            state, undrawn = (
                (up, anchors, home, talon),
                min(undrawn, len(talon.order) - talon.waste),
            )
    return state


def _find_plans(model: Model, start: State, covering: CardSet, draw: int) -> list[_Plan]:
    """The hints' planner, with a far smaller budget."""
    search = find_turn_ups(model, covering, start, _STATES_TO_COMPARE[draw], _STATES_TO_FIND[draw])
    found, unexplored = finished(search)
    plans, is_weighed = [], draw == 3 and len(found) > 1
    for state, step, _, path in found:
        value = _end_value(model, start, state, step, covering) if is_weighed else 0
        value -= _PER_STEP * len(path) + _price_of_draws(start[3], state[3], draw)
        plans.append(_Plan(value, state, step))
    return plans or _best_in_sight(start, unexplored)


def _best_in_sight(start: State, nodes: Iterable[Node]) -> list[_Plan]:
    """With no plan found, the way that best clears the columns. It must use the talon."""
    onward = [
        _Plan(state[2].bit_count() - state[0].bit_count() + (step <= ALL), state, step)
        for state, step, _, _ in nodes
        if state[3].cards != start[3].cards
    ]
    return [max(onward, key=lambda plan: plan.value)] if onward else []


def _price_of_draws(before: Talon, after: Talon, draw: int) -> int:
    if before.turnovers > len(before.order):
        return 0
    passed = (before.turnovers - after.turnovers) * len(before.order) + after.waste - before.waste
    return passed * (60 if draw == 1 else 5)


def _end_value(model: Model, start: State, before: State, last: StepBit, covering: CardSet) -> int:
    """The hints' value of a plan's end, by its weightiest features, with the new card a blank."""
    up, anchors, home, talon = before
    card, blank = card_bit(last), 1 << FIRST_BLANK
    unseen = ALL & ~(up | home | talon.cards)
    up, home = (up ^ card, home | card) if last <= ALL else (up, home)
    end = up | blank, anchors ^ card | blank, home, talon
    return weighted(end_features(model, start, end, card, covering ^ card, unseen))
