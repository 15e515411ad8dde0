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
from klondike.moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE
from klondike.position import Position
from klondike.reviews.plain import is_plain, looks_stuck
from klondike.search.work import finished

Player: TypeAlias = Callable[[Game], Move | None]
"""Chooses a move, or None to leave the game."""

_MOST_MOVES = 700


def play(game: Game, player: Player) -> Game:
    while game.status is Status.PLAYING and len(positions_of(game)) < _MOST_MOVES:
        if (move := player(game)) is None:
            break
        game.push(move)
    return game


def with_habits(habits: Collection[Habit], rng: random.Random | None = None) -> Player:
    """Follows the hints except for these habits. With `rng`, each shows only half the time."""

    def choose(game: Game) -> Move | None:
        seen = positions_of(game)[-1].as_seen()
        aim, _, (hinted, *_) = finished(next_hinted_move(seen, memo_of(game)))
        if aim is Aim.LOST and not seen.rules.passes:
            return None
        for habit in habits:
            if (move := _by_habit(habit, seen, hinted)) and not (rng and rng.random() < 0.5):
                return move
        if Habit.GAVE_UP in habits and _is_clever(seen, hinted):
            plain = [it for it in seen.legal_moves() if it != DRAW and is_plain(seen, it)]
            return plain[0] if plain else None if looks_stuck(seen) else DRAW
        return hinted

    return choose


def _is_clever(seen: Position, move: Move) -> bool:
    is_split = move.source in COLUMNS and move.count < len(seen.in_play(move.source))
    return move.source in FOUNDATIONS or (is_split and move.target != HOME)


def _by_habit(habit: Habit, seen: Position, hinted: Move) -> Move | None:
    moves = [move for move in seen.legal_moves() if move != DRAW]
    from_waste = [move for move in moves if move.source == WASTE and move.target != HOME]
    match habit:
        case Habit.EARLY_WASTE if hinted == DRAW:
            moves = [move for move in from_waste if seen.in_play(move.target)]
        case Habit.WRONG_KING if hinted == DRAW:
            moves = [move for move in from_waste if not seen.in_play(move.target)]
        case Habit.NEEDLESS_MOVE if hinted == DRAW:
            moves = [move for move in moves if _empties_a_column(seen, move)]
        case Habit.SHORT_COLUMN if seen.cards_under(hinted):
            least = min(filter(None, (seen.cards_under(move) for move in moves)))
            moves = [m for m in moves if least == seen.cards_under(m) < seen.cards_under(hinted)]
        # Below the record, the card has just been taken back, and the two would go round for ever.
        case Habit.EARLY_HOME if sum(seen.home) == seen.most_home:
            moves = [move for move in moves if move.target == HOME]
        case Habit.PASSED_CARD if hinted.source == WASTE and seen.can_draw:
            moves = [DRAW]
        case _:
            moves = []
    return moves[0] if moves else None


def _empties_a_column(seen: Position, move: Move) -> bool:
    is_whole = move.source in COLUMNS and move.count == len(seen.in_play(move.source))
    is_king = RANK[seen.lifted(move)] == KING
    return is_whole and move.target != HOME and not seen.cards_under(move) and not is_king


def different(game: Game) -> Move | None:
    """Follows the hints, but in another order wherever that should do no harm.

    It turns up cards before it sends safe ones home, and sends home whatever can come back.
    """
    seen = positions_of(game)[-1].as_seen()
    hinted = with_habits([Habit.EARLY_HOME])(game)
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
