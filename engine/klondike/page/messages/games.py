"""Games that come to the table, and leave it."""

from typing import Literal, NotRequired, TypedDict

from ...history.entries import Level
from .play import Command, Opaque


class RuleSettings(TypedDict):
    """The rules, as the player's settings name them."""

    draw: str
    passes: str
    score: str


class Found(TypedDict):
    number: NotRequired[str]
    level: NotRequired[Level]
    daily: NotRequired[str]


class UnderRules(Command):
    rules: RuleSettings


class New(UnderRules, Found):
    pass


class Find(TypedDict):
    """A winnable deal: that of a date, or a new one of some level."""

    rules: RuleSettings
    level: NotRequired[Level]
    daily: NotRequired[str]


class Open(Command):
    game: Opaque


class Branch(Open):
    """From when `at` moves had been made. A retry seeks a better move, or a way on."""

    at: int
    retry: Literal["move", "way"] | None


class OpenText(UnderRules):
    """Either a link's `fragment`, or the `text` of a file or a paste."""

    fragment: NotRequired[str]
    text: NotRequired[str]
    isNumber: NotRequired[bool]
    """Whether it was typed as a deal's number."""


class Start(New, OpenText):
    """A `number` is that of the deal which a newcomer is already looking at."""

    migrated: Opaque
    spare: NotRequired[Opaque]
    """The copy of the save that outlasts a crash of the browser."""


class Shared(TypedDict):
    deal: str
    position: str
    files: dict[str, str]
