"""Hints, the coach and reviews."""

from typing import Literal, TypedDict

from .play import (
    Command,
    Filed,
    MoveView,
    Opaque,
    Sentence,
    View,
)


class Advice(TypedDict):
    """In a game that `isLost`, a move is shown only if it may still earn money."""

    move: MoveView | None
    line: list[str]
    isLost: bool
    warning: Sentence | None
    reason: Sentence
    spoken: Sentence
    nudge: Sentence
    spokenNudge: Sentence


class Question(Command):
    effort: int


class Pointer(TypedDict):
    move: MoveView
    said: Sentence


class Judgement(TypedDict):
    """`canGoOn` says that a greater effort is on offer."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    said: Sentence
    canGoOn: bool
    line: list[str]
    win: Pointer | None


class Studied(TypedDict):
    """`game` is the save on the table, or an entry of the history."""

    game: Opaque


class Onward(Studied):
    known: int
    """How many chances the page has."""


class Mark(TypedDict):
    """`at` is the position that shows it: before a bad move, or after a card has turned up."""

    at: int
    kind: Literal["mistake", "lucky", "unlucky", "losing"]
    said: list[Sentence]


class Stretch(TypedDict):
    """Some more of a review. The last stretch has the `verdict`, and where to `look` first."""

    moves: int
    chances: list[float]
    marks: list[Mark]
    verdict: Sentence | None
    look: int | None
    filed: list[Filed]


class Place(Studied):
    at: int


class Scene(TypedDict):
    """A past position, what led to it, and the move that was made in it."""

    view: View
    said: list[Sentence]
    next: MoveView | None


class Inquiry(Studied):
    effort: int
    now: int


class Finding(TypedDict):
    """What the hidden cards tell. The page files its entry when it shows it."""

    said: Sentence
    canGoOn: bool
    mark: Mark | None
    filed: list[Filed]


class Lesson(TypedDict):
    """How a second try is going. `backTo` is where it went wrong, and `advice` the move to make."""

    said: list[Sentence]
    isOver: bool
    backTo: int | None
    advice: Pointer | None
