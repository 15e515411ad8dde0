"""The one thing to learn from a game: the habit that cost most."""

from collections.abc import Iterable
from typing import NamedTuple

from ..habits import Habit
from ..wording import review as words
from ..wording.habits import NAMES
from ..wording.sentence import Sentence


class Error(NamedTuple):
    at: int
    habit: Habit
    cost: float


class Lesson(NamedTuple):
    habit: Habit
    times: int
    cost: float
    """Of all those times together."""
    example: int
    """The dearest of them; the first, among equals."""

    def told(self) -> Sentence:
        if self.habit is Habit.GAVE_UP:
            return words.NOT_OVER()
        if self.times == 1:
            return words.LESSON_ONCE(habit=NAMES[self.habit](), move=self.example + 1)
        return words.LESSON(habit=NAMES[self.habit](), count=self.times)


def lessons_in(errors: Iterable[Error]) -> list[Lesson]:
    """One for each habit, dearest first."""
    by_habit: dict[Habit, list[Error]] = {}
    for error in sorted(errors, key=lambda it: (-it.cost, it.at)):
        by_habit.setdefault(error.habit, []).append(error)
    lessons = (
        Lesson(habit, len(each), sum(it.cost for it in each), each[0].at)
        for habit, each in by_habit.items()
    )
    return sorted(lessons, key=lambda lesson: -lesson.cost)
