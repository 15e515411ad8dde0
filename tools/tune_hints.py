"""Fits the weights of the hints' evaluation: `python build.py tune`.

It is policy iteration. At choices in the policy's own games, each of several plans is played out
to the end of the same deal. Where one wins and another loses, the winner's features should score
higher; logistic regression on all such pairs so far gives the next round's weights.
"""

import argparse
import math
import random
from collections.abc import Iterable
from multiprocessing import Pool
from pathlib import Path
from typing import TypeAlias

from klondike import Rules
from klondike.deals import numbered_deck
from klondike.hints import strategy, weights
from klondike.hints.evaluation import features, value
from klondike.hints.knowledge import Knowledge
from klondike.hints.planner import Plan
from klondike.moves import DRAW
from klondike.position import Position
from klondike.steps import Step, moves_for
from klondike.stuck import is_stuck
from klondike.work import finished

Pair: TypeAlias = list[int]
"""The features of a plan that won, less those of one that lost."""

FIRST_DEAL = 10**9
"""Tuning takes its deals from here upwards, and the benchmark from far below."""

_PLANS_TRIED = 4
_SHARE_OF_CHOICES = 0.3
_RIDGE = 12.0


def after_steps(position: Position, steps: Iterable[Step]) -> Position:
    for step in steps:
        for move in moves_for(position, step):
            position = position.after(move)
    return position


def advanced(position: Position) -> Position | None:
    """After a whole plan, which is quicker than hint by hint. None if the game is lost."""
    if is_stuck(position):
        return None
    aim, steps = finished(strategy.choose(position.as_seen()))
    if aim is strategy.Aim.ONLY_PROGRESS:
        return None
    return after_steps(position, steps) if steps else position.after(DRAW)


def wins(position: Position | None) -> bool:
    while position and (position.face_down or position.undrawn):
        position = advanced(position)
    if position is None or position.won or position.rules == Rules():
        return position is not None
    return not is_stuck(position) and (
        finished(strategy.choose(position.as_seen())).aim in (strategy.Aim.WIN, strategy.Aim.SAFE)
    )


def choices(position: Position) -> tuple[Knowledge, list[Plan]]:
    """The plans on offer, best first."""
    seen = position.as_seen()
    knowledge = Knowledge(seen)
    if strategy.obvious_step(seen):
        return knowledge, []
    start = knowledge.tidiest(knowledge.model.start)
    found = finished(strategy.options(seen, knowledge, start)).found
    return knowledge, sorted(found, key=lambda plan: -value(knowledge, plan))


def _pairs_of_game(task: tuple[int, int, dict[str, int]]) -> tuple[bool, list[Pair]]:
    draw, number, current = task
    weights.WEIGHTS[draw] = current
    chance = random.Random(number)
    position: Position | None = Position.dealt(numbered_deck(number), Rules(draw))
    is_won = wins(position)
    pairs = []
    while position and position.face_down > 3:
        if chance.random() < _SHARE_OF_CHOICES:
            knowledge, plans = choices(position)
            rivals = chance.sample(plans[1:12], min(len(plans[1:]), _PLANS_TRIED - 1))
            tried = [(is_won, plan) for plan in plans[:1]] + [
                (wins(after_steps(position, strategy.from_here(knowledge, plan))), plan)
                for plan in rivals
            ]
            rows = [(won, list(features(knowledge, plan).values())) for won, plan in tried]
            pairs += [
                [a - b for a, b in zip(winner, loser, strict=True)]
                for won, winner in rows
                for other_won, loser in rows
                if won and not other_won
            ]
        position = advanced(position)
    return is_won, pairs


def _fitted(pairs: list[Pair]) -> list[float]:
    """Ridge logistic regression, by Newton steps on one weight at a time."""
    columns = [[(at, x) for at, x in enumerate(column) if x] for column in zip(*pairs, strict=True)]
    fit, scores = [0.0] * len(columns), [0.0] * len(pairs)
    for _ in range(80):
        for index, column in enumerate(columns):
            slope, curve = -_RIDGE * fit[index], _RIDGE
            for at, x in column:
                miss = 1 / (1 + math.exp(scores[at]))
                slope += x * miss
                curve += x * x * miss * (1 - miss)
            fit[index] += slope / curve
            for at, x in column:
                scores[at] += x * slope / curve
    return fit


def _tune(draw: int, rounds: int, games: int) -> dict[str, int]:
    # The first policy plays the shortest plan, from the deepest column.
    current = dict.fromkeys(weights.WEIGHTS[draw], 0) | {"steps": -100, "depth": 30}
    pairs: list[Pair] = []
    with Pool() as pool:
        for start in range(FIRST_DEAL, FIRST_DEAL + rounds * games, games):
            tasks = [(draw, number, current) for number in range(start, start + games)]
            results = pool.map(_pairs_of_game, tasks, 10)
            pairs += [pair for _, found in results for pair in found]
            won = sum(is_won for is_won, _ in results) / games
            print(f"Draw {draw}: won {won:.1%}; {len(pairs)} pairs so far", flush=True)
            current = {n: round(1000 * w) for n, w in zip(current, _fitted(pairs), strict=True)}
    return current


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python build.py tune")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=800, help="in each round")
    args = parser.parse_args()
    lines = ['"""Written by tools/tune_hints.py: thousandths of log-odds, by draw."""', ""]
    lines.append("WEIGHTS = {")
    for cards in (1, 3):
        fitted = _tune(cards, args.rounds, args.games)
        lines += [
            f"    {cards}: {{",
            *(f'        "{n}": {w},' for n, w in fitted.items()),
            "    },",
        ]
    Path(weights.__file__).write_text("\n".join([*lines, "}", ""]), "utf-8")
