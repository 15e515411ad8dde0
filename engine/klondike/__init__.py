"""Klondike solitaire: rules, deals, records, hints, an exact dead-end test and a solver."""

from .deals import Deck
from .errors import IllegalMoveError, NotationError
from .formats import read_deal, write_deal
from .game import Game, Status
from .hints import Hint, hint
from .moves import Move
from .rules import Rules
from .solver import Solution, Verdict, solve

__all__ = [
    "Deck",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "Solution",
    "Status",
    "Verdict",
    "hint",
    "read_deal",
    "solve",
    "write_deal",
]
