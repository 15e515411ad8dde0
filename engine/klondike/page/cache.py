"""What the engine keeps between requests, only to save reading it again."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ..history import stored
from ..history.entries import Entry
from ..history.history import History
from ..history.session import Session
from ..wording import reading
from ..wording.sentence import Sentence
from .messages.envelope import Cause
from .messages.play import Command, Event, Opaque, Sound, StoredEntry, Turn
from .view import sentence_data, view_of

T = TypeVar("T")


class NotYetError(ValueError):
    """The page can remove the cause, and send the same request again."""

    def __init__(self, said: Sentence, cause: Cause) -> None:
        super().__init__(said)
        self.cause = cause


class Cache:
    def __init__(self) -> None:
        self._saved: tuple[Opaque, Session] | None = None
        self._pages: dict[str, list[Entry]] = {}
        self._tools: dict[Callable[[], Any], Any] = {}

    def session(self, request: Command) -> Session:
        """The game on the table, to read."""
        if self._saved is None or self._saved[0] != request["save"]:
            self._saved = request["save"], Session.restore(request["save"])
        return self._saved[1]

    def take(self, request: Command) -> Session:
        """The game on the table, to change. Until `save`, a failure leaves no half of it here."""
        session, self._saved = self.session(request), None
        return session

    def save(self, session: Session) -> Opaque:
        # As it will come back from the page, with lists for tuples.
        self._saved = json.loads(json.dumps(session.save())), session
        return self._saved[0]

    def turn(
        self,
        session: Session,
        said: Iterable[Sentence],
        events: list[Event],
        entries: Sequence[StoredEntry] = (),
        sound: Sound | None = None,
    ) -> Turn:
        return {
            "save": self.save(session),
            "view": view_of(session),
            "said": [sentence_data(sentence) for sentence in said],
            "events": events,
            "entries": list(entries),
            "sound": sound,
            "offersTakeBack": bool(session.previous and {"dealt", "opened"} & set(events)),
        }

    def history(self, request: Command, session: Session, also: Iterable[str] = ()) -> History:
        """`also` has the lines of entries that the page has not been given yet."""
        if "index" not in request:
            raise NotYetError(reading.HISTORY_NOT_READ(), "history")
        pages = {}
        for page in (*request["index"], *also):
            if (entries := self._pages.get(page) or stored.from_lines(page)) is None:
                raise NotYetError(reading.DAMAGED_HISTORY(), "index")
            pages[page] = entries
        self._pages = pages
        return History((e for page in pages.values() for e in page), session.summary)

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
    """Nothing, if nothing has happened in this session."""
    return [stored_entry(session.summary, session.as_entry())] if session.summary.revision else []
