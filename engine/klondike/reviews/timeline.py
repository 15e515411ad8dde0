"""A game, move by move: its chances, its errors and its luck."""

from collections.abc import Sequence
from typing import NamedTuple

from ..history.lessons import Error, Lesson, lessons_in
from ..moves import Move
from ..position import Position
from ..search.work import Memo, Work
from .dead_ends import find_giving_up
from .mistakes import Mistake, MistakeFinder
from .slips import Slip, slip_in


class Point(NamedTuple):
    """A position's chance, and the verdict on the move that led to it: at most one of the two."""

    chance: float
    mistake: Mistake | None
    slip: Mistake | None


class Timeline:
    """Draws that change nothing bring the same positions round, so they cost next to nothing.

    Dropped at any yield, none of its searches loses what it has found.
    """

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.positions, self.moves = positions, moves
        self.points: list[Point] = []
        self.slips: dict[int, Slip] = {}
        """Some may yet turn out to be mistakes."""
        self.gave_up: Mistake | None = None
        self.finder = MistakeFinder(Memo())
        self._skimmed = 0
        self._chances: dict[Position, float] = {}
        self._not_mistakes: set[tuple[Position, Move]] = set()
        self._first_made: dict[tuple[Position, Move], int] = {}

    def skim(self) -> Work[None]:
        """Find the slips, and whether the player gave up. That is a small part of the work."""
        while (at := self._skimmed) < len(self.moves):
            yield
            # A card that is passed over on every round is one slip.
            if self._first_made.setdefault(self._key(at), at) == at:
                seen = self.positions[at].as_seen()
                if slip := (yield from slip_in(seen, self.moves[at], self.finder.memo)):
                    self.slips[at] = slip
            self._skimmed = at + 1
        if self._skimmed == len(self.moves):
            self.gave_up = yield from find_giving_up(self.positions, self.moves, self.finder)
            self._skimmed = len(self.moves) + 1

    def reach(self, count: int) -> Work[None]:
        """Work out so many points."""
        yield from self.skim()
        while (at := len(self.points)) < min(count, len(self.positions)):
            yield
            position = self.positions[at]
            if (key := position.without_idle_draws()) not in self._chances:
                self._chances[key] = yield from self.finder.estimator.chance(position.as_seen())
            mistake = (yield from self.find_mistake(at - 1)) if at else None
            slip = None if mistake else (yield from self.explained_slip(at - 1))
            self.points[at : at + 1] = [Point(self._chances[key], mistake, slip)]

    def find_mistake(self, at: int) -> Work[Mistake | None]:
        if self._key(at) in self._not_mistakes or self._is_giving_up(at):
            return None
        mistake = yield from self.finder.find_mistake(
            self.positions[at].as_seen(), self.moves[at], at
        )
        if mistake is None:
            self._not_mistakes.add(self._key(at))
        return mistake

    def explained_slip(self, at: int) -> Work[Mistake | None]:
        if at not in self.slips or self._is_giving_up(at):
            return None
        seen = self.positions[at].as_seen()
        return (yield from self.finder.explain(seen, self.moves[at], at, self.slips[at]))

    def lessons(self) -> list[Lesson]:
        """From all that is known so far."""
        errors = {at: Error(at, kind.habit, cost) for at, (kind, cost) in self.slips.items()}
        for found in (*(point.mistake for point in self.points), self.gave_up):
            if found:
                errors[found.at] = Error(found.at, found.habit, found.cost)
        return lessons_in(errors.values())

    def _is_giving_up(self, at: int) -> bool:
        return self.gave_up is not None and at == self.gave_up.at

    def _key(self, at: int) -> tuple[Position, Move]:
        position = self.positions[at]
        return position._replace(turnovers=position.without_idle_draws().turnovers), self.moves[at]
