"""Whether the review names the right habit, and charges a player what their errors cost."""

import random
from collections import Counter
from itertools import permutations
from statistics import fmean

from klondike import Game, Habit, Mistake, Rules
from klondike.game import positions_of
from klondike.reviews.timeline import Timeline
from klondike.search.work import finished
from tools import players

from .support import in_parallel, report

FIRST_DEAL = 500_001
PLAYERS: dict[str, players.Player] = {
    "hints": players.with_habits(()),
    "hasty": players.by_rules(players.hasty),
    "steady": players.by_rules(players.steady),
    "different": players.different,
}

# What each costs in draw one, in points, when it is a player's only habit. See docs/review.md.
_WORTH = {
    Habit.GAVE_UP: 19.7,
    Habit.EARLY_WASTE: 11.8,
    Habit.SHORT_COLUMN: 7.2,
    Habit.NEEDLESS_MOVE: 1.8,
    Habit.WRONG_KING: 1.7,
    Habit.EARLY_HOME: 0.3,
}
_GAMES_IN_A_RUN = 30


def run(full: bool) -> None:
    _charges(600 if full else 60)
    _planted(60 if full else 30)


def errors_in(game: Game) -> list[Mistake]:
    """As `review` finds them, without the chances and the search for the losing move."""
    timeline = Timeline(positions_of(game), game.moves)
    finished(timeline.skim())
    found = [
        finished(timeline.find_mistake(at)) or finished(timeline.explained_slip(at))
        for at in range(len(timeline.moves))
    ]
    return [error for error in (*found, timeline.gave_up) if error]


def _played(task: tuple[str, int]) -> tuple[bool, list[Mistake]]:
    name, number = task
    game = players.play(Game.deal(number, Rules()), PLAYERS[name])
    return game.status == "won", [] if name == "hints" else errors_in(game)


def _charges(deals: int) -> None:
    rates, reasons = {}, []
    for name in PLAYERS:
        games = in_parallel(_played, [(name, FIRST_DEAL + number) for number in range(deals)])
        rates[name] = 100 * fmean(is_won for is_won, _ in games)
        charged = 100 * fmean(sum(error.cost for error in errors) for _, errors in games)
        reasons += [error.reason for _, errors in games for error in errors]
        figures = f"{rates[name]:.1f}%, {rates['hints'] - rates[name]:.1f}, {charged:.1f}"
        report(f"{name}, {deals} deals: won, points behind the hints, charged", figures)
    nameless = sum(not set(reason) & set("♣♦♥♠") for reason in reasons)
    report("Reasons that name no card", f"{nameless} of {len(reasons)}")


def _costs_with(task: tuple[tuple[Habit, ...], int]) -> Counter[Habit]:
    habits, number = task
    costs: Counter[Habit] = Counter()
    for error in errors_in(players.play(Game.deal(number, Rules()), players.with_habits(habits))):
        costs[error.habit] += round(1000 * error.cost)
    return costs


def _planted(deals: int) -> None:
    """Each pair plays deals of its own, and a run is 30 of them, drawn with replacement."""
    pairs = [(a, b) for a, b in permutations(_WORTH, 2) if _WORTH[a] >= max(7, 2 * _WORTH[b])]
    shares, rng = [], random.Random(0)
    for index, pair in enumerate(pairs, 1):
        first = FIRST_DEAL + 1000 * index
        games = in_parallel(_costs_with, [(pair, first + number) for number in range(deals)])
        runs = (sum(rng.choices(games, k=_GAMES_IN_A_RUN), Counter[Habit]()) for _ in range(500))
        shares.append(fmean(max(run, key=run.__getitem__, default=None) is pair[0] for run in runs))
        report(f"{pair[0]} is ranked first, beside {pair[1]}", f"{shares[-1]:.0%}")
    report(f"The dearer habit is ranked first, over {len(pairs)} pairs", f"{fmean(shares):.0%}")
