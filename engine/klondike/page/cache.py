"""What the engine keeps between requests, to save reading or working it out again."""

from functools import cached_property
from typing import TYPE_CHECKING

from ..history.history import History
from ..history.save import Save
from ..search.work import Memo
from .messages.play import Opaque

if TYPE_CHECKING:
    from ..coach import Coach
    from .review.game import ReviewState


class LoadedHistory:
    """The history, as far as the page has sent its index."""

    def __init__(self, epoch: str = "") -> None:
        self.history = History()
        self.epoch = epoch
        self.up_to = 0
        self.is_whole = False


class Cache:
    def __init__(self) -> None:
        self.loaded = LoadedHistory()
        self.review: ReviewState | None = None
        self.study: ReviewState | None = None
        self.practice = Memo()
        self.table: tuple[Opaque, Save] | None = None

    @cached_property
    def coach(self) -> "Coach":
        # It brings the solver, which start-up must not wait for.
        from ..coach import Coach

        return Coach()
