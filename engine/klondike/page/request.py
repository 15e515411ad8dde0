"""What every operation is given: the game on the table, the device, and the history."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NotRequired, TypeAlias, TypedDict

from ..history import stored
from ..history.entries import Entry
from ..history.history import History
from ..history.save import Save, WayBack
from ..history.session import Device, Session
from ..search.work import Memo
from ..wording import reading
from ..wording.sentence import Sentence
from .jobs import Job
from .view import View, view_of_save

if TYPE_CHECKING:
    from ..coach import Coach
    from .review.game import ReviewState


Opaque: TypeAlias = object
"""A JSON value that the page stores and hands back, and never looks into."""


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


Cause: TypeAlias = Literal["newer", "history", "index"]
"""Data is from a newer release; or the page must first send the history, or mend its index."""


class StoredEntry(TypedDict):
    """An entry for the history: the page keeps `value` by `key`, and adds `line` to the index."""

    key: str
    value: Opaque
    line: str
    replaces: NotRequired[str]
    """The key of an earlier revision, which need no longer be kept."""


Event: TypeAlias = Literal[
    "started",
    "linked",
    "followed",
    "dealt",
    "opened",
    "moved",
    "undone",
    "won",
    "stuck",
    "finished",
    "left_dead_end",
]
Sound: TypeAlias = Literal["draw", "move", "home", "win"]
Help: TypeAlias = Literal["hint", "coach"]
"""An answer names the help that it is. The page passes that to `note_help` once it shows it."""


class Turn(TypedDict):
    """The game after a command. With no events, the cards are as they were."""

    save: Opaque
    view: View
    said: Sequence[Sentence]
    events: list[Event]
    entries: list[StoredEntry]
    sound: Sound | None
    offer: WayBack | None
    isBehind: bool
    """Whether the page should ask `look_up`, and pass the reply to `catch_up`."""


class NotYetError(ValueError):
    """The page can remove the cause, and send the same request again."""

    def __init__(self, said: Sentence, cause: Cause) -> None:
        super().__init__(said)
        self.cause = cause


class LoadedHistory:
    """The history, as far as the page has sent its index."""

    def __init__(self, epoch: str = "") -> None:
        self.history = History()
        self.epoch = epoch
        self.up_to = 0
        self.is_whole = False


class Cache:
    """What is kept between requests, to save reading or working it out again."""

    def __init__(self) -> None:
        self.loaded = LoadedHistory()
        self.review: ReviewState | None = None
        self.practice = Memo()
        self.table: tuple[Opaque, Save] | None = None

    @cached_property
    def coach(self) -> "Coach":
        # It brings the solver, which start-up must not wait for.
        from ..coach import Coach

        return Coach()


class Request:
    def __init__(self, cache: Cache, context: Context) -> None:
        self.cache, self._context = cache, context
        self.saved = context.get("save")

    @property
    def device(self) -> Device:
        told = self._context
        return Device(told["now"], told["today"], told["tab"], told["carries"])

    @property
    def save(self) -> Save:
        """What is on the table, to read."""
        if self.cache.table is None or self.cache.table[0] != self.saved:
            self.cache.table = self.saved, Save.from_json(self.saved)
        return self.cache.table[1].on(self.device)

    @property
    def session(self) -> Session:
        return self.save.session

    def take(self) -> Save:
        """What is on the table, to change. Until `turn`, a failure leaves no half of it cached."""
        save, self.cache.table = self.save, None
        return save

    def turn(
        self,
        save: Save,
        said: Sequence[Sentence] = (),
        events: Sequence[Event] = (),
        entries: Sequence[StoredEntry] = (),
    ) -> Turn:
        own = stored_game(save.session)
        # As it will come back from the page, with lists for tuples.
        self.cache.table = json.loads(json.dumps(save.to_json())), save
        is_a_new_session = any("replaces" not in entry for entry in own)
        return {
            "save": self.cache.table[0],
            "view": view_of_save(save),
            "said": said,
            "events": list(events),
            "entries": [*entries, *own],
            "sound": None,
            "offer": save.offer,
            "isBehind": is_a_new_session or not {"moved", "undone", "followed"} >= {*events},
        }

    def history(self) -> Job[History]:
        """No command may ask for it, or a move could wait behind it."""
        if not (self._context.get("isLoaded") and self.cache.loaded.is_whole):
            raise NotYetError(reading.HISTORY_NOT_READ(), "history")
        history = self.cache.loaded.history
        yield from history.count()
        return history


def stored_entry(entry: Entry, value: Opaque = None) -> StoredEntry:
    """A game's value is more than its entry, so it is given."""
    return {
        "key": entry.key,
        "value": value or stored.to_json(entry),
        "line": stored.to_line(entry),
    }


def stored_game(session: Session) -> list[StoredEntry]:
    """The game as it stands, unless the history has that already."""
    summary, earlier = session.summary, session.stored_key
    if not summary.revision or summary.key == earlier:
        return []
    entry, session.stored_key = stored_entry(summary, session.as_entry()), summary.key
    if earlier and earlier.rpartition(".")[0] == summary.session_id:
        entry["replaces"] = earlier
    return [entry]
