"""Prices each kind of slip: `python build.py price`.

Players with habits play on deals that no benchmark uses. Wherever one makes a move of some kind,
that move and Hint's are both played out. The price of a kind is the mean difference.
"""

import random
from collections.abc import Iterable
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
from klondike.reviews.kinds import kind_of
from klondike.rules import wins_are_rare
from klondike.search.work import Memo, finished
from klondike.stuck import is_stuck

from .players import play, with_habits
from .tune_hints import after_steps

FIRST_DEAL = 3 * 10**9
GAMES = {(1, None): 900, (1, 3): 200, (1, 1): 250, (3, None): 700, (3, 3): 300, (3, 1): 1000}

_GUESSES = 6
_LEAST_PRICE = 0.008
_PLANTED = [
    Habit.EARLY_HOME,
    Habit.SHORT_COLUMN,
    Habit.EARLY_WASTE,
    Habit.WRONG_KING,
    Habit.NEEDLESS_MOVE,
]


def costs_in_game(task: tuple[int, Rules]) -> list[tuple[str, float, Position, Move]]:
    number, rules = task
    rng = random.Random(number)
    habits = [habit for habit in _PLANTED if rng.random() < 0.7]
    # Drawing past cards that are wanted would go on for ever if it showed every time.
    is_careless = number % 2 == 1
    habits += [Habit.PASSED_CARD] * (is_careless and rules != Rules())
    game = play(Game.deal(number, rules), with_habits(habits, rng if is_careless else None))
    estimator, found, asked = ChanceEstimator(memo_of(game)), [], set()
    for position, move in zip(positions_of(game), game.moves, strict=False):
        seen = position.as_seen()
        if (key := (seen.without_idle_draws(), move)) in asked:
            continue
        if kind := finished(kind_of(seen, move, memo_of(game))):
            asked.add(key)
            found.append((kind.name, _cost(position, move, estimator), seen, move))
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


def priced(samples: Iterable[tuple[str, float, Position, Move]]) -> dict[str, float]:
    """A kind with too few moves for a price of its own takes its habit's, if they agree with it.

    It is left out if it costs next to nothing, or is not shown to cost anything.
    """
    costs: dict[str, list[float]] = {}
    for name, cost, _, _ in samples:
        costs.setdefault(name, []).append(cost)
        costs.setdefault(name.partition("/")[0], []).append(cost)
    means = {
        name: (fmean(each), stdev(each) / len(each) ** 0.5 if len(each) > 9 else 1)
        for name, each in sorted(costs.items())
    }
    found = {}
    for name, (mean, error) in means.items():
        print(f"  {name:26} {len(costs[name]):6} moves  {100 * mean:5.1f} ± {100 * error:.1f}")
        pooled, pooled_error = means[name.partition("/")[0]]
        if mean < 3 * error:
            is_shown = pooled >= 2 * pooled_error and abs(mean - pooled) <= 2 * error
            mean = pooled if is_shown else 0
        if "/" in name and mean >= _LEAST_PRICE:
            found[name] = round(mean, 3)
    return found


def write(by_rules: dict[tuple[int, int | None], dict[str, float]]) -> None:
    lines = [
        '"""Written by tools/price_habits.py: by draw and passes, what each slip costs."""',
        "",
    ]
    lines.append("PRICES: dict[tuple[int, int | None], dict[str, float]] = {")
    for key, found in by_rules.items():
        lines += [f"    {key}: {{", *(f'        "{n}": {p},' for n, p in found.items()), "    },"]
    Path(prices.__file__).write_text("\n".join([*lines, "}", ""]), "utf-8")


if __name__ == "__main__":
    results = {}
    with Pool() as pool:
        for key, games in GAMES.items():
            print(Rules(*key))
            tasks = [(FIRST_DEAL + number, Rules(*key)) for number in range(games)]
            results[key] = priced(it for found in pool.map(costs_in_game, tasks, 5) for it in found)
    write(results)
