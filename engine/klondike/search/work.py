"""Searches are generators, so that their callers can pause or drop them. These helpers run one."""

from collections.abc import Callable, Generator, Hashable
from enum import Enum, auto
from typing import Any, Final, Literal, TypeAlias, TypeVar, cast

T = TypeVar("T")
Y = TypeVar("Y")
Z = TypeVar("Z")

Work: TypeAlias = Generator[None, None, T]
"""A search that yields before each state that it expands."""

_MOST_REMEMBERED = 3000


class Memo:
    """Answers that a search may need again. They make it faster, never different."""

    def __init__(self) -> None:
        self._answers: dict[Hashable, Any] = {}

    def cached(self, question: Hashable, work: Work[T]) -> Work[T]:
        """`work` is run only if its answer is not known."""
        if question not in self._answers:
            answer = yield from work
            if len(self._answers) >= _MOST_REMEMBERED:
                self._answers.clear()
            self._answers[question] = answer
        return cast(T, self._answers[question])


class _Outcome(Enum):
    UNFINISHED = auto()


UNFINISHED: Final = _Outcome.UNFINISHED


def finished(work: Generator[object, None, T]) -> T:
    """Run to the end, and return the result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(T, end.value)


def at_most(states: int, work: Work[T]) -> Work[T | Literal[_Outcome.UNFINISHED]]:
    """Go on for so many states. Work that is unfinished then can be taken up again."""
    try:
        for _ in range(states):
            yield next(work)
    except StopIteration as end:
        return cast(T, end.value)
    return UNFINISHED


def relayed(work: Generator[Y, None, T], convert: Callable[[Y], Z]) -> Generator[Z, None, T]:
    """Like `yield from`, but converting what is yielded."""
    try:
        while True:
            yield convert(next(work))
    except StopIteration as end:
        return cast(T, end.value)
