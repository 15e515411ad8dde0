"""What every operation is given: the game on the table, the device, and the history."""

import json
from collections.abc import Iterable, Sequence

from ..history import stored
from ..history.entries import Entry
from ..history.history import History
from ..history.save import Save
from ..history.session import Device, Session
from ..wording import reading
from ..wording.sentence import Sentence
from .cache import Cache
from .jobs import Job, unmeasured
from .messages.envelope import Cause, Context
from .messages.play import Event, Opaque, StoredEntry, Turn
from .view import sentence_data, view_of_save


class NotYetError(ValueError):
    """The page can remove the cause, and send the same request again."""

    def __init__(self, said: Sentence, cause: Cause) -> None:
        super().__init__(said)
        self.cause = cause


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
        said: Iterable[Sentence] = (),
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
            "said": [sentence_data(sentence) for sentence in said],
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
        yield from unmeasured(history.count())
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
