"""A game, move by move: its errors and its chances."""

from collections.abc import Iterable
from functools import lru_cache

from ..game import Game, positions_of
from ..habits import Habit
from ..history.lessons import GRAVE, Lesson
from ..moves import Move
from ..plain import looks_stuck
from ..position import Position
from ..search.work import Memo, Work
from .mistakes import Mistake, MistakeFinder


@lru_cache(2)
def _finder_for(deal: Position) -> MistakeFinder:
    """What it has worked out while a deal was played need not be waited for afterwards."""
    return MistakeFinder(Memo())


class Timeline:
    """Draws that change nothing bring the same positions round, so they cost next to nothing.

    Dropped at any yield, none of its searches loses what it has found.
    """

    def __init__(self, game: Game, *, is_remembered: bool = False) -> None:
        self.positions, self.moves = list(positions_of(game)), game.moves
        self.mistakes: dict[int, Mistake] = {}
        self.slips: dict[int, Mistake] = {}
        self.gave_up: Mistake | None = None
        self.finder = _finder_for(self.positions[0]) if is_remembered else MistakeFinder(Memo())
        self._judged = 0
        self._first_made: dict[tuple[Position, Move], int] = {}

    @property
    def errors(self) -> list[Mistake]:
        return [*self.mistakes.values(), *self.slips.values(), *filter(None, [self.gave_up])]

    def judge(self) -> Work[None]:
        """Find every error. That takes far fewer play-outs than the chances do."""
        while (at := self._judged) < len(self.moves):
            yield
            position, move = self.positions[at], self.moves[at]
            # A card that is passed over on every round is one error.
            again = position._replace(turnovers=position.without_idle_draws().turnovers)
            if self._first_made.setdefault((again, move), at) == at:
                seen = position.as_seen()
                if mistake := (yield from self.finder.find_mistake(seen, move, at)):
                    self.mistakes[at] = mistake
                elif slip := (yield from self.finder.find_slip(seen, move, at)):
                    self.slips[at] = slip
            self._judged = at + 1
        last = self.positions[-1].as_seen()
        self.gave_up = self.gave_up or (yield from self.finder.find_giving_up(last, at))

    def chances(self, start: int, end: int) -> Work[list[float]]:
        chances = []
        for position in self.positions[start:end]:
            yield
            chances.append((yield from self.finder.estimator.chance(position.as_seen())))
        return chances

    def has_chance(self) -> Work[bool]:
        """Whether the judged game is worth playing on."""
        if looks_stuck(last := self.positions[-1].as_seen()):
            return self.gave_up is not None
        return (yield from self.finder.estimator.known_line(last)).is_won is not False

    def good_play_wins(self) -> Work[bool]:
        """Whether the hints win the deal from its start."""
        position = self.positions[0]
        while True:
            line, is_won = yield from self.finder.estimator.known_line(position.as_seen())
            if is_won is not None:
                return is_won
            position = position.after_all(line)


def lessons_in(errors: Iterable[Mistake]) -> list[Lesson]:
    """One for each habit: giving up, then any with a grave error, and then the costliest."""
    by_habit: dict[Habit, list[Mistake]] = {}
    for error in sorted(errors, key=lambda it: (-it.cost, it.at)):
        by_habit.setdefault(error.habit, []).append(error)
    ranked = []
    for habit, each in by_habit.items():
        worst, cost = each[0], sum(it.cost for it in each)
        rank = habit is Habit.GAVE_UP, worst.cost if worst.cost >= GRAVE else 0, cost
        ranked.append((rank, Lesson(habit, len(each), cost, worst.at)))
    return [lesson for _, lesson in sorted(ranked, reverse=True)]
