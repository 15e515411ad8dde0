"""What the engine keeps between requests, only to save reading it again."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from ..errors import NotationError
from ..history import stored
from ..history.entries import Entry
from ..history.history import History
from ..history.session import Session
from ..wording import reading
from ..wording.sentence import Sentence
from .messages.play import Command, Event, Filed, Opaque, Turn
from .view import sentence_data, view_of

T = TypeVar("T")


class UnreadableSummaryError(NotationError):
    """The page answers this by building the summary again."""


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
        filed: Sequence[Filed] = (),
    ) -> Turn:
        return {
            "save": self.save(session),
            "view": view_of(session),
            "said": [sentence_data(sentence) for sentence in said],
            "events": events,
            "filed": list(filed),
        }

    def history(self, summary: list[str], session: Session) -> History:
        pages = {}
        for page in summary:
            if (entries := self._pages.get(page) or stored.from_lines(page)) is None:
                raise UnreadableSummaryError(reading.DAMAGED_HISTORY())
            pages[page] = entries
        self._pages = pages
        return History((e for page in pages.values() for e in page), session.facts)

    def tool(self, make: Callable[[], T]) -> T:
        """The one of its kind, made when it is first needed."""
        if make not in self._tools:
            self._tools[make] = make()
        tool: T = self._tools[make]
        return tool


def filed(entry: Entry, value: Opaque = None) -> Filed:
    """A game's value is more than its entry, so it is given."""
    return {
        "key": entry.key,
        "value": value or stored.to_json(entry),
        "line": stored.to_line(entry),
    }


def filed_game(session: Session) -> list[Filed]:
    """Nothing, if nothing has happened in this sitting."""
    return [filed(session.facts, session.as_entry())] if session.facts.revision else []
