"""Prices each habit's slips: `python build.py price`.

Players with habits play on deals that no benchmark uses. Wherever one slips, that move and Hint's
are both played out. The price of a habit is the mean difference.
"""

import random
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean, stdev

from klondike import Game, Habit, Move, Rules
from klondike.game import memo_of, positions_of
from klondike.hints.strategy import choose
from klondike.moves import DRAW
from klondike.position import Position
from klondike.reviews import prices
from klondike.reviews.chances import ChanceEstimator
from klondike.reviews.mistakes import MistakeFinder
from klondike.rules import wins_are_rare
from klondike.search.work import Memo, finished
from klondike.stuck import is_stuck

from .players import LEFT_OUT, careless, play, with_habits
from .tune_hints import after_steps

FIRST_DEAL = 3 * 10**9
GAMES = {(1, None): 180, (1, 3): 120, (1, 1): 180, (3, None): 240, (3, 3): 160, (3, 1): 200}

_GUESSES = 10
_CARELESSNESS = 0.3
# A habit's own slips are pooled with so many of the average, which steadies a rare habit's price.
_AVERAGE_SLIPS = 20
_LEAST_THOUSANDTHS = 2


def costs_in_game(task: tuple[int, Rules]) -> list[tuple[Habit, float]]:
    number, rules = task
    rng = random.Random(number)
    player = with_habits([habit for habit in LEFT_OUT if rng.random() < 0.5])
    game = play(Game.deal(number, rules), careless(player, rng, _CARELESSNESS))
    finder, found, asked = MistakeFinder(memo_of(game)), [], set()
    for position, move in zip(positions_of(game), game.moves, strict=False):
        seen = position.as_seen()
        if (key := (seen.without_idle_draws(), move)) in asked:
            continue
        if slip := finished(finder.find_slip(seen, move, 0)):
            asked.add(key)
            # A mistake is charged its own cost, which must not be in the price as well.
            if not finished(finder.find_mistake(seen, move, 0)):
                found.append((slip.habit, _cost(position, move, finder.estimator)))
    return found


def _cost(position: Position, move: Move, estimator: ChanceEstimator) -> float:
    if wins_are_rare(position.rules):
        return (_cards_home(position) - _cards_home(position.after(move))) / 52
    best, made = (
        fmean(finished(estimator.outcomes(position.as_seen(), first, _GUESSES)))
        for first in ((), (move,))
    )
    return best - made


def _cards_home(position: Position) -> int:
    """When the hints have played on to the end of the real deal."""
    while not (position.won or is_stuck(position)):
        _, steps = finished(choose(position.as_seen(), Memo(), sample=False))
        position = after_steps(position, steps) if steps else position.after(DRAW)
    return position.most_home


def priced(samples: list[tuple[Habit, float]]) -> tuple[int, ...]:
    """In thousandths, for each of the habits that a slip can have."""
    average, row = fmean(cost for _, cost in samples), []
    for habit in prices.SLIPS:
        costs = [cost for each, cost in samples if each is habit]
        mean = (sum(costs) + _AVERAGE_SLIPS * average) / (len(costs) + _AVERAGE_SLIPS)
        row.append(max(_LEAST_THOUSANDTHS, round(1000 * mean)))
        if len(costs) > 1:
            error = stdev(costs) / len(costs) ** 0.5
            print(f"  {habit:14} {len(costs):6} slips  {100 * mean:5.1f} ± {100 * error:.1f}")
    return tuple(row)


def write(rules: tuple[int, int | None], row: tuple[int, ...]) -> None:
    path, start = Path(prices.__file__), f"    {rules}: "
    lines = path.read_text("utf-8").splitlines()
    new = (f"{start}{row}," if line.startswith(start) else line for line in lines)
    path.write_text("\n".join([*new, ""]), "utf-8")


if __name__ == "__main__":
    with Pool() as pool:
        for key, games in GAMES.items():
            print(Rules(*key))
            tasks = [(FIRST_DEAL + number, Rules(*key)) for number in range(games)]
            write(key, priced([it for found in pool.map(costs_in_game, tasks, 5) for it in found]))
