"""The page's one entry point: JSON text in, JSON text out."""

import json
from collections.abc import Callable, Generator
from functools import cache
from importlib import import_module
from types import FunctionType
from typing import Any, TypeAlias, TypedDict

from ..errors import IllegalMoveError, NewerFormatError, NotationError
from ..wording.sentence import Sentence
from .encoding import as_data, name_in_page
from .jobs import Job, one_slice
from .request import Cache, Cause, NotYetError, Request

# Each imports its operations. A room is itself imported when first used, after those before it.
ROOMS = ("play", "history", "sharing", "advice", "review", "practice")


class Answered(TypedDict):
    reply: object


class Working(TypedDict):
    """The share of its budget that a job has spent; null if this worker does not know the job."""

    progress: float | None


class Refused(TypedDict):
    """Nothing has changed."""

    refused: Sentence
    cause: Cause | None


Response: TypeAlias = Answered | Refused | Working


@cache
def operation(name: str) -> FunctionType:
    found = (vars(import_module(f".{room}", __package__)).get(name) for room in ROOMS)
    return next(it for it in found if isinstance(it, FunctionType))


@cache
def fields_of(function: FunctionType) -> dict[str, str]:
    """An operation's parameters after the request, by the names that the page sends them under."""
    names = function.__code__.co_varnames[1 : function.__code__.co_argcount]
    return {name_in_page(name): name for name in names}


class Engine:
    """Every request brings the game, so a new worker carries on where a dead one stopped."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._jobs: dict[int, Job[object]] = {}

    def handle(self, text: str) -> str:
        try:
            response = self._respond(json.loads(text))
        except NotYetError as error:
            response = Refused(refused=error.args[0], cause=error.cause)
        except (IllegalMoveError, NotationError) as error:
            is_newer = isinstance(error, NewerFormatError)
            response = Refused(refused=error.args[0], cause="newer" if is_newer else None)
        return json.dumps(as_data(response), separators=(",", ":"))

    def _respond(self, request: Any) -> Response:
        op, number = request["op"], request.get("job")
        if op in ("go_on", "drop"):
            job = self._jobs.pop(number, None)
            return self._go_on(number, job) if job and op == "go_on" else {"progress": None}
        function = operation(op)
        fields = {name: request[it] for it, name in fields_of(function).items() if it in request}
        result = function(Request(self._cache, request), **fields)
        return self._go_on(number, result) if isinstance(result, Generator) else {"reply": result}

    def _go_on(self, number: int, job: Job[object]) -> Response:
        try:
            progress = one_slice(job)
        except StopIteration as end:
            return {"reply": end.value}
        self._jobs[number] = job
        return {"progress": progress}


def start() -> Callable[[str], str]:
    """The function that the worker calls for every request."""
    return Engine().handle
