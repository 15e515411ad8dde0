"""Puzzles: making, choosing and judging them. docs/practice.md explains them."""

from dataclasses import dataclass

from ..game import Game
from ..moves import Move
from ..rules import Rules
from ..search.work import finished
from ..shuffle import Shuffler
from .ways import dead_end


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`line` solves it: its last move, and no other, turns up a card."""

    game: Game
    line: tuple[Move, ...]


def puzzle(seed: int, rules: Rules | None = None) -> Puzzle:
    """A game in which a card can be turned up, though not by plain moves. Only the draw counts."""
    game, way = finished(dead_end(Shuffler(seed), (rules or Rules()).draw))
    return Puzzle(game, way.moves)
