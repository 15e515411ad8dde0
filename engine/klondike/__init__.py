"""Klondike solitaire: rules, deals, records, hints and an exact dead-end test."""

from .deals import Deck
from .errors import IllegalMoveError, NotationError
from .game import Game, Status
from .hints import Hint, hint
from .moves import Move
from .rules import Rules

__all__ = [
    "Deck",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "Status",
    "hint",
]
