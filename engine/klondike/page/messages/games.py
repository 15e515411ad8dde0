"""Games that come to the table, and leave it."""

from typing import NotRequired, TypedDict

from ...history.entries import Level
from .play import Command, Opaque


class Choices(TypedDict):
    """The rules, as the player's settings name them."""

    draw: str
    passes: str
    score: str


class Opening(Command):
    """The history's `summary` comes along if and only if the player carries the Vegas balance."""

    summary: NotRequired[list[str]]


class Found(TypedDict):
    number: NotRequired[str]
    level: NotRequired[Level]
    daily: NotRequired[str]


class New(Opening, Found):
    rules: Choices


class Find(TypedDict):
    """A winnable deal: that of a date, or a new one of some level."""

    rules: Choices
    level: NotRequired[Level]
    daily: NotRequired[str]


class Open(Opening):
    game: Opaque


class Branch(Open):
    """From when `at` moves had been made. In a lesson, the next move is the mistake to better."""

    at: int
    isLesson: bool


class Adopt(Open):
    """`known` is the summary, with all that the export brought."""

    known: list[str]


class Read(Command):
    """Either a link's `fragment`, or the `bytes` of a file or a paste, one to a character."""

    rules: Choices
    fragment: NotRequired[str]
    bytes: NotRequired[str]


class Shared(TypedDict):
    deal: str
    position: str
    files: dict[str, str]
