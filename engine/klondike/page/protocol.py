"""The page's one entry point: JSON text in, JSON text out.

Every request about a game brings that game's save. The session kept here is only a cache, so
a new worker carries on where a dead one stopped.
"""

import json
from collections.abc import Callable

from ..assists import finishing_line, safe_move
from ..coach import Coach
from ..errors import IllegalMoveError, NotationError
from ..game import replay
from ..moves import FOUNDATIONS, Move
from ..records import NewerFormatError, read_link
from . import coaching, dealing, hinting
from .gestures import move_meant
from .jobs import Job, Jobs
from .narration import describe, narrate
from .session import Session
from .view import Json, view_of


class Engine:
    def __init__(self) -> None:
        self._cached: Session | None = None
        self._coach = Coach()
        self._jobs = Jobs()
        self._operations: dict[str, Callable[[Json], Json]] = {
            "new": self._new,
            "link": self._link,
            "read": lambda request: self._show(dealing.read(request), "Opened the deal."),
            "find": lambda request: self._jobs.work(request, dealing.find),
            "share": lambda request: dealing.share(self._session(request).game),
            "resume": self._resume,
            "restart": self._restart,
            "move": self._move,
            "play": self._play,
            "finish": self._finish,
            "undo": self._undo,
            "redo": self._redo,
            "rewind": self._rewind,
            "hint": lambda request: self._jobs.work(request, self._hint),
            "judge": lambda request: self._jobs.work(request, self._judge),
            "review": lambda request: self._jobs.work(request, self._review),
            "drop": self._drop,
        }

    def handle(self, text: str) -> str:
        request = json.loads(text)
        try:
            reply = self._operations[request["op"]](request)
        except (IllegalMoveError, NotationError) as error:
            reply = {"refused": str(error), "newer": isinstance(error, NewerFormatError)}
        return json.dumps(reply, separators=(",", ":"))

    def _session(self, request: Json) -> Session:
        if self._cached is None or self._cached.save() != request["save"]:
            self._cached = Session.restore(request["save"])
        return self._cached

    def _show(self, session: Session, said: str) -> Json:
        self._cached = session
        return {"save": session.save(), "view": view_of(session), "said": said}

    def _new(self, request: Json) -> Json:
        return self._show(dealing.new(request), "New game dealt.")

    def _link(self, request: Json) -> Json:
        return self._show(Session(replay(read_link(request["fragment"]))), "Opened the link.")

    def _resume(self, request: Json) -> Json:
        return self._show(self._session(request), "")

    def _restart(self, request: Json) -> Json:
        old = self._session(request)
        old.game.restart()
        return self._show(Session(old.game, old.proved), "Restarted the deal.")

    def _move(self, request: Json) -> Json:
        session = self._session(request)
        before = session.position
        move = move_meant(before, request["from"], request["to"], request.get("card"))
        session.play(move)
        said = [narrate(before, move)]
        # A card just taken back would go straight home again.
        if request.get("safeHome") and move.source not in FOUNDATIONS:
            while safe := safe_move(session.position):
                said.append(narrate(session.position, safe))
                session.play(safe, join=True)
        return self._show(session, " ".join(said))

    def _play(self, request: Json) -> Json:
        """One move of a line that the engine gave out."""
        session = self._session(request)
        session.play(Move.parse(request["move"]), join=request["join"])
        return self._show(session, "")

    def _finish(self, request: Json) -> Json:
        line = finishing_line(self._session(request).position)
        if line is None:
            raise IllegalMoveError("This game cannot be finished yet.")
        return {"line": [str(move) for move in line]}

    def _undo(self, request: Json) -> Json:
        session = self._session(request)
        session.undo()
        return self._show(session, f"Undone: {_step_to_redo(session)}.")

    def _redo(self, request: Json) -> Json:
        session = self._session(request)
        step = _step_to_redo(session)
        session.redo()
        return self._show(session, f"Redone: {step}.")

    def _rewind(self, request: Json) -> Json:
        session = self._session(request)
        session.rewind(request["to"])
        return self._show(session, "")

    def _judge(self, request: Json) -> Job:
        return coaching.judge(self._coach, self._session(request).game, request["effort"])

    def _review(self, request: Json) -> Job:
        return coaching.review(self._coach, self._session(request).game, request["effort"])

    def _drop(self, _: Json) -> Json:
        """Free what the coach's last search holds."""
        self._jobs.drop("judge")
        self._jobs.drop("review")
        self._coach.forget_search()
        return {}

    def _hint(self, request: Json) -> Job:
        return hinting.hint(self._session(request).game)


def start() -> Callable[[str], str]:
    """The function that the worker calls for every request."""
    return Engine().handle


def _step_to_redo(session: Session) -> str:
    step = session.next_redo()
    return describe(session.position, step[0]) if len(step) == 1 else f"{len(step)} moves"
