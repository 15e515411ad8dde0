"""Klondike solitaire: rules, deals, records, hints, reviews and a solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from .deals import Deck
from .errors import IllegalMoveError, NotationError
from .game import Game
from .habits import Habit
from .moves import Move
from .rules import Rules
from .status import Status
from .table import Table

if TYPE_CHECKING:
    from .formats import read_deal, read_game, write_deal
    from .hints import Hint, hint
    from .practice import puzzle
    from .reviews import Cause, Mistake, Review, chance, review
    from .solver import Solution, Verdict, solve

__all__ = [
    "Cause",
    "Deck",
    "Game",
    "Habit",
    "Hint",
    "IllegalMoveError",
    "Mistake",
    "Move",
    "NotationError",
    "Review",
    "Rules",
    "Solution",
    "Status",
    "Table",
    "Verdict",
    "chance",
    "hint",
    "puzzle",
    "read_deal",
    "read_game",
    "review",
    "solve",
    "write_deal",
]

# Imported when first used, so that the page does not wait for them at start-up.
_LATER = {
    "formats": ("read_deal", "read_game", "write_deal"),
    "hints": ("Hint", "hint"),
    "practice": ("puzzle",),
    "reviews": ("Cause", "Mistake", "Review", "chance", "review"),
    "solver": ("Solution", "Verdict", "solve"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
