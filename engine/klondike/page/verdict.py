"""A review in one sentence. It rests on stored findings, so Your games can say it too."""

from ..habits import Habit
from ..history.entries import Findings, GameSummary, rules_named
from ..history.help import Help
from ..reviews.chances import wins_are_rare
from ..reviews.lesson import Lesson
from ..wording import review as words
from ..wording.sentence import Sentence
from .result import not_own_play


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
    if is_won and (other := not_own_play(help_)):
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
