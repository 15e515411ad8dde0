"""The kind of a move that Hint would not have made: its habit, and the card that pays for it."""

from typing import Literal, NamedTuple, TypeAlias

from ..assists import is_safe
from ..cards import KING, KINGS, RANK, Card, cards_that_fit
from ..habits import Habit
from ..hints.knowledge import Knowledge
from ..hints.pace import harmless_step
from ..hints.strategy import Aim, Choice, choose, options
from ..moves import COLUMNS, DRAW, HOME, WASTE, Move
from ..position import Position
from ..search import masks
from ..search.steps import TO_COLUMN, Step, column_of, moves_for
from ..search.work import Memo, Work
from ..stuck import is_stuck
from .plain import cards_in_reach, has_place

Where: TypeAlias = Literal["on_hidden", "unseen", "in_stock", "none"]

# A waste card helps if some plan that is no more than this much longer than Hint's lays it.
_SPARE_STEPS = 2


class Kind(NamedTuple):
    habit: Habit
    where: Where = "none"
    """Where the card lies that the move leaves without a place."""
    other: Card | None = None
    """That card; or for a short column, the card on the deeper one."""

    @property
    def name(self) -> str:
        return f"{self.habit}/{self.where}"


def kind_of(seen: Position, move: Move, memo: Memo) -> Work[Kind | None]:
    """None if the move is of no known kind, if Hint's is of the same, or if the game is decided."""
    if not (kind := apparent_kind(seen, move)):
        return None
    hinted = yield from _first_real_choice(seen, memo)
    if hinted is None:
        return None
    position, choice = hinted
    if choice.aim in (Aim.WIN, Aim.LOST) and kind.habit is not Habit.PASSED_CARD:
        return None
    if move == DRAW:
        # The safe cards that went home on the way are wanted too.
        top = seen.in_play(WASTE)[0]
        wanted = [step.card for step in choice.steps if step.card in position.talon][:1]
        return kind if top not in position.talon or wanted == [top] else None
    card = seen.lifted(move)
    if kind.habit is Habit.SHORT_COLUMN:
        return _deeper_column(seen, move, choice)
    if move.source == WASTE and card not in position.talon:
        return kind if move.target != HOME else None
    if Step(card, move.target == HOME) in choice.steps:
        return None
    is_excused = yield from _helps(seen, move, choice, memo)
    return None if is_excused else kind


def apparent_kind(seen: Position, move: Move) -> Kind | None:
    """By the look of it alone, which rules out most moves at no cost."""
    if move == DRAW:
        return _kind_of_draw(seen)
    card, depth = seen.lifted(move), seen.cards_under(move)
    if depth:
        deepest = max(seen.cards_under(other) for other in seen.legal_moves())
        return Kind(Habit.SHORT_COLUMN) if deepest > depth else None
    if move.target == HOME:
        shifts_the_stock = move.source == WASTE and seen.rules.draw == 3
        is_early = shifts_the_stock or not is_safe(seen, card)
        return Kind(Habit.EARLY_HOME, *rival_of(seen, move)) if is_early else None
    if move.source == WASTE:
        habit = Habit.WRONG_KING if RANK[card] == KING else Habit.EARLY_WASTE
        return Kind(habit, *rival_of(seen, move))
    if (
        move.source in COLUMNS
        and move.count == len(seen.in_play(move.source))
        and RANK[card] != KING
    ):
        return Kind(Habit.NEEDLESS_MOVE, *rival_of(seen, move))
    return None


def rival_of(seen: Position, move: Move) -> tuple[Where, Card | None]:
    """The card that is worst off for having had a place before the move, and none after it."""
    card, after = seen.lifted(move), seen.after(move)
    if move.target == HOME:
        rivals = [*cards_that_fit(card)]
    else:
        rivals = [*KINGS] if RANK[card] == KING else [card ^ 1]
    homeless = [
        rival
        for rival in rivals
        if rival != card and not (has_place(after, rival) or after.goes_home(rival))
    ]
    depths = {run[0]: len(down) for run, down in zip(seen.up, seen.down, strict=True) if down}
    if on_hidden := [rival for rival in homeless if rival in depths]:
        return "on_hidden", max(on_hidden, key=depths.__getitem__)
    unseen = masks.unseen_mask(seen)
    for rival in homeless:
        if unseen >> rival & 1:
            return "unseen", rival
    return next((("in_stock", it) for it in homeless if it in seen.talon), ("none", None))


def _kind_of_draw(seen: Position) -> Kind | None:
    for card in seen.in_play(WASTE):
        if seen.goes_home(card) or has_place(seen, card):
            if not seen.passes_suffice:
                return Kind(Habit.PASSED_CARD)
            if card not in cards_in_reach(seen.after(DRAW)):
                return Kind(Habit.STOCK_ORDER)
    return None


def _first_real_choice(seen: Position, memo: Memo) -> Work[tuple[Position, Choice] | None]:
    """Hint's, once the safe cards are home. None if one of them turns up a card."""
    unseen = seen.unseen
    while seen.unseen == unseen and not (seen.won or is_stuck(seen)):
        choice = yield from choose(seen, memo)
        if choice.aim is not Aim.SAFE:
            return seen, choice
        for move in moves_for(seen, choice.steps[0]):
            seen = seen.after(move)
    return None


def _deeper_column(seen: Position, move: Move, choice: Choice) -> Kind | None:
    if choice.aim is not Aim.TURN_UP or len(choice.steps) != 1:
        return None
    other = choice.steps[0].card
    if len(seen.down[column_of(seen, other) or 0]) <= seen.cards_under(move):
        return None
    after = seen.after(move)
    can_wait = has_place(after, other) or after.goes_home(other)
    return Kind(Habit.SHORT_COLUMN, "none" if can_wait else "on_hidden", other)


def _helps(seen: Position, move: Move, choice: Choice, memo: Memo) -> Work[bool]:
    """Whether the move is harmless, or on the way to turning up a card by a plan of its own."""
    card, after, knowledge = seen.lifted(move), seen.after(move), Knowledge(seen)
    step = Step(card, move.target == HOME)
    if (
        move.source == WASTE
        and seen.rules.draw == 1
        and harmless_step(seen, knowledge, card) == step
    ):
        return True
    if _turn_ups(after) - _turn_ups(seen):
        return True
    if choice.aim is not Aim.TURN_UP or seen.rules.draw == 3:
        return False
    start = knowledge.most_at_home(knowledge.model.start)
    plans, _ = yield from options(seen, knowledge, start, memo)
    bit, longest = 1 << card + TO_COLUMN * (not step.home), len(choice.steps) + _SPARE_STEPS
    return any(bit in plan.steps and len(plan.steps) <= longest for plan in plans)


def _turn_ups(position: Position) -> set[Card]:
    return {position.lifted(it) for it in position.legal_moves() if position.cards_under(it)}
