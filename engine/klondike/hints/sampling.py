"""Settles a close choice of plans by solving random arrangements of the face-down cards."""

from ..position import Position
from ..search import masks
from ..search.steps import card_bit
from ..search.work import Memo, Work, at_most
from ..solver.model import Model, Pruning, State
from ..solver.search import find_win
from .guesses import guessed
from .knowledge import Knowledge
from .planner import Plan

_PLANS = 4
_SAMPLES = 12
_STATES = 120
_VALUE_OF_A_WIN = 200


def sampled(
    seen: Position, knowledge: Knowledge, values: dict[Plan, int], memo: Memo
) -> Work[dict[Plan, int]]:
    """The plans still in the running, with their wins added. The stock must have been seen."""
    scores = {plan: values[plan] for plan in sorted(values, key=lambda p: -values[p])[:_PLANS]}
    columns = tuple(run[0] if down else None for run, down in zip(seen.up, seen.down, strict=True))
    for sample in range(_SAMPLES):
        within_reach = max(scores.values()) - (_SAMPLES - sample) * _VALUE_OF_A_WIN
        scores = {plan: score for plan, score in scores.items() if score >= within_reach}
        if len(scores) == 1:
            break
        for plan in scores:
            # The draws and steps of one plan all ask the same questions.
            question = knowledge.key, columns, plan.steps[-1], plan.end, sample
            is_won = yield from memo.cached(question, _is_won(seen, knowledge, plan, sample))
            scores[plan] += _VALUE_OF_A_WIN * is_won
    return scores


def _is_won(seen: Position, knowledge: Knowledge, plan: Plan, sample: int) -> Work[bool]:
    """Whether the solver soon wins from the end of a plan, in one arrangement."""
    model = Model(guessed(seen, sample), Pruning(), knowledge.model.talons)
    return isinstance((yield from at_most(_STATES, find_win(model, _end_in(model, plan)))), list)


def _end_in(model: Model, plan: Plan) -> State:
    """The end of a plan, with the model's card in place of the blank that it turns up."""
    up, anchors, home, talon = plan.end
    turned_up, anchor = model.beneath[card_bit(plan.steps[-1])]
    return up & masks.ALL | turned_up, anchors & masks.ALL | anchor, home, talon
