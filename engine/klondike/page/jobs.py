"""Long work, done a slice at a time so that a move never waits behind it."""

import time
from collections.abc import Generator
from typing import TypeAlias, TypeVar

from ..search.work import Work, relayed
from .messages.envelope import Answered, Working

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, T]
"""Yields the share of its budget that it has spent, and returns the reply."""

_SLICE_SECONDS = 0.005


class Jobs:
    def __init__(self) -> None:
        self._running: dict[int, Job[object]] = {}

    def begin(self, number: int, job: Job[object]) -> Answered | Working:
        deadline = time.perf_counter() + _SLICE_SECONDS
        try:
            progress = next(job)
            while time.perf_counter() < deadline:
                progress = next(job)
        except StopIteration as end:
            return {"reply": end.value}
        self._running[number] = job
        return {"progress": min(progress, 1)}

    def go_on(self, number: int) -> Answered | Working:
        job = self._running.pop(number, None)
        return self.begin(number, job) if job else {"progress": None}

    def drop(self, number: int) -> None:
        self._running.pop(number, None)


def as_shares(work: Generator[int, None, T], budget: int) -> Job[T]:
    """Turn a count of states into a share of the budget."""
    return relayed(work, lambda states: states / budget)


def unmeasured(work: Work[T]) -> Job[T]:
    return relayed(work, lambda _: 0.0)
