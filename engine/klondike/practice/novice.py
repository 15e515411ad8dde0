"""A simulated player who takes the first move in sight. Puzzles come from its games."""

from typing import NamedTuple

from ..cards import KING, RANK
from ..deals import MAX_DEAL, numbered_deck
from ..game import Game
from ..moves import COLUMNS, DRAW, HOME, WASTE, Move
from ..plain import looks_stuck
from ..position import Position
from ..rules import Rules
from ..shuffle import Shuffler


class NoviceGame(NamedTuple):
    number: int
    positions: list[Position]
    moves: list[Move]

    def up_to(self, at: int) -> Game:
        game = Game.deal(self.number, self.positions[0].rules)
        for move in self.moves[:at]:
            game.push(move)
        return game


def novice_game(shuffler: Shuffler, draw: int) -> NoviceGame:
    """A random deal with unlimited passes, played until it is won or looks stuck."""
    number = 1 + shuffler.below(MAX_DEAL)
    position = Position.dealt(numbered_deck(number), Rules(draw))
    positions, moves = [position], list[Move]()
    while position.face_down:
        move = next((it for it in position.legal_moves() if _is_tempting(position, it)), DRAW)
        if move == DRAW and looks_stuck(position):
            break
        position = position.after(move)
        positions.append(position)
        moves.append(move)
    return NoviceGame(number, positions, moves)


def _is_tempting(position: Position, move: Move) -> bool:
    if move.source == WASTE or move.target == HOME:
        return True
    if move.source not in COLUMNS or move.count < len(position.in_play(move.source)):
        return False
    return position.cards_under(move) > 0 or RANK[position.lifted(move)] != KING
