"""What to practise next: a position that is due again, or a new one for a costly habit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..habits import Habit
from ..history.daily import ordinal
from ..history.entries import GameSummary, Practised, rules_named
from ..history.history import History
from ..history.progress import costliest_habits, recent_deals
from .ways import FEWEST_PLAYS, MOST_PLAYS

A_DAY = 5
"""The positions of one day's practice."""

_DAYS_TO_WAIT = (1, 3)
"""By the unaided solutions since the last failure. After two, a position does not come back."""
_COSTLIEST_FOR_MOST = (Habit.GAVE_UP, Habit.EARLY_WASTE, Habit.SHORT_COLUMN)
_TURNS = (0, 1, 0, 2, 0)


class OwnError(NamedTuple):
    game: GameSummary
    at: int


def in_order(history: History) -> list[Practised]:
    return sorted(history.practised, key=lambda attempt: attempt.at)


def due(attempts: Iterable[Practised], today: str) -> list[Practised]:
    """The last attempt at each position that should come back, longest overdue first."""
    waiting: dict[str, tuple[int, Practised]] = {}
    for attempt in attempts:
        if not attempt.is_solved:
            waiting[attempt.link] = 0, attempt
        elif attempt.link in waiting:
            waiting[attempt.link] = waiting[attempt.link][0] + 1, attempt
    days = [
        (ordinal(last.date) + _DAYS_TO_WAIT[solved], last)
        for solved, last in waiting.values()
        if solved < len(_DAYS_TO_WAIT)
    ]
    return [last for day, last in sorted(days) if day <= ordinal(today)]


def length_for(attempts: Iterable[Practised]) -> int:
    """The plays in the next new way: one more after each solved, and one fewer after a failure."""
    length, met = FEWEST_PLAYS, set()
    for attempt in attempts:
        if attempt.slip is None and attempt.link not in met:
            met.add(attempt.link)
            length += 1 if attempt.is_solved else -1
            length = max(FEWEST_PLAYS, min(MOST_PLAYS, length))
    return length


def habit_for(history: History, draw: int, turn: int) -> Habit:
    """The costliest comes up three times in five. Find the way is always among them."""
    most_played = max(
        _rules_with(history, draw), key=lambda it: len(history.outcomes[it]), default=""
    )
    own = [trend.habit for trend in costliest_habits(recent_deals(history, most_played))]
    ranked = list(dict.fromkeys([*own[:2], *_COSTLIEST_FOR_MOST]))
    return ranked[_TURNS[turn % len(_TURNS)]]


def own_errors(history: History, draw: int, habit: Habit) -> list[OwnError]:
    """The clearest of this habit in each recent game, newest first."""
    found = []
    for rules in _rules_with(history, draw):
        for game, _, findings, _ in recent_deals(history, rules):
            lessons = findings.lessons if findings else ()
            found += [OwnError(game, at) for name, _, _, at in lessons if name == habit]
    return found


def is_under_way(history: History, deal: str, elsewhere: Sequence[object]) -> bool:
    return deal in elsewhere or any(it.result == "under way" for it in history.outcomes_of(deal))


def _rules_with(history: History, draw: int) -> list[str]:
    return [rules for rules in sorted(history.outcomes) if rules_named(rules).draw == draw]
