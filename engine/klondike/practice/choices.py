"""Makes the puzzles of Which move?, which ask whether the moment for a move has come."""

from ..cards import KINGS
from ..game import Game, positions_of, up_to
from ..habits import Habit
from ..moves import DRAW, HOME, WASTE, Move
from ..position import Position
from ..reviews.breaches import breach
from ..search.work import Work
from ..shuffle import Shuffler
from .judge import Judge, changes_nothing
from .novice import novice_game

# Before the one, and after the other, too little is at stake.
_EARLIEST_MOVE, _FEWEST_HIDDEN = 8, 5


def new_choice(
    shuffler: Shuffler, draw: int, habit: Habit, is_time: bool, judge: Judge
) -> Work[tuple[Game, Move]]:
    """A position and a move that looks like this habit. It is a slip, unless `is_time`."""
    while True:
        # Only in draw three does the stock's order matter.
        game = yield from novice_game(shuffler, 3 if habit is Habit.STOCK_ORDER else draw)
        # From the end, where more of the stock is known and there is more to plan.
        for at in reversed(range(_EARLIEST_MOVE, len(game.moves))):
            seen = positions_of(game)[at].as_seen()
            for move in seen.legal_moves() if seen.face_down >= _FEWEST_HIDDEN else ():
                if _looks_like(habit, seen, move) and (
                    asked := (yield from _to_ask(seen, move, habit, is_time, judge))
                ):
                    return up_to(game, at), asked


def _to_ask(
    seen: Position, move: Move, habit: Habit, is_time: bool, judge: Judge
) -> Work[Move | None]:
    """The quick test of the method comes first. Then the hints must agree with it."""
    if not is_time or habit is Habit.SHORT_COLUMN:
        broken = yield from breach(seen, move)
        if not (broken and broken.habit is habit):
            return None
        # Where the method itself is down to its last resort, there is little to learn.
        is_clear = (
            broken.better.moves == (DRAW,) or broken.better.depth or habit is Habit.STOCK_ORDER
        )
        if not (is_clear and (yield from judge.finder.find_slip(seen, move, 0))):
            return None
        if not is_time:
            return move
        # The deeper column is asked about only where the other would be a slip.
        move = max(seen.legal_moves(), key=seen.cards_under)
    is_due = yield from judge.chain_from(seen, move)
    return move if is_due and (yield from judge.finder.better(seen))[:1] == (move,) else None


def _looks_like(habit: Habit, seen: Position, move: Move) -> bool:
    if move == DRAW or changes_nothing(seen, move):
        return False
    if depth := seen.cards_under(move):
        depths = {*map(seen.cards_under, seen.legal_moves())}
        return habit is Habit.SHORT_COLUMN and bool(depths - {0, depth})
    if move.target == HOME:
        return habit is Habit.EARLY_HOME or (habit, move.source) == (Habit.STOCK_ORDER, WASTE)
    if seen.goes_home(seen.lifted(move)):
        return False
    if move.source == WASTE:
        is_king = seen.lifted(move) in KINGS
        return habit in ((Habit.WRONG_KING,) if is_king else (Habit.EARLY_WASTE, Habit.STOCK_ORDER))
    return habit is Habit.NEEDLESS_MOVE and seen.lifts_whole_run(move)
