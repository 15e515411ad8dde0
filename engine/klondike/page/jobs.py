"""Long work, done a slice at a time so that a move never waits behind it."""

import time
from collections.abc import Generator
from typing import TypeAlias, TypeVar

from ..search.work import relayed

T = TypeVar("T")

Job: TypeAlias = Generator[float | None, None, T]
"""Yields the share of its budget that it has spent, if it has one, and returns the reply."""

_SLICE_SECONDS = 0.005


def one_slice(job: Job[object]) -> float:
    """Returns the share that is spent. `StopIteration` brings the reply."""
    deadline = time.perf_counter() + _SLICE_SECONDS
    progress = next(job)
    while time.perf_counter() < deadline:
        progress = next(job)
    return min(progress or 0, 1)


def as_shares(work: Generator[int, None, T], budget: int) -> Job[T]:
    """Turn a count of states into a share of the budget."""
    return relayed(work, lambda states: states / budget)
