"""Simulated players, for pricing habits, preparing puzzles and measuring the review."""

import random
from collections.abc import Callable, Collection
from typing import TypeAlias

from klondike import Game, Move, Status
from klondike.cards import KING, RANK
from klondike.game import memo_of, positions_of
from klondike.habits import Habit
from klondike.hints.lookahead import next_hinted_move
from klondike.hints.strategy import Aim
from klondike.method import Skill, Step, Without, next_move
from klondike.moves import DRAW, HOME, WASTE
from klondike.position import Position
from klondike.search.work import finished

Player: TypeAlias = Callable[[Game], Move | None]
"""Chooses a move, or None to leave the game."""

LEFT_OUT: dict[Habit, Without] = {
    Habit.GAVE_UP: (Skill.SPLITTING, Skill.TAKING_BACK),
    Habit.EARLY_WASTE: (Step.LOOK,),
    Habit.SHORT_COLUMN: (Skill.DEEPEST,),
    Habit.PASSED_CARD: (Step.WASTE,),
}
"""The habits that come of leaving out a part of the method. The others come of adding moves."""

_MOST_MOVES = 700


def play(game: Game, player: Player) -> Game:
    while game.status is Status.PLAYING and len(positions_of(game)) < _MOST_MOVES:
        if (move := player(game)) is None:
            break
        game.push(move)
    return game


def hints(game: Game) -> Move | None:
    seen = positions_of(game)[-1].as_seen()
    aim, _, line = finished(next_hinted_move(seen, memo_of(game)))
    return None if aim is Aim.LOST and not seen.rules.passes else line[0]


def with_habits(habits: Collection[Habit]) -> Player:
    """The method, less the parts that these habits leave out. It goes through the stock anyway."""
    without = [part for habit in habits for part in LEFT_OUT[habit]]

    def choose(game: Game) -> Move | None:
        seen = positions_of(game)[-1].as_seen()
        return finished(next_move(seen, without)) or (DRAW if seen.undrawn else None)

    return choose


def careless(player: Player, rng: random.Random, share: float) -> Player:
    """In this share of its moves, it makes any that tempts: a draw, a plain move, or a column."""

    def choose(game: Game) -> Move | None:
        seen, move = positions_of(game)[-1].as_seen(), player(game)
        tempting = [it for it in seen.legal_moves() if it == DRAW or hasty(seen, it)]
        return rng.choice(tempting) if move and tempting and rng.random() < share else move

    return choose


def _empties_a_column(seen: Position, move: Move) -> bool:
    is_whole = seen.lifts_whole_run(move)
    is_king = RANK[seen.lifted(move)] == KING
    return is_whole and move.target != HOME and not seen.cards_under(move) and not is_king


def different(game: Game) -> Move | None:
    """Follows the hints, but in another order wherever that should do no harm.

    It turns up cards before it sends safe ones home, and sends home whatever can come back.
    """
    seen = positions_of(game)[-1].as_seen()
    hinted = hints(game)
    # Below the record, a card has just been taken back, and would go round for ever.
    if hinted and sum(seen.home) == seen.most_home:
        hinted = next((move for move in seen.legal_moves() if move.target == HOME), hinted)
    if hinted and hinted.target == HOME and hinted.source != WASTE:
        turn_ups = [move for move in seen.legal_moves() if seen.cards_under(move)]
        if len(turn_ups) == 1:
            return turn_ups[0]
    return hinted


def by_rules(worth: Callable[[Position, Move], float]) -> Player:
    """Takes the move of greatest worth above 0, or else draws, and leaves after an idle pass."""

    def choose(game: Game) -> Move | None:
        positions = positions_of(game)
        seen = positions[-1].as_seen()
        worths = {move: worth(seen, move) for move in seen.legal_moves() if move != DRAW}
        if worths and max(worths.values()) > 0:
            return max(worths, key=worths.__getitem__)
        idle = 2 * (len(seen.talon) // seen.rules.draw + 2)
        is_idle = len(positions) > idle and set(game.moves[-idle:]) == {DRAW}
        return DRAW if seen.can_draw and not is_idle else None

    return choose


def hasty(seen: Position, move: Move) -> float:
    """Plays whatever it sees first: home, then the waste, then the columns from the left."""
    if move.target == HOME:
        return 3
    if move.source == WASTE:
        return 2
    return 1 if seen.cards_under(move) or _empties_a_column(seen, move) else 0


def steady(seen: Position, move: Move) -> float:
    """Turns up cards first, from the deepest column, and empties a column only for a King."""
    if depth := seen.cards_under(move):
        return 10 + depth
    if move.target == HOME:
        return 5
    if move.source == WASTE:
        return 3
    kings = [run[0] for run, down in zip(seen.up, seen.down, strict=True) if down]
    wants_a_column = any(RANK[card] == KING for card in (*kings, *seen.in_play(WASTE)))
    return 1 if wants_a_column and all(seen.up) and _empties_a_column(seen, move) else 0
