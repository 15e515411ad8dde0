"""What every request and response is wrapped in."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .play import Opaque, Sentence


class Context(TypedDict):
    """What the page adds to an operation's own fields. `now` is in milliseconds since 1970."""

    save: Opaque
    now: int
    today: str
    carries: bool
    """Whether the player carries the Vegas balance."""
    tab: str
    """Random, and so different in every tab."""
    isLoaded: NotRequired[bool]
    """Whether the page has just sent all that is new in the history."""


class Slice(TypedDict):
    """Asks a job to go on or to stop. Any request that may become a job brings the job's number."""

    op: Literal["go_on", "drop"]
    job: int


class Answered(TypedDict):
    reply: object


Cause: TypeAlias = Literal["newer", "history", "index"]
"""Data is from a newer release; or the page must first send the history, or mend its index."""


class Refused(TypedDict):
    """Nothing has changed."""

    refused: Sentence
    cause: Cause | None


class Working(TypedDict):
    """The share of its budget that a job has spent; null if this worker does not know the job."""

    progress: float | None


Response: TypeAlias = Answered | Refused | Working
