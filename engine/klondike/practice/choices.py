"""Which move? Positions where a slip is tempting, and what counts as having chosen."""

from typing import NamedTuple

from ..assists import is_safe
from ..game import Game
from ..habits import Habit
from ..moves import COLUMNS, DRAW, HOME, WASTE, Move
from ..position import Position
from ..reviews.breaches import breach
from ..reviews.mistakes import MistakeFinder
from ..search.work import Memo, Work
from ..shuffle import Shuffler
from .novice import novice_game

_MOST_GAMES = 40
# Before that, the table is so bare that the answer is always to draw.
_EARLIEST_MOVE = 8


class Temptation(NamedTuple):
    game: Game
    slip: Move


def next_temptation(shuffler: Shuffler, draw: int, habit: Habit) -> Work[Temptation | None]:
    """None if the simulated player does not show this habit."""
    for _ in range(_MOST_GAMES if habit is not Habit.STOCK_ORDER else 0):
        game, finder = novice_game(shuffler, draw), MistakeFinder(Memo())
        # From the end, where more of the stock is known and there is more to plan.
        for at in reversed(range(_EARLIEST_MOVE, len(game.moves))):
            yield
            seen, move = game.positions[at].as_seen(), game.moves[at]
            kind = yield from breach(seen, move)
            if kind and kind.habit is habit and (yield from finder.find_slip(seen, move, at)):
                return Temptation(game.up_to(at), move)
    return None


def puts_off_the_choice(seen: Position, move: Move, hinted: tuple[Move, ...]) -> bool:
    """An idle draw does, and so do a safe card going home and a move that can be taken back.

    `hinted` is the hints' line from here.
    """
    if move == DRAW:
        return DRAW not in hinted or (seen.passes_suffice and not seen.undrawn) or not seen.stock
    if seen.cards_under(move):
        return False
    if move.target == HOME:
        shifts_the_stock = move.source == WASTE and seen.rules.draw == 3
        return is_safe(seen, seen.lifted(move)) and not shifts_the_stock
    is_whole = move.source in COLUMNS and move.count == len(seen.in_play(move.source))
    return move not in hinted and move.source != WASTE and not is_whole
