"""Fits the weights of the hints' evaluation for draw three: `python build.py tune`.

It is policy iteration. At choices in the policy's own games, several plans are tried on the real
deal. Where one wins and another loses, the winner's features should score higher; logistic
regression on all such pairs so far gives the next round's weights.
"""

import random
from collections.abc import Iterable
from multiprocessing import Pool
from pathlib import Path
from typing import TypeAlias

from klondike import Rules, Verdict
from klondike.deals import numbered_deck
from klondike.hints import strategy, weights
from klondike.hints.evaluation import features, value
from klondike.hints.knowledge import Knowledge
from klondike.hints.planner import Plan
from klondike.moves import DRAW
from klondike.position import Position
from klondike.search.steps import Step, moves_for
from klondike.search.work import Memo, finished
from klondike.solver import Search
from klondike.stuck import is_stuck

from .regression import fitted

Pair: TypeAlias = list[int]
"""The features of a plan that won, less those of one that lost."""

FIRST_DEAL = 10**9
"""Tuning takes its deals from here upwards, and the benchmark from far below."""

_PLANS_TRIED = 4
_ROUNDS = 3
_GAMES = 5000
_SHARE_OF_CHOICES = 0.3
_RIDGE = 25


def after_steps(position: Position, steps: Iterable[Step]) -> Position:
    for step in steps:
        for move in moves_for(position, step):
            position = position.after(move)
    return position


def advanced(position: Position, *, sample: bool = False) -> Position | None:
    """After a whole plan, which is quicker than hint by hint. None if the game is lost."""
    if is_stuck(position):
        return None
    aim, steps = finished(strategy.choose(position.as_seen(), Memo(), sample=sample))
    if aim is strategy.Aim.LOST:
        return None
    return after_steps(position, steps) if steps else position.after(DRAW)


def wins(position: Position | None, *, sample: bool = False) -> bool:
    while position and (position.face_down or position.undrawn):
        position = advanced(position, sample=sample)
    if position is None or position.won:
        return position is not None
    return not is_stuck(position) and (
        finished(strategy.choose(position, Memo())).aim in (strategy.Aim.WIN, strategy.Aim.SAFE)
    )


def choices(position: Position) -> tuple[Knowledge, list[Plan]]:
    """The plans on offer, best first."""
    seen = position.as_seen()
    knowledge = Knowledge(seen)
    if strategy.obvious_step(seen):
        return knowledge, []
    start = knowledge.most_at_home(knowledge.model.start)
    found = finished(strategy.options(seen, knowledge, start, Memo())).found
    return knowledge, sorted(found, key=lambda plan: -value(knowledge, plan))


def _can_be_won(position: Position) -> bool:
    search = Search(position, shorten=False)
    search.advance(900)
    return search.verdict is Verdict.WINNABLE


def _pairs_of_game(task: tuple[int, dict[str, int]]) -> list[Pair]:
    """The policy itself judges each plan: the solver's wins are too often beyond a fair player."""
    number, current = task
    weights.WEIGHTS.update(current)
    rng = random.Random(number)
    dealt = Position.dealt(numbered_deck(number), Rules(3))
    position = dealt if _can_be_won(dealt) else None
    pairs: list[Pair] = []
    while position and position.face_down > 3:
        knowledge, plans = choices(position)
        if len(plans) > 1 and rng.random() < _SHARE_OF_CHOICES:
            rivals = rng.sample(plans[1:10], min(len(plans), _PLANS_TRIED) - 1)
            won: list[dict[str, int]] = []
            lost: list[dict[str, int]] = []
            for plan in (plans[0], *rivals):
                is_won = wins(after_steps(position, strategy.from_here(knowledge, plan)))
                (won if is_won else lost).append(features(knowledge, plan))
            pairs += [[good[name] - bad[name] for name in current] for good in won for bad in lost]
        position = advanced(position)
    return pairs


def _tune() -> dict[str, int]:
    # The first policy plays the shortest plan, from the deepest column.
    current = dict.fromkeys(weights.WEIGHTS, 0) | {"steps": -100, "depth": 30}
    pairs: list[Pair] = []
    with Pool() as pool:
        for start in range(FIRST_DEAL, FIRST_DEAL + _ROUNDS * _GAMES, _GAMES):
            tasks = [(number, current) for number in range(start, start + _GAMES)]
            pairs += [pair for found in pool.map(_pairs_of_game, tasks, 10) for pair in found]
            print(f"{len(pairs)} pairs so far", flush=True)
            fit = fitted(pairs, _RIDGE)
            current = {name: round(1000 * w) for name, w in zip(current, fit, strict=True)}
    return current


if __name__ == "__main__":
    lines = ['"""Written by tools/tune_hints.py: thousandths of log-odds, for draw three."""', ""]
    lines += ["WEIGHTS = {", *(f'    "{name}": {w},' for name, w in _tune().items()), "}", ""]
    Path(weights.__file__).write_text("\n".join(lines), "utf-8")
