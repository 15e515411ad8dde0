"""Chooses what to do next, from a position without its unseen cards. docs/hints.md explains it."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from ..assists import is_safe, quickest_finish
from ..cards import ACE, RANK, Card
from ..moves import DRAW, HOME, WASTE
from ..plain import has_place
from ..position import Position
from ..search import masks
from ..search.steps import TO_COLUMN, Step, moves_for, step_of
from ..search.work import Memo, Work, at_most
from ..solver.model import State
from ..solver.search import find_win
from ..stuck import ways_to_progress
from .dead_end import none_can_turn_up
from .evaluation import cost_of_draws, value
from .knowledge import Knowledge
from .pace import harmless_step
from .planner import STATES_TO_FIND, Plan, Plans, find_plans
from .sampling import sampled


class Aim(Enum):
    SAFE = auto()
    TURN_UP = auto()
    SEE_STOCK = auto()
    USE_WASTE = auto()
    WIN = auto()
    IN_PASSING = auto()
    """A waste card that would otherwise have to come round again."""
    LOST = auto()
    """The cards seen prove that the game cannot be won."""
    BEST_IN_SIGHT = auto()


class Choice(NamedTuple):
    aim: Aim
    steps: tuple[Step, ...]
    """What is to be played, in order. With none, the hint is to draw."""


def choose(seen: Position, memo: Memo, *, sample: bool = True) -> Work[Choice]:
    """The game must be in play. Only draw three is sampled, where that wins more games."""
    return memo.cached((seen, sample), _choose(seen, memo, sample and seen.rules.draw == 3))


def _choose(seen: Position, memo: Memo, sample: bool) -> Work[Choice]:
    if obvious := obvious_step(seen):
        return obvious
    knowledge = Knowledge(seen)
    choice = yield from _best_plan(seen, knowledge, memo, sample)
    would_draw = not choice.steps or moves_for(seen, choice.steps[0])[0] == DRAW
    # In draw three, taking a card changes which others come round.
    if would_draw and seen.rules.draw == 1 and choice.aim is not Aim.WIN:
        for card in seen.in_play(WASTE):
            if step := _in_passing(seen, knowledge, card, choice):
                return Choice(choice.aim if choice.aim is Aim.LOST else Aim.IN_PASSING, (step,))
    return choice


def _best_plan(seen: Position, knowledge: Knowledge, memo: Memo, sample: bool) -> Work[Choice]:
    start = knowledge.most_at_home(knowledge.model.start)
    if not (seen.face_down or seen.undrawn):
        search = at_most(STATES_TO_FIND, find_win(knowledge.model, start))
        won = yield from memo.cached((knowledge.key, start, "win"), search)
        if isinstance(won, list):
            return Choice(Aim.WIN, from_here(knowledge, Plan(start, tuple(won), start)))
        return without_a_plan(seen, is_lost=won is None)
    found, are_all = yield from options(seen, knowledge, start, memo)
    if not found:
        return without_a_plan(seen, is_lost=are_all)
    values = {plan: value(knowledge, plan) for plan in found}
    if sample and not seen.undrawn:
        values = yield from sampled(seen, knowledge, values, memo)
    best = max(values, key=lambda plan: values[plan] - cost_of_draws(seen, plan))
    return Choice(Aim.TURN_UP, from_here(knowledge, best))


def _in_passing(seen: Position, knowledge: Knowledge, card: Card, choice: Choice) -> Step | None:
    """A play of the top waste card that the plan needs anyway, or that does it no harm."""
    step = next((step for step in choice.steps if step.card == card), None)
    step = step or harmless_step(seen, knowledge, card)
    if step is None:
        return None
    state = knowledge.model.start
    for card, goes_home in (step, *(later for later in choice.steps if later != step)):
        bit = 1 << card + (0 if goes_home else TO_COLUMN)
        if not knowledge.is_legal(state, bit):
            return None
        state = knowledge.after(state, bit)
    return step


def obvious_step(seen: Position) -> Choice | None:
    """A step that needs no search: a safe card going home, or the next card of a finish."""
    if line := quickest_finish(seen):
        draws = next(at for at, move in enumerate(line) if move != DRAW)
        card = seen.after_all(line[:draws]).lifted(line[draws])
        return Choice(Aim.WIN, (Step(card, home=line[draws].target == HOME),))
    # Below the record only Aces and twos go at once: any other may just have been taken back.
    at_record = sum(seen.home) == seen.most_home
    tops = [run[-1] for run in seen.up if run]
    # In draw three, a known stock's order is worth more than an early Ace.
    tops += [
        card
        for card in seen.in_play(WASTE)
        if seen.rules.draw == 1 or (seen.undrawn and RANK[card] == ACE)
    ]
    for card in sorted(tops):
        if _is_safe_now(seen, card) and (at_record or RANK[card] <= 2):
            return Choice(Aim.SAFE, (Step(card, home=True),))
    return None


def nothing_can_turn_up(seen: Position, memo: Memo) -> Work[bool]:
    """Whether the cards seen prove it."""
    if seen.undrawn or not seen.face_down:
        return False
    knowledge = Knowledge(seen)
    start = knowledge.most_at_home(knowledge.model.start)
    found, are_all = yield from options(seen, knowledge, start, memo)
    return are_all and not found


def options(seen: Position, knowledge: Knowledge, start: State, memo: Memo) -> Work[Plans]:
    """The plans among which the evaluation chooses."""
    if not seen.face_down:
        return Plans([], are_all=True)
    if free := _free_turn_ups(knowledge):
        return Plans(free, are_all=False)
    if not seen.undrawn and none_can_turn_up(knowledge):
        return Plans([], are_all=True)
    found, are_all = yield from memo.cached((knowledge.key, start), find_plans(knowledge, start))
    if seen.undrawn and not seen.rules.passes:
        found = [plan for plan in found if _is_harmless(knowledge, plan)]
    return Plans(found, are_all)


def _is_harmless(knowledge: Knowledge, plan: Plan) -> bool:
    """Whether a plan is two steps, the first taking no place that an unseen card may want."""
    if len(plan.steps) != 2:
        return False
    up, anchors, _, _ = knowledge.after(plan.start, plan.steps[0])
    laid = plan.steps[0] >> TO_COLUMN
    rivals = masks.KINGS if laid & masks.KINGS else masks.pairs_of(laid)
    room = masks.placeable(up, anchors, masks.open_cards(up, anchors))
    return not rivals & (knowledge.unseen | knowledge.covering) & ~room


def _free_turn_ups(knowledge: Knowledge) -> list[Plan]:
    here = knowledge.model.start
    steps = (step for card in knowledge.depth for step in (card, card << TO_COLUMN))
    legal = (step for step in steps if knowledge.is_legal(here, step))
    return [Plan(here, (step,), knowledge.after(here, step)) for step in legal]


def from_here(knowledge: Knowledge, plan: Plan) -> tuple[Step, ...]:
    """A plan, as it is best begun from the table as it lies.

    Its opening rearrangement gives way to the shortest that serves its first lasting step as well.
    """
    start, steps, _ = plan
    at = 0
    while at < len(steps) - 1 and knowledge.is_reversible(start, steps[at]):
        start, at = knowledge.after(start, steps[at]), at + 1
    step, ways = steps[at], knowledge.rearrangements(knowledge.model.start)
    wanted = knowledge.after(start, step)
    for state, way in ways.items():
        if state == start:
            break
        if knowledge.is_legal(state, step):
            onward = knowledge.rearrangements(knowledge.after(state, step))
            if wanted in onward:
                between = onward[wanted] if at + 1 < len(steps) else ()
                return tuple(map(step_of, (*way, step, *between, *steps[at + 1 :])))
    return tuple(map(step_of, (*ways[start], *steps[at:])))


def without_a_plan(seen: Position, *, is_lost: bool) -> Choice:
    if seen.undrawn:
        top = seen.in_play(WASTE)
        # With few passes, a card that is passed over may never be in reach again.
        if top and seen.rules.passes:
            if seen.goes_home(top[0]):
                return Choice(Aim.USE_WASTE, (Step(top[0], home=True),))
            if has_place(seen, top[0]):
                return Choice(Aim.USE_WASTE, (Step(top[0], home=False),))
        return Choice(Aim.SEE_STOCK, ())
    reach = {seen.talon[index]: draws for index, draws in seen.draws_to_reach().items()}
    ways = ways_to_progress(seen)
    shortest = [next(ways)]
    shortest += takewhile(lambda way: len(way) == len(shortest[0]), ways)
    way = min(shortest, key=lambda way: reach.get(way[-1].card, 0))
    return Choice(Aim.LOST if is_lost else Aim.BEST_IN_SIGHT, way)


def _is_safe_now(seen: Position, card: Card) -> bool:
    return seen.goes_home(card) and is_safe(seen, card)
