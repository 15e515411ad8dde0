"""Hints, the coach and reviews."""

from typing import Literal, NotRequired, TypedDict

from .play import (
    Command,
    Help,
    MoveView,
    Opaque,
    Sentence,
    StoredEntry,
    View,
)


class HintRequest(Command):
    nudgeFirst: bool


class Advice(TypedDict):
    """A nudge has only a `pile`. In a game that `isLost`, a move is shown only under Vegas."""

    move: MoveView | None
    pile: str | None
    line: list[str]
    isLost: bool
    said: list[Sentence]
    spoken: list[Sentence]
    help: Help


class Question(Command):
    effort: int
    isLive: NotRequired[bool]
    """Whether the page asks by itself, after a move."""


class ShownMove(TypedDict):
    move: MoveView
    said: Sentence


class CoachAnswer(TypedDict):
    """`canGoOn` says that a greater effort is on offer."""

    verdict: Literal["winnable", "unwinnable", "unknown", "waiting"]
    said: Sentence
    canGoOn: bool
    line: list[str]
    win: ShownMove | None
    help: Help | None


class OfGame(Command):
    """`game` is the save on the table, or an entry of the history."""

    game: Opaque


class ReviewFrom(OfGame):
    known: int
    """How many chances the page has."""


class Mark(TypedDict):
    """`at` is the position that shows it: before a bad move, or after a card has turned up."""

    at: int
    kind: Literal["mistake", "lucky", "unlucky", "losing"]
    said: list[Sentence]


class ReviewPart(TypedDict):
    """Some more of a review. The last part has the `verdict`, and where to `look` first."""

    moves: int
    chances: list[float]
    marks: list[Mark]
    verdict: Sentence | None
    look: int | None
    entries: list[StoredEntry]


class AtMove(OfGame):
    at: int


class PastPosition(TypedDict):
    """A past position, what led to it, and the move that was made in it."""

    view: View
    said: list[Sentence]
    next: MoveView | None


class LookAtCards(OfGame):
    effort: int


class HiddenCards(TypedDict):
    """What the hidden cards tell."""

    said: Sentence
    canGoOn: bool
    mark: Mark | None
    help: Help


class RetryState(TypedDict):
    """How a second try is going. `backTo` is where it went wrong, and `advice` the move to make."""

    said: list[Sentence]
    isOver: bool
    backTo: int | None
    advice: ShownMove | None
    help: Help
