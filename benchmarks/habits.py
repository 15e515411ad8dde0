"""Whether the review names the right habit, and charges a player what their errors cost."""

from collections import defaultdict
from statistics import fmean, stdev

from klondike import Game, Habit, Mistake, Rules
from klondike.reviews.timeline import Timeline
from klondike.search.work import finished
from tools import players

from .support import in_parallel, report

FIRST_DEAL = 600_001
PLAYERS: dict[str, players.Player] = {
    "method": players.with_habits(()),
    "hasty": players.by_rules(players.hasty),
    "steady": players.by_rules(players.steady),
    "different": players.different,
}


def run(full: bool) -> None:
    _charges(["hasty", "steady"], 1000 if full else 30)
    _charges(["method", "different"], 100 if full else 20)
    _planted(100 if full else 20)


def errors_in(game: Game) -> list[Mistake]:
    """As `review` finds them, without the chances and the search for the losing move."""
    timeline = Timeline(game)
    finished(timeline.judge())
    return timeline.errors


def _played(task: tuple[list[str], int]) -> list[tuple[int, list[Mistake]]]:
    """For each player: the wins that it is behind the hints on one deal, and its errors."""
    names, number = task
    hints_win = players.play(Game.deal(number), players.hints).status == "won"
    games = (players.play(Game.deal(number), PLAYERS[name]) for name in names)
    return [(hints_win - (game.status == "won"), errors_in(game)) for game in games]


def _charges(names: list[str], deals: int) -> None:
    results = in_parallel(_played, [(names, FIRST_DEAL + number) for number in range(deals)])
    for name, games in zip(names, zip(*results, strict=True), strict=True):
        behind = [100 * gap for gap, _ in games]
        charged = [100 * sum(error.cost for error in errors) for _, errors in games]
        noise = stdev(a - b for a, b in zip(charged, behind, strict=True)) / deals**0.5
        figures = f"{fmean(behind):.1f}, {fmean(charged):.1f}, {noise:.1f}"
        report(f"{name}, {deals} deals: points behind, charged, standard error", figures)


def _errors_with(task: tuple[Habit, int]) -> list[Mistake]:
    habit, number = task
    return errors_in(players.play(Game.deal(number, Rules()), players.with_habits([habit])))


def _planted(deals: int) -> None:
    """Each player is the method with one part left out."""
    for habit in (Habit.GAVE_UP, Habit.EARLY_WASTE, Habit.SHORT_COLUMN):
        costs: dict[Habit, float] = defaultdict(float)
        for errors in in_parallel(_errors_with, [(habit, FIRST_DEAL + n) for n in range(deals)]):
            for error in errors:
                costs[error.habit] += 100 * error.cost / deals
        first, second = sorted(costs, key=costs.__getitem__, reverse=True)[:2]
        figures = f"{first} {costs[first]:.1f}, {second} {costs[second]:.1f}"
        report(f"With {habit}, {deals} deals: the two habits charged most", figures)
