"""The page's one entry point: JSON text in, JSON text out."""

import json
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Any

from ..errors import IllegalMoveError, NewerFormatError, NotationError
from .cache import Cache, NotYetError
from .jobs import Jobs
from .messages.envelope import Refused, Response
from .view import sentence_data

# Each operation is the function of that name. Its module is imported when it is first used.
_OPERATIONS = {
    "playing": "move sweep play undo redo rewind finish options note_help",
    "games": "new restart open_game deal_again branch take_back go_back",
    "starting": "start follow warm_up",
    "loading": "load_history standing set_standing forget",
    "vegas": "set_carry reset_balance",
    "deal_search": "find",
    "sharing": "open_text share",
    "hinting": "hint can_turn_up",
    "coaching": "ask_coach drop_search",
    "reviewing": "review move_list past_position losing_move",
    "retry": "retry end_retry",
    "history": "statistics games",
    "daily": "today calendar daily_game",
    "progress": "unstudied study",
    "puzzles": "plan_practice begin_practice prepare_practice",
    "practising": "practice_step judge_practice practice_options",
    "result": "win shortest_win",
    "importing": "migrate unpack check_entries arrival adopt",
}
MODULE_OF = {op: module for module, ops in _OPERATIONS.items() for op in ops.split()}


def operation(name: str) -> Callable[[Cache, Any], object]:
    found: Callable[[Cache, Any], object] = getattr(
        import_module(f".{MODULE_OF[name]}", __package__), name
    )
    return found


class Engine:
    """All that it keeps is a cache, so a new worker carries on where a dead one stopped."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._jobs = Jobs()

    def handle(self, text: str) -> str:
        try:
            response = self._respond(json.loads(text))
        except (IllegalMoveError, NotationError, NotYetError) as error:
            response = _refused(error)
        return json.dumps(response, separators=(",", ":"))

    def _respond(self, request: dict[str, Any]) -> Response:
        match request["op"]:
            case "go_on":
                return self._jobs.go_on(request["job"])
            case "drop":
                self._jobs.drop(request["job"])
                return {"reply": None}
        reply = operation(request["op"])(self._cache, request)
        if isinstance(reply, Generator):
            return self._jobs.begin(request["job"], reply)
        return {"reply": reply}


def _refused(error: ValueError) -> Refused:
    cause = error.cause if isinstance(error, NotYetError) else None
    return {
        "refused": sentence_data(error.args[0]),
        "cause": "newer" if isinstance(error, NewerFormatError) else cause,
    }


def start() -> Callable[[str], str]:
    """The function that the worker calls for every request."""
    return Engine().handle
