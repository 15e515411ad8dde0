"""Hints, the coach and reviews."""

from typing import Literal, TypedDict

from .play import (
    Help,
    MoveView,
    Sentence,
    StoredEntry,
    View,
)


class Advice(TypedDict):
    """A nudge has only a `pile`. In a game that `isLost`, a move is shown only under Vegas."""

    move: MoveView | None
    pile: str | None
    line: list[str]
    isLost: bool
    said: list[Sentence]
    spoken: list[Sentence]
    help: Help


class ShownMove(TypedDict):
    move: MoveView
    said: Sentence


class CoachAnswer(TypedDict):
    """`canGoOn` says that a greater effort is on offer."""

    verdict: Literal["winnable", "unwinnable", "unknown", "waiting"]
    said: Sentence
    canGoOn: bool
    backTo: int | None
    """After a no, the moves up to the last position that is known to be winnable."""
    line: list[str]
    win: ShownMove | None
    help: Help | None


class Lesson(TypedDict):
    """The one lesson of a game. `at` is the position that shows it best."""

    said: list[Sentence]
    loss: Literal["not_over", "good_play_wins", "good_play_loses"] | None
    habit: str | None
    at: int | None
    entries: list[StoredEntry]


class Mark(TypedDict):
    """A moment of the game. `chain` has the cards of the better moves, in order."""

    at: int
    kind: Literal["mistake", "slip", "gaveUp", "good", "lucky", "unlucky", "losing"]
    title: Sentence
    said: list[Sentence]
    step: Sentence | None
    chain: list[str]


class Chances(TypedDict):
    """Some more of the graph, with the luck in it."""

    chances: list[float]
    marks: list[Mark]


class StockCard(TypedDict):
    """A card of the waste or the stock, in the order of drawing. An unseen one has no `card`."""

    card: str | None
    isOnTop: bool
    comesRound: bool
    """Whether drawing alone can bring it to the top of the waste."""


class PastPosition(TypedDict):
    """A past position, what led to it, and the move that was made in it."""

    view: View
    stock: list[StockCard]
    said: list[Sentence]
    next: MoveView | None


class HiddenCards(TypedDict):
    """What the hidden cards tell."""

    said: Sentence
    canGoOn: bool
    mark: Mark | None
    betterLoses: list[int]
    """The errors whose better moves would have lost this time."""
    help: Help


class RetryState(TypedDict):
    """How a second try is going. `backTo` is where it went wrong, and `advice` the move to make."""

    said: list[Sentence]
    isOver: bool
    backTo: int | None
    advice: ShownMove | None
    stock: list[StockCard]
    help: Help


class Method(TypedDict):
    order: Sentence
    steps: list[Sentence]
    terms: list[Sentence]
