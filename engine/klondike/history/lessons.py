"""The one thing to learn from a game. It rests on stored findings, so Your games can say it too."""

from collections.abc import Iterable
from typing import NamedTuple

from ..habits import Habit
from ..rules import wins_are_rare
from ..wording import review as words
from ..wording.habits import NAMES
from ..wording.sentence import Sentence
from .entries import Findings, GameSummary, rules_named
from .help import Help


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
    """The costliest of them; the first, among equals."""

    def told(self) -> Sentence:
        if self.habit is Habit.GAVE_UP:
            return words.NOT_OVER()
        if self.times == 1:
            return words.LESSON_ONCE(habit=NAMES[self.habit](), move=self.example + 1)
        return words.LESSON(habit=NAMES[self.habit](), count=self.times)


def lessons_in(errors: Iterable[Error]) -> list[Lesson]:
    """One for each habit, costliest first."""
    by_habit: dict[Habit, list[Error]] = {}
    for error in sorted(errors, key=lambda it: (-it.cost, it.at)):
        by_habit.setdefault(error.habit, []).append(error)
    lessons = (
        Lesson(habit, len(each), sum(it.cost for it in each), each[0].at)
        for habit, each in by_habit.items()
    )
    return sorted(lessons, key=lambda lesson: -lesson.cost)


def findings_of(
    game: GameSummary, lessons: list[Lesson], *, is_whole: bool, has_chance: bool = False
) -> Findings:
    rows = [(it.habit.value, it.times, round(1000 * it.cost), it.example) for it in lessons]
    return Findings(game.deal, game.stage, rows, is_whole, has_chance)


def lessons_of(findings: Findings) -> list[Lesson]:
    return [
        Lesson(Habit(name), times, cost / 1000, at) for name, times, cost, at in findings.lessons
    ]


def verdict(game: GameSummary, findings: Findings, help_: Help) -> Sentence | None:
    """Only a whole review may say that there was nothing to find."""
    is_won = game.status == "won"
    if is_won and (other := help_.why_no_praise()):
        return other
    for lesson in lessons_of(findings)[:1]:
        return words.WON_DESPITE(lesson=lesson.told()) if is_won else lesson.told()
    if not findings.is_whole:
        return None
    if is_won:
        return words.WELL_PLAYED()
    if wins_are_rare(rules_named(game.rules)):
        return words.CANNOT_JUDGE()
    return words.SOUND_SO_FAR() if findings.has_chance else words.BAD_LUCK()
