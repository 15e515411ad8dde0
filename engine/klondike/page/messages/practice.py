"""Practice. Its `attempt` is to a puzzle what a save is to a game."""

from typing import Literal, TypeAlias, TypedDict

from .advice import StockCard
from .play import MoveView, Opaque, Sentence, StoredEntry, View

PuzzleStep: TypeAlias = Literal["move", "draw_to", "judge", "back", "forward", "again", "help"]
"""A "move" has a `gesture`, and "draw_to" a `card`. The page follows either with "judge"."""


class Planned(TypedDict):
    """With a `key`, `begin_practice` needs that game of the history."""

    plan: Opaque
    key: str | None


class PuzzleTurn(TypedDict):
    attempt: Opaque
    view: View
    stock: list[StockCard]
    title: Sentence
    said: list[Sentence]
    spoken: list[Sentence]
    state: Literal["open", "judging", "wrong", "right", "answering", "shown"]
    helpGiven: int
    pointsOut: MoveView | None
    canGoBack: bool
    number: int
    """Of this puzzle in today's practice, from 1."""
    entries: list[StoredEntry]


class PracticeToday(TypedDict):
    results: list[bool | None]
    """Whether each of the day's five was solved; null for one still to come."""
    said: list[Sentence]
    """Nothing for someone who has never practised."""
    isAwaited: bool
