"""Settles a close choice of plans by solving random arrangements of the face-down cards."""

from itertools import islice

from ..position import Position
from ..search import masks
from ..search.masks import CardSet
from ..search.steps import card_bit
from ..search.work import Memo, Work, at_most
from ..shuffle import Shuffler
from ..solver.model import Model, Pruning, State
from ..solver.search import find_win
from .evaluation import value
from .knowledge import Knowledge
from .planner import Plan

_PLANS = 4
_SAMPLES = 12
_STATES = 120
_VALUE_OF_A_WIN = 200

_MOST_REMEMBERED = 2000


def best_by_samples(
    seen: Position, knowledge: Knowledge, plans: list[Plan], memo: Memo
) -> Work[Plan]:
    """The whole stock must have been seen. This yields before each state that it expands."""
    values = {plan: value(knowledge, plan) for plan in plans}
    scores = {plan: values[plan] for plan in sorted(plans, key=lambda p: -values[p])[:_PLANS]}
    for sample in range(_SAMPLES):
        within_reach = max(scores.values()) - (_SAMPLES - sample) * _VALUE_OF_A_WIN
        scores = {plan: score for plan, score in scores.items() if score >= within_reach}
        if len(scores) == 1:
            break
        for plan in scores:
            scores[plan] += _VALUE_OF_A_WIN * (
                yield from _is_won(seen, knowledge, plan, sample, memo)
            )
    return max(scores, key=scores.__getitem__)


def _is_won(
    seen: Position, knowledge: Knowledge, plan: Plan, sample: int, memo: Memo
) -> Work[bool]:
    """Whether the solver soon wins from the end of a plan, in one arrangement."""
    # The draws and steps of one plan all ask the same questions.
    question = seen.rules, frozenset(knowledge.depth.items()), plan.steps[-1], plan.end, sample
    if (answer := memo.get(question)) is None:
        model = Model(_guessed(seen, knowledge.unseen, sample), Pruning())
        model.talons = knowledge.model.talons
        result = yield from at_most(_STATES, find_win(model, _end_in(model, plan)))
        if len(memo) >= _MOST_REMEMBERED:
            memo.clear()
        answer = memo[question] = isinstance(result, list)
    return answer


def _guessed(seen: Position, unseen: CardSet, sample: int) -> Position:
    """The unseen cards, dealt at random. Which column is which makes no difference."""
    cards = iter(Shuffler(unseen + (sample << 52)).shuffled(masks.cards_in(unseen)))
    depths = sorted(
        (run[0], len(down)) for run, down in zip(seen.up, seen.down, strict=True) if down
    )
    under = {card: tuple(islice(cards, depth)) for card, depth in depths}
    return seen._replace(down=tuple(under.get(run[0], ()) if run else () for run in seen.up))


def _end_in(model: Model, plan: Plan) -> State:
    """The end of a plan, with the model's card in place of the blank that it turns up."""
    up, anchors, home, talon = plan.end
    turned_up, anchor = model.beneath[card_bit(plan.steps[-1])]
    return up & masks.ALL | turned_up, anchors & masks.ALL | anchor, home, talon
