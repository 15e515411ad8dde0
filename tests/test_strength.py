"""Checks that need hundreds of games: the fitted weights help, and the chance is calibrated."""

from math import sqrt

import pytest

from klondike import Game, Rules, chance
from klondike.deals import numbered_deck
from klondike.hints.weights import WEIGHTS
from klondike.position import Position
from tests.samples import full_only
from tools.fit_chance import game_of_hints
from tools.tune_hints import wins

pytestmark = full_only


def test_the_fitted_weights_win_more_than_the_shortest_plan(monkeypatch):
    """Both play the same deals, without sampling, which would cover for bad weights."""
    deals = [Position.dealt(numbered_deck(number), Rules(3)) for number in range(1, 601)]
    fitted = list(map(wins, deals))
    for name in WEIGHTS:
        monkeypatch.setitem(WEIGHTS, name, -100 if name == "steps" else 0)
    pairs = list(zip(fitted, map(wins, deals), strict=True))
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    # Between equal players, the difference has this standard deviation.
    assert gained - lost > 2 * sqrt(gained + lost)


def chance_and_result(number, rules):
    """One position of each game, so that the results are independent."""
    whole, game = game_of_hints(number, rules), Game.deal(number, rules)
    for move in whole.moves[: 10 + number % 60]:
        game.push(move)
    return chance(game), whole.status == "won"


@pytest.mark.parametrize(
    ("rules", "deals"), [(Rules(1), 400), (Rules(1, 3), 150), (Rules(3), 150)], ids=str
)
def test_hints_win_as_often_as_the_chance_says(rules, deals):
    """If this fails after a change to the hints, run `python build.py calibrate`."""
    results = sorted(chance_and_result(number + 1, rules) for number in range(deals))
    # The halves catch a curve that is too steep or too flat, whose errors cancel in the whole.
    for part in (results, results[: deals // 2], results[deals // 2 :]):
        expected, won = map(sum, zip(*part, strict=True))
        deviation = sqrt(sum(share * (1 - share) for share, _ in part))
        assert abs(won - expected) <= 3 * deviation
