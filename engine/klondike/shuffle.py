"""Seeded randomness that is the same on every Python and in every release."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64


class Shuffler:
    """A Fisher-Yates shuffle driven by SplitMix64 (Steele, Lea and Flood, 2014)."""

    def __init__(self, seed: int) -> None:
        self._state = seed % _SPAN

    def next_word(self) -> int:
        self._state = word = (self._state + 0x9E3779B97F4A7C15) % _SPAN
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _SPAN
        return word ^ word >> 31

    def below(self, bound: int) -> int:
        # Words in the last, partial block would favour the low numbers.
        while (word := self.next_word()) >= _SPAN - _SPAN % bound:
            pass
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
