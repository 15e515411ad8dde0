"""A game, move by move: its chances, its mistakes and its luck."""

from collections.abc import Sequence
from typing import NamedTuple

from ..moves import Move
from ..position import Position
from ..search.work import Memo, Work
from .mistakes import Mistake, MistakeFinder

_LEAST_LUCK = 0.25


class Point(NamedTuple):
    """A position's chance, and the verdict on the move that led to it."""

    chance: float
    mistake: Mistake | None
    luck: float
    """What the cards that the move showed did to the chance, if that was a large change."""


class Timeline:
    """Draws that change nothing bring the same positions round, so they cost next to nothing."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.positions, self.moves = positions, moves
        self.points: list[Point] = []
        self.finder = MistakeFinder(Memo())
        self._chances: dict[Position, float] = {}
        self._not_mistakes: set[tuple[Position, Move]] = set()

    def reach(self, count: int) -> Work[None]:
        """Work out so many points. Dropped at any yield, it loses none."""
        while (at := len(self.points)) < min(count, len(self.positions)):
            yield
            position = self.positions[at]
            if (key := position.without_idle_draws()) not in self._chances:
                self._chances[key] = yield from self.finder.estimator.chance(position.as_seen())
            chance, luck = self._chances[key], 0.0
            mistake = (yield from self.find_mistake(at - 1)) if at else None
            if at and position.unseen < self.positions[at - 1].unseen:
                luck = chance - max(
                    0, self.points[at - 1].chance - (mistake.cost if mistake else 0)
                )
            self.points[at : at + 1] = [
                Point(chance, mistake, luck if abs(luck) >= _LEAST_LUCK else 0)
            ]

    def find_mistake(self, at: int) -> Work[Mistake | None]:
        position, move = self.positions[at], self.moves[at]
        key = position._replace(turnovers=position.without_idle_draws().turnovers), move
        if key in self._not_mistakes:
            return None
        mistake = yield from self.finder.find_mistake(position.as_seen(), move, at)
        if mistake is None:
            self._not_mistakes.add(key)
        return mistake
