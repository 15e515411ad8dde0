"""The method against the hints, and what each of its steps adds."""

from functools import partial
from statistics import mean, median

from klondike import Game, Rules, Status
from klondike.game import positions_of
from klondike.method import Without, next_move, steps_for
from klondike.search.work import finished
from tools import players
from tools.fit_chance import game_of_hints

from .support import in_parallel, report

# Tuning takes its deals from 4 * 10^9 up.
_FIRST_DEAL = 1
_DEALS = {Rules(1): 1000, Rules(3): 1000, Rules(1, 3): 300, Rules(1, 1): 300, Rules(3, 3): 300}
_DEALS_WITHOUT_A_STEP = 300


def run(full: bool) -> None:
    for rules, count in _DEALS.items():
        deals = [(_FIRST_DEAL + at, rules) for at in range(count if full else 10)]
        hints, games = in_parallel(_hints_win, deals), in_parallel(_follow, deals)
        report(f"{rules}, {len(deals)} deals: the hints", f"won {mean(hints):.1%}")
        report("  The method", _summary(games, sum(hints)))
        deals = deals[:_DEALS_WITHOUT_A_STEP]
        report(f"  The method, on the first {len(deals)}", _summary(games[: len(deals)]))
        for step in steps_for(rules):
            games = in_parallel(partial(_follow, without=[step]), deals)
            report(f"  Without {step.name}", _summary(games))
        novice = in_parallel(_novice_wins, deals)
        report("  A player who takes the first move in sight", f"won {mean(novice):.1%}")


def _novice_wins(deal: tuple[int, Rules]) -> bool:
    return players.play(Game.deal(*deal), players.by_rules(players.hasty)).status is Status.WON


def _hints_win(deal: tuple[int, Rules]) -> bool:
    return game_of_hints(*deal).status is Status.WON


def _follow(deal: tuple[int, Rules], without: Without = ()) -> tuple[int, int]:
    """The cards sent home, and the moves."""
    position, moves = positions_of(Game.deal(*deal))[0], 0
    while move := finished(next_move(position.as_seen(), without)):
        position, moves = position.after(move), moves + 1
    return sum(position.home), moves


def _summary(games: list[tuple[int, int]], hints: int = 0) -> str:
    wins = [moves for home, moves in games if home == 52]
    text = f"won {len(wins) / len(games):.1%}, {mean(home for home, _ in games):.1f} cards home"
    text += f", median {median(wins)} moves" if wins else ""
    return text + (f", {len(wins) / hints:.3f} of the hints' wins" if hints else "")
