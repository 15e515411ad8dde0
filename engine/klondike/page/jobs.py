"""Long work, done a slice at a time so that a move never waits behind it."""

import time
from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from ..work import relayed
from .view import Json

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, Json]
"""Yields the share of its budget that it has spent, and returns the answer."""

_SLICE_SECONDS = 0.005


class Jobs:
    """At most one job of each kind. The page repeats a request until it has the answer."""

    def __init__(self) -> None:
        self._running: dict[str, tuple[Json, Job]] = {}

    def work(self, request: Json, begin: Callable[[Json], Job]) -> Json:
        kind = request["op"]
        asked, job = self._running.pop(kind, (None, None))
        if job is None or asked != request:
            job = begin(request)
        deadline = time.perf_counter() + _SLICE_SECONDS
        try:
            progress = next(job)
            while time.perf_counter() < deadline:
                progress = next(job)
        except StopIteration as end:
            answer: Json = end.value
            return answer
        self._running[kind] = request, job
        return {"progress": min(progress, 1)}

    def drop(self, kind: str) -> None:
        self._running.pop(kind, None)


def as_shares(work: Generator[int, None, T], budget: int) -> Generator[float, None, T]:
    """Turn a count of states into a share of the budget."""
    return relayed(work, lambda states: states / budget)
