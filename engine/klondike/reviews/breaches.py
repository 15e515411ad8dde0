"""Which step of the method a move breaks, and the habit that this shows."""

from typing import NamedTuple

from ..cards import KINGS, Card
from ..habits import Habit
from ..method import (
    NO_HURRY,
    TURNING_UP,
    Advice,
    Step,
    Way,
    advice,
    allowed_by,
    is_easy,
    is_safe_in_column,
    merit,
    splits,
    steps_for,
    ways_of,
)
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..position import Position
from ..search.work import Work
from .reasons import plays_of


class Breach(NamedTuple):
    habit: Habit
    step: Step
    better: Way


def breach(seen: Position, move: Move | None) -> Work[Breach | None]:
    """The step that a legal move breaks, if any. A move of None leaves the game."""
    if move == DRAW:
        return (yield from _breach_by_drawing(seen))
    skipped: list[Step] = []
    while (due := (yield from advice(seen, skipped))) and not _begins(move, due.ways):
        if due.step not in NO_HURRY:
            habit = (yield from _habit_of(seen, move, due)) if move else Habit.GAVE_UP
            return Breach(habit, due.step, due.ways[0]) if habit else None
        skipped.append(due.step)
    return None


def _habit_of(seen: Position, move: Move, due: Advice) -> Work[Habit | None]:
    """None if the move only changes the order of the method's own, and does no harm."""
    if (tidy := _with_safe_cards_home(seen)) != seen:
        later = yield from advice(tidy, NO_HURRY)
        if later and _begins(move, later.ways):
            return None
    kind = Step.SHORTEST_CHAIN if due.step in TURNING_UP else due.step
    is_second_best = _begins(move, (yield from ways_of(kind, seen)))
    if (is_second_best or _is_innocent(seen, move)) and (yield from _can_wait(due, seen, move)):
        return None
    if is_second_best:
        habits = {Step.SHORTEST_CHAIN: Habit.SHORT_COLUMN, Step.LATEST: Habit.STOCK_ORDER}
        return habits.get(kind, Habit.OTHER)
    if move.target == HOME:
        return Habit.EARLY_HOME
    if move.source == WASTE:
        return Habit.WRONG_KING if seen.lifted(move) in KINGS else Habit.EARLY_WASTE
    return Habit.NEEDLESS_MOVE if seen.lifts_whole_run(move) else Habit.OTHER


def _breach_by_drawing(seen: Position) -> Work[Breach | None]:
    """A draw is wrong only if it loses the stock card that every way of a step begins with."""
    if seen.rules.passes:
        habit, lost = Habit.PASSED_CARD, set(seen.in_play(WASTE))
    else:
        gone = seen.draws_to_reach().keys() - seen.after(DRAW).draws_to_reach().keys()
        habit, lost = Habit.STOCK_ORDER, {seen.talon[index] for index in gone}
    for step in steps_for(seen.rules) if lost else ():
        if ways := (yield from allowed_by(step, seen)):
            if all(_first_from_waste(seen, way) in lost for way in ways):
                return Breach(habit, step, ways[0])
            # A play that can wait excuses the draw only if cards come round again.
            if not (seen.rules.passes or step is Step.SAFE_IN_COLUMNS):
                break
    return None


def _first_from_waste(position: Position, way: Way) -> Card | None:
    plays = plays_of(position, way.moves)
    return next((before.lifted(move) for before, move in plays if move.source == WASTE), None)


def _begins(move: Move | None, ways: list[Way]) -> bool:
    return any(way.moves[0] == move for way in ways)


def _with_safe_cards_home(seen: Position) -> Position:
    for move in seen.legal_moves():
        if is_safe_in_column(seen, move) and not seen.cards_under(move):
            return _with_safe_cards_home(seen.after(move))
    return seen


def _is_innocent(seen: Position, move: Move) -> bool:
    """Whether a move can be played back, or is one that the method makes in passing."""
    if move.source in FOUNDATIONS or splits(seen, move):
        return True
    if move.source in COLUMNS and move.target != HOME:
        return seen.lifted(move) in KINGS
    if seen.rules.passes:
        return True
    return seen.rules.draw == 1 and (move.target == HOME or is_easy(seen, move))


def _can_wait(due: Advice, seen: Position, move: Move) -> Work[bool]:
    """Whether what is due can be done as well after the move."""
    step, best = due.step, due.ways[0]
    if step not in (*TURNING_UP, Step.LATEST, Step.WASTE):
        return True
    ways = yield from ways_of(step, seen.after(move))
    return any(it.plays <= best.plays and merit(step, it) >= merit(step, best) for it in ways)
