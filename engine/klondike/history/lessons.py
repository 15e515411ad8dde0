"""The one thing to learn from a game. It rests on the history, so it is the same everywhere."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..habits import Habit
from ..rules import wins_are_rare
from ..wording import review as words
from ..wording.habits import NAMES
from ..wording.sentence import Sentence
from .entries import Entry, Findings, GameSummary, GoodPlay, rules_named
from .help import help_in
from .history import History

Loss: TypeAlias = Literal["not_over", "good_play_wins", "good_play_loses"]

GRAVE = 0.4
"""An error that costs so much comes before any number of smaller ones."""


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
        text = words.LESSON_ONCE if self.times == 1 else words.LESSON
        return text(habit=NAMES[self.habit](), count=self.times, move=self.example + 1)


class Verdict(NamedTuple):
    said: list[Sentence]
    loss: Loss | None = None
    """What the first sentence says of a lost game."""
    lesson: Lesson | None = None


def is_lost(game: GameSummary, findings: Findings) -> bool:
    return game.status != "won" and not findings.has_chance


def verdict(game: GameSummary, history: History, news: Sequence[Entry] = ()) -> Verdict | None:
    """None until the game has been studied. `news` is what is still on its way to the history."""
    findings = next((it for it in news if isinstance(it, Findings)), history.findings_of(game))
    if not findings:
        return None
    lessons = (Lesson(Habit(name), n, cost / 1000, at) for name, n, cost, at in findings.lessons)
    lesson = next(lessons, None)
    if game.status == "won":
        praise = words.WELL_WON() if lesson else words.WELL_PLAYED()
        return Verdict(
            [help_in(game, history.first_looks.get(game.deal)).why_no_praise() or praise]
        )
    if not is_lost(game, findings):
        return _of_an_open_game(lesson, _was_left(game, history))
    known = history.hints_wins.get((game.deal, game.rules))
    good_play_wins = next((it.is_won for it in news if isinstance(it, GoodPlay)), known)
    return None if good_play_wins is None else _of_a_loss(game, lesson, good_play_wins)


def _of_a_loss(game: GameSummary, lesson: Lesson | None, good_play_wins: bool) -> Verdict:
    first = words.GOOD_PLAY_WINS() if good_play_wins else words.GOOD_PLAY_LOSES()
    loss: Loss = "good_play_wins" if good_play_wins else "good_play_loses"
    if not lesson:
        return Verdict([first, words.NO_ERROR()], loss)
    if good_play_wins:
        return Verdict([first, words.COST_MOST(lesson=lesson.told())], loss, lesson)
    # Where wins are rare, the game is about the cards sent home.
    if lesson.cost >= GRAVE or wins_are_rare(rules_named(game.rules)):
        return Verdict([first, words.WORK_ON(lesson=lesson.told())], loss, lesson)
    return Verdict([first], loss)


def _was_left(game: GameSummary, history: History) -> bool:
    """A game that was restarted is left with its deal."""
    outcome = history.outcome(game.deal, game.rules)
    last = outcome.games[-1] if outcome and outcome.games and game.counts_from else game
    return not game.wins and (game.left or last.left)


def _of_an_open_game(lesson: Lesson | None, was_left: bool) -> Verdict:
    if lesson and lesson.habit is Habit.GAVE_UP:
        return Verdict([lesson.told() if was_left else words.NOT_OVER_YET()], "not_over", lesson)
    said = words.WORK_ON(lesson=lesson.told()) if lesson else words.SOUND_SO_FAR()
    if was_left:
        return Verdict([words.LEFT_EARLY(), said], "not_over", lesson)
    return Verdict([said], None, lesson)
