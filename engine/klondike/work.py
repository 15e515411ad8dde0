"""Searches are generators, so that their callers can pause or drop them. These helpers run one."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Y = TypeVar("Y")
Z = TypeVar("Z")


def finished(work: Generator[object, None, T]) -> T:
    """Run to the end, and return the result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def at_most(states: int, work: Generator[None, None, T]) -> Generator[None, None, tuple[T] | None]:
    """Go on for so many states. Return the result in a tuple, or None if there is more to do."""
    try:
        for _ in range(states):
            yield next(work)
    except StopIteration as end:
        return (end.value,)
    return None


def relayed(work: Generator[Y, None, T], convert: Callable[[Y], Z]) -> Generator[Z, None, T]:
    """Like `yield from`, but converting what is yielded."""
    try:
        while True:
            yield convert(next(work))
    except StopIteration as end:
        result: T = end.value
        return result
