"""What the engine keeps between requests, to save reading or working it out again."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..history import stored
from ..history.entries import Entry
from ..history.history import History
from ..history.save import Save
from ..history.session import Session
from ..search.work import Memo
from ..wording import reading
from ..wording.sentence import Sentence
from .jobs import Job, unmeasured
from .messages.envelope import Cause
from .messages.play import Command, Event, Opaque, StoredEntry, Turn
from .view import sentence_data, view_of_save

if TYPE_CHECKING:
    from ..coach import Coach
    from .review.game import ReviewState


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
    def __init__(self) -> None:
        self.loaded = LoadedHistory()
        self.review: ReviewState | None = None
        self.study: ReviewState | None = None
        self.practice = Memo()
        self._saved: tuple[Opaque, Save] | None = None

    @cached_property
    def coach(self) -> "Coach":
        # It brings the solver, which start-up must not wait for.
        from ..coach import Coach

        return Coach()

    def save(self, request: Command) -> Save:
        """What is on the table, to read."""
        if self._saved is None or self._saved[0] != request["save"]:
            self._saved = request["save"], Save.from_json(request["save"])
        return on_device(self._saved[1], request)

    def session(self, request: Command) -> Session:
        return self.save(request).session

    def take(self, request: Command) -> Save:
        """What is on the table, to change. Until `turn`, a failure leaves no half of it here."""
        save, self._saved = self.save(request), None
        return save

    def turn(
        self,
        save: Save,
        said: Iterable[Sentence] = (),
        events: Sequence[Event] = (),
        entries: Sequence[StoredEntry] = (),
    ) -> Turn:
        own = stored_game(save.session)
        # As it will come back from the page, with lists for tuples.
        self._saved = json.loads(json.dumps(save.to_json())), save
        is_a_new_session = any("replaces" not in entry for entry in own)
        return {
            "save": self._saved[0],
            "view": view_of_save(save),
            "said": [sentence_data(sentence) for sentence in said],
            "events": list(events),
            "entries": [*entries, *own],
            "sound": None,
            "offer": save.offer,
            "isBehind": is_a_new_session or not {"moved", "undone", "followed"} >= {*events},
        }

    def history(self, request: Command) -> Job[History]:
        """No command may ask for it, or a move could wait behind it."""
        if not (request.get("isLoaded") and self.loaded.is_whole):
            raise NotYetError(reading.HISTORY_NOT_READ(), "history")
        history = self.loaded.history
        yield from unmeasured(history.count())
        return history


def on_device(save: Save, request: Command) -> Save:
    device = save.device
    device.now, device.today = request["now"], request["today"]
    device.tab, device.carries = request["tab"], request["carries"]
    return save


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
