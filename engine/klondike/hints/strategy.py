"""Chooses what to do next, from a position without its unseen cards. docs/hints.md explains it."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from ..assists import finishing_line, is_safe
from ..cards import ACE, RANK, Card
from ..moves import HOME, WASTE
from ..position import Position
from ..search import masks
from ..search.steps import TO_COLUMN, Step, step_of
from ..search.work import Memo, Work, at_most
from ..solver.model import State
from ..solver.search import find_win
from ..stuck import ways_to_progress
from .evaluation import value
from .knowledge import Knowledge
from .planner import STATES_TO_FIND, Plan, Plans, find_plans
from .sampling import best_by_samples


class Aim(Enum):
    SAFE = auto()
    TURN_UP = auto()
    SEE_STOCK = auto()
    USE_WASTE = auto()
    WIN = auto()
    ONLY_PROGRESS = auto()
    """No sequence of moves turns up a card."""
    BEST_IN_SIGHT = auto()


class Intent(NamedTuple):
    aim: Aim
    steps: tuple[Step, ...]
    """What is to be played, in order. With none, the hint is to draw."""


def choose(seen: Position, memo: Memo, *, sample: bool | None = None) -> Work[Intent]:
    """The game must be in play. This yields before each state that it expands.

    Unless told otherwise it samples in draw three, where that wins more games.
    """
    sample = seen.rules.draw == 3 if sample is None else sample
    if obvious := obvious_step(seen):
        return obvious
    knowledge = Knowledge(seen)
    start = knowledge.tidiest(knowledge.model.start)
    if seen.face_down or seen.undrawn:
        found, are_all = yield from options(seen, knowledge, start)
        if not found:
            return without_a_plan(seen, is_sure=are_all)
        if sample and not seen.undrawn:
            best = yield from best_by_samples(seen, knowledge, found, memo)
        else:
            best = max(found, key=lambda plan: value(knowledge, plan))
        return Intent(Aim.TURN_UP, from_here(knowledge, best))
    won = yield from at_most(STATES_TO_FIND, find_win(knowledge.model, start))
    if isinstance(won, list):
        return Intent(Aim.WIN, from_here(knowledge, Plan(start, tuple(won), start)))
    return without_a_plan(seen, is_sure=True)


def obvious_step(seen: Position) -> Intent | None:
    """A step that needs no search: a safe card going home, or the next card of a finish."""
    if line := finishing_line(seen):
        draws = next(at for at, move in enumerate(line) if move.target == HOME)
        for move in line[:draws]:
            seen = seen.after(move)
        return Intent(Aim.WIN, (Step(seen.in_play(line[draws].source)[-1], home=True),))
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
            return Intent(Aim.SAFE, (Step(card, home=True),))
    return None


def options(seen: Position, knowledge: Knowledge, start: State) -> Work[Plans]:
    """The plans among which the evaluation chooses."""
    if not seen.face_down:
        return Plans([], are_all=True)
    if free := _free_turn_ups(knowledge):
        return Plans(free, are_all=False)
    found, are_all = yield from find_plans(knowledge, start)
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


def without_a_plan(seen: Position, *, is_sure: bool) -> Intent:
    if seen.undrawn:
        top = seen.in_play(WASTE)
        # With few passes, a card that is passed over may never be in reach again.
        if top and seen.rules.passes:
            if seen.goes_home(top[0]):
                return Intent(Aim.USE_WASTE, (Step(top[0], home=True),))
            if any(seen.column_takes(column, top[0]) for column in range(len(seen.up))):
                return Intent(Aim.USE_WASTE, (Step(top[0], home=False),))
        return Intent(Aim.SEE_STOCK, ())
    reach = {seen.talon[index]: draws for index, draws in seen.draws_to_reach().items()}
    ways = ways_to_progress(seen)
    shortest = [next(ways)]
    shortest += takewhile(lambda way: len(way) == len(shortest[0]), ways)
    way = min(shortest, key=lambda way: reach.get(way[-1].card, 0))
    return Intent(Aim.ONLY_PROGRESS if is_sure else Aim.BEST_IN_SIGHT, way)


def _is_safe_now(seen: Position, card: Card) -> bool:
    return seen.goes_home(card) and is_safe(seen, card)
