"""Fits the calibration of `chance`: `python build.py calibrate`.

Games are played by hints. Logistic regression then goes from what the play-outs said along the way
to how each game ended.
"""

from multiprocessing import Pool
from pathlib import Path
from typing import TypeAlias

from klondike import Game, Rules, hint
from klondike.game import memo_of, positions_of
from klondike.reviews import calibration
from klondike.reviews.chances import GUESSES, ChanceEstimator, evidence
from klondike.search.work import finished

from .regression import fitted

Sample: TypeAlias = tuple[tuple[float, ...], bool]
"""The evidence in a position, and whether its game was won."""

FIRST_DEAL = 2 * 10**9
"""Fitting takes its deals from here upwards, and the benchmark from far below."""

_GAMES = {(1, None): 700, (1, 3): 150, (1, 1): 300, (3, None): 1500, (3, 3): 120, (3, 1): 200}
_MOVES_SAMPLED = range(0, 120, 17)
_RIDGE = 0.05


def game_of_hints(number: int, rules: Rules) -> Game:
    game = Game.deal(number, rules)
    while advice := hint(game):
        game.push(advice.move)
    return game


def _samples(task: tuple[int, Rules]) -> list[Sample]:
    game = game_of_hints(*task)
    positions, estimator, samples = positions_of(game), ChanceEstimator(memo_of(game)), []
    for at in _MOVES_SAMPLED:
        # Shifted from deal to deal, so that every move number has its turn.
        for position in positions[at + task[0] % _MOVES_SAMPLED.step :][:1]:
            seen = position.as_seen().without_idle_draws()
            if not finished(estimator.known_line(seen)).is_won:
                outcomes = finished(estimator.outcomes(seen, (), GUESSES[seen.rules.draw]))
                samples.append((evidence(seen, outcomes), positions[-1].won))
    return samples


def weights_for(samples: list[Sample]) -> list[float]:
    return fitted([[fact if won else -fact for fact in facts] for facts, won in samples], _RIDGE)


if __name__ == "__main__":
    lines = ['"""Written by tools/fit_chance.py: by draw and passes, weights of `evidence`."""', ""]
    lines.append("CALIBRATION: dict[tuple[int, int | None], tuple[float, ...]] = {")
    with Pool() as pool:
        for key, games in _GAMES.items():
            tasks = [(FIRST_DEAL + number, Rules(*key)) for number in range(games)]
            found = [sample for samples in pool.map(_samples, tasks, 5) for sample in samples]
            lines.append(f"    {key}: {tuple(round(weight, 3) for weight in weights_for(found))},")
            print(lines[-1], flush=True)
    Path(calibration.__file__).write_text("\n".join([*lines, "}", ""]), "utf-8")
