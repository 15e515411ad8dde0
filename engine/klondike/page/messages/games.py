"""Games that come to the table, and leave it."""

from typing import NotRequired, TypedDict

from ...history.entries import Level


class RuleSettings(TypedDict):
    """The rules, as the player's settings name them."""

    draw: str
    passes: str
    score: str


class Found(TypedDict):
    number: NotRequired[str]
    level: NotRequired[Level]
    daily: NotRequired[str]


class Shared(TypedDict):
    deal: str
    position: str
    files: dict[str, str]
