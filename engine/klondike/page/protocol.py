"""The page's one entry point: JSON text in, JSON text out."""

import json
import re
from collections.abc import Callable, Generator
from functools import cache
from importlib import import_module
from types import FunctionType
from typing import Any

from ..errors import IllegalMoveError, NewerFormatError, NotationError
from .cache import Cache
from .jobs import Jobs
from .messages.envelope import Refused, Response
from .request import NotYetError, Request
from .view import sentence_data

# Each imports its operations. A room is itself imported when first used, after those before it.
ROOMS = ("play", "history", "sharing", "advice", "review", "practice")


@cache
def operation(name: str) -> FunctionType:
    found = (vars(import_module(f".{room}", __package__)).get(name) for room in ROOMS)
    return next(it for it in found if isinstance(it, FunctionType))


@cache
def fields_of(function: FunctionType) -> dict[str, str]:
    """An operation's parameters after the request, by the names that the page sends them under."""
    names = function.__code__.co_varnames[1 : function.__code__.co_argcount]
    return {re.sub("_(.)", lambda it: it[1].upper(), name): name for name in names}


class Engine:
    """Every request brings the game, so a new worker carries on where a dead one stopped."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._jobs = Jobs()

    def handle(self, text: str) -> str:
        try:
            response = self._respond(json.loads(text))
        except (IllegalMoveError, NotationError, NotYetError) as error:
            response = _refused(error)
        return json.dumps(response, separators=(",", ":"))

    def _respond(self, request: Any) -> Response:
        match request["op"]:
            case "go_on":
                return self._jobs.go_on(request["job"])
            case "drop":
                self._jobs.drop(request["job"])
                return {"reply": None}
        function = operation(request["op"])
        fields = {name: request[it] for it, name in fields_of(function).items() if it in request}
        reply = function(Request(self._cache, request), **fields)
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
