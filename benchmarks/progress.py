"""How soon Statistics tells a player that they have dropped a habit, and how often wrongly."""

import random

from klondike import Game, Habit
from klondike.history.progress import games_since_change
from klondike.reviews.timeline import Timeline
from klondike.search.work import finished
from tools import players

from .support import in_parallel, report

_HABITS = (Habit.EARLY_WASTE, Habit.SHORT_COLUMN)
_FIRST_DEAL = 2_000_000
_GAMES_BEFORE, _GAMES_AFTER, _RUNS = 14, 6, 1000


def run(full: bool) -> None:
    deals = range(_FIRST_DEAL, _FIRST_DEAL + (30 if full else 8))
    without = in_parallel(habits_in, [(number, ()) for number in deals[:15]])
    for habit in _HABITS:
        kept = in_parallel(habits_in, [(number, (habit,)) for number in deals])
        report_told(habit, *([it.count(habit) for it in games] for games in (kept, without)))


def habits_in(task: tuple[int, tuple[Habit, ...]]) -> list[Habit]:
    game = players.play(Game.deal(task[0]), players.with_habits(task[1]))
    timeline = Timeline(game)
    finished(timeline.judge())
    return [error.habit for error in timeline.errors]


def report_told(habit: Habit, kept: list[int], dropped: list[int]) -> None:
    """Each run draws its games from those that were played, and looks after each new one."""
    rng = random.Random(1)

    def is_told(after: list[int]) -> bool:
        times = rng.choices(kept, k=_GAMES_BEFORE)
        for _ in range(_GAMES_AFTER):
            times.insert(0, rng.choice(after))
            last = games_since_change(times)
            if last and sum(times[:last]) / last < sum(times) / len(times):
                return True
        return False

    rightly, wrongly = (sum(is_told(it) for _ in range(_RUNS)) / _RUNS for it in (dropped, kept))
    name = f"{habit}, {sum(kept) / len(kept):.1f} a game: told in six games, wrongly"
    report(name, f"{rightly:.0%}, {wrongly:.0%}")
