"""Whether the review names the right habit, and charges a player what their errors cost."""

from collections import defaultdict
from statistics import fmean

from klondike import Game, Habit, Mistake, Rules
from klondike.reviews.timeline import Timeline
from klondike.search.work import finished
from tools import players

from .support import in_parallel, report

FIRST_DEAL = 500_001
PLAYERS: dict[str, players.Player] = {
    "hints": players.hints,
    "method": players.with_habits(()),
    "hasty": players.by_rules(players.hasty),
    "steady": players.by_rules(players.steady),
    "different": players.different,
}


def run(full: bool) -> None:
    _charges(150 if full else 30)
    _planted(100 if full else 20)


def errors_in(game: Game) -> list[Mistake]:
    """As `review` finds them, without the chances and the search for the losing move."""
    timeline = Timeline(game)
    finished(timeline.judge())
    return timeline.errors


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
