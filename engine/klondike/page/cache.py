"""What the engine keeps between requests, only to save reading it again."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ..history import stored
from ..history.entries import Entry
from ..history.history import History
from ..history.session import Device, Session
from ..wording import reading
from ..wording.sentence import Sentence
from .jobs import Job, unmeasured
from .messages.envelope import Cause
from .messages.play import Command, Event, Offer, Opaque, StoredEntry, Turn
from .view import sentence_data, view_of

T = TypeVar("T")


class NotYetError(ValueError):
    """The page can remove the cause, and send the same request again."""

    def __init__(self, said: Sentence, cause: Cause) -> None:
        super().__init__(said)
        self.cause = cause


class LoadedHistory:
    """The history, as far as the page has sent its index."""

    def __init__(self) -> None:
        self.history = History()
        self.epoch = ""
        self.up_to = 0
        self.is_whole = False


class Cache:
    def __init__(self) -> None:
        self._saved: tuple[Opaque, Session] | None = None
        self._clock = 0
        self._tools: dict[Callable[[], Any], Any] = {}

    def session(self, request: Command) -> Session:
        """The game on the table, to read."""
        if self._saved is None or self._saved[0] != request["save"]:
            self._saved = request["save"], Session.of_save(request["save"])
        return self.seat(self._saved[1], request)

    def take(self, request: Command) -> Session:
        """The game on the table, to change. Until `turn`, a failure leaves no half of it here."""
        session, self._saved = self.session(request), None
        return session

    def seat(self, session: Session, request: Command) -> Session:
        """Tell a session the time and the place."""
        session.device = Device(
            request["now"], request["today"], request["tab"], request["carries"]
        )
        session.set_clock_forward(self._clock)
        return session

    def turn(
        self,
        session: Session,
        said: Iterable[Sentence] = (),
        events: Sequence[Event] = (),
        entries: Sequence[StoredEntry] = (),
    ) -> Turn:
        entries = [*entries, *stored_game(session)]
        # As it will come back from the page, with lists for tuples.
        self._saved = json.loads(json.dumps(session.save())), session
        self._clock = session.clock
        # A message that stayed through a whole detour would be in the way of the cards.
        is_a_pause = not {"started", "dealt", "opened", "won", "stuck"}.isdisjoint(events)
        offer: Offer | None = None
        if session.waiting and is_a_pause:
            offer = "waiting"
        elif session.previous and is_a_pause and "started" not in events:
            offer = "take_back"
        return {
            "save": self._saved[0],
            "view": view_of(session),
            "said": [sentence_data(sentence) for sentence in said],
            "events": list(events),
            "entries": entries,
            "sound": None,
            "offer": offer,
            "needsStanding": not session.standing.is_whole,
        }

    def history(self, request: Command) -> Job[History]:
        """No command may ask for it, or a move could wait behind it."""
        loaded = self.tool(LoadedHistory)
        if not (request.get("isLoaded") and loaded.is_whole):
            raise NotYetError(reading.HISTORY_NOT_READ(), "history")
        history = loaded.history
        yield from unmeasured(history.count())
        return history

    def tool(self, make: Callable[[], T]) -> T:
        """The one of its kind, made when it is first needed."""
        if make not in self._tools:
            self._tools[make] = make()
        tool: T = self._tools[make]
        return tool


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
