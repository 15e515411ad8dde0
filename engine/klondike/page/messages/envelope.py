"""What every request and response is wrapped in."""

from typing import Literal, TypeAlias, TypedDict

from .play import Sentence


class Slice(TypedDict):
    """Asks a job to go on or to stop. Any request that may become a job brings the job's number."""

    op: Literal["go_on", "drop"]
    job: int


class Answered(TypedDict):
    reply: object


class Refused(TypedDict):
    """Nothing has changed. The cause may be data that is `newer`, or a `summary` to rebuild."""

    refused: Sentence
    cause: Literal["newer", "summary"] | None


class Working(TypedDict):
    """The share of its budget that a job has spent; null if this worker does not know the job."""

    progress: float | None


Response: TypeAlias = Answered | Refused | Working
