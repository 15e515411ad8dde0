"""Which puzzle comes next: one from the player's own game, one that is due again, or a new one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..errors import IllegalMoveError, NotationError
from ..habits import UNPRACTISED, Habit
from ..history import stored
from ..history.daily import ordinal
from ..history.entries import GameSummary, Practised, deal_id, rules_named
from ..history.history import History
from ..history.progress import A_DAY, LEVELS, habit_trends, practice_day, recent_deals
from ..history.session import Session
from ..records import write_link
from ..search.work import Work
from ..shuffle import Shuffler
from .attempt import Attempt
from .choices import new_choice
from .judge import Judge
from .ways import new_way

_DAYS_TO_WAIT = (1, 3)
"""By the unaided solutions since the last failure. After two, a position does not come back."""
# The novice's games in which a level is sought: while the player waits, and ahead.
_GAMES_AT_ONCE, _GAMES_AHEAD = 1, 12
# A link has at most five characters for each move.
_LATEST_MOVE = stored.LONGEST_LINK // 6


class Wish(NamedTuple):
    draw: int
    habit: Habit | None
    today: str
    now: int
    is_ahead: bool
    """Whether the player is still at the last puzzle, and this is for the one after."""


class Plan(NamedTuple):
    """The next puzzle: an `attempt` as it is stored, move `at` of the game `key`, or a new one."""

    number: int
    habit: str = ""
    level: int = 1
    is_time: bool = False
    attempt: object = None
    key: str | None = None
    at: int = 0


def plan(history: History, wish: Wish, last: Attempt | None, on_the_table: str) -> Plan:
    def is_free(deal: str) -> bool:
        is_under_way = any(it.result == "under way" for it in history.outcomes_of(deal))
        return deal != on_the_table and not is_under_way

    def fits(attempt: Attempt) -> bool:
        is_wanted = wish.habit in (None, attempt.entry.habit)
        return is_wanted and attempt.game.rules.draw == wish.draw and is_free(attempt.entry.deal)

    past = {it.key: it for it in history.practised}
    if last and wish.is_ahead:
        past.setdefault(last.entry.key, last.entry._replace(date=wish.today))
    attempts, shuffler = sorted(past.values(), key=lambda it: it.at), Shuffler(wish.now)
    number = 1 + sum(it.date == wish.today for it in attempts)
    if last and fits(last) and not (wish.is_ahead or last.is_over):
        # Not if another tab has solved it. One that was failed on an earlier day is due anyway.
        kept = past.get(last.entry.key)
        if not kept or (kept.date == wish.today and not kept.is_solved):
            return Plan(number - bool(kept), attempt=last.to_json())
    habit = wish.habit or _habit_for(history, wish.draw, number, shuffler)
    # The five rise, so that the last is two levels above the player's.
    rise = (number - 1) % A_DAY // 2
    level = min(LEVELS, practice_day(history.practised, wish.today).level + rise)
    new = Plan(number, habit, level, habit is not Habit.GAVE_UP and shuffler.below(2) == 1)
    met = {(it.deal, it.habit) for it in attempts}
    for game, at in () if new.is_time else _own_errors(history, wish.draw, habit):
        if (game.deal, habit) not in met and game.moves < _LATEST_MOVE and is_free(game.deal):
            return new._replace(key=game.key, at=at)
    # The last of the five is always new.
    for entry in due(attempts, wish.today) if number != A_DAY else ():
        again = stored.to_json(entry._replace(is_solved=True, at=wish.now))
        if (entry.habit == Habit.GAVE_UP) == (habit is Habit.GAVE_UP):
            attempt = readable([again, number, [], 0, "open"])
            if attempt and fits(attempt):
                return new._replace(attempt=attempt.to_json())
    return new


def begin(planned: Plan, wish: Wish, own: Session | None, judge: Judge) -> Work[Attempt]:
    """`own` is the game that the plan names, if the history still has it."""
    if planned.attempt:
        return replace(Attempt.from_json(planned.attempt), number=planned.number)
    habit, shuffler, asked = Habit(planned.habit), Shuffler(wish.now), None
    if own and habit is Habit.GAVE_UP:
        game = own.game
    elif own and planned.at < len(own.game.moves):
        game, asked = own.again(planned.at).game, own.game.moves[planned.at]
    elif habit is Habit.GAVE_UP:
        games = _GAMES_AHEAD if wish.is_ahead else _GAMES_AT_ONCE
        wants_skill = wish.habit is not None or planned.number % A_DAY == 3
        game = yield from new_way(shuffler, wish.draw, planned.level, games, wants_skill)
    else:
        own = None
        game, asked = yield from new_choice(shuffler, wish.draw, habit, planned.is_time, judge)
    link = write_link(game.rules, game.deck, game.number, [*map(str, game.moves)])
    deal, move = deal_id(game.deck), str(asked) if asked else None
    entry = Practised(deal, link, habit.value, move, bool(own), wish.today, wish.now, True)
    return Attempt(entry, planned.number)


def readable(value: object) -> Attempt | None:
    """A damaged attempt is passed over."""
    try:
        return Attempt.from_json(value)
    except (NotationError, IllegalMoveError):
        return None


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
    return [last for day, last in sorted(days, key=lambda it: it[0]) if day <= ordinal(today)]


def _habit_for(history: History, draw: int, number: int, shuffler: Shuffler) -> Habit:
    """Of five, three are Find the way, one is the player's costliest habit, and one is any."""
    turn = (number - 1) % A_DAY
    if turn % 2 == 0:
        return Habit.GAVE_UP
    left_out = (*UNPRACTISED, Habit.GAVE_UP, Habit.STOCK_ORDER if draw == 1 else None)
    habits = shuffler.shuffled(habit for habit in Habit if habit not in left_out)
    rules = max(_rules_with(history, draw), key=lambda it: len(history.outcomes[it]), default="")
    trends = habit_trends(recent_deals(history, rules)) if turn == 1 else []
    return next((it.habit for it in trends if it.rate and it.habit in habits), habits[0])


def _own_errors(history: History, draw: int, habit: Habit) -> Iterable[tuple[GameSummary, int]]:
    """The clearest of this habit in each recent game, newest first, with its move."""
    for rules in _rules_with(history, draw):
        for game, _, findings, _ in recent_deals(history, rules):
            lessons = findings.lessons if findings else ()
            yield from ((game, at) for name, _, _, at in lessons if name == habit)


def _rules_with(history: History, draw: int) -> list[str]:
    return [rules for rules in sorted(history.outcomes) if rules_named(rules).draw == draw]
