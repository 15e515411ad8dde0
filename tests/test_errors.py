"""Which moves are mistakes or slips, and when a player gave up."""

from collections import Counter

import pytest

from klondike import Game, Habit, Move, Rules, hint
from klondike.game import positions_of
from klondike.moves import DRAW
from klondike.plain import looks_stuck
from klondike.reviews.breaches import breach
from klondike.reviews.chances import ChanceEstimator
from klondike.reviews.mistakes import MistakeFinder
from klondike.search.work import Memo, finished
from tests.samples import sample
from tests.support import (
    case,
    early_blunder,
    game_of,
    judged,
    now,
    played,
    rows,
    simulated,
    with_unseen_shuffled,
)
from tools import players

EVERY_RULES = [Rules(draw, passes) for draw in (1, 3) for passes in (None, 3, 1)]


class Scripted(ChanceEstimator):
    """Of each 40 guesses, the move throws so many away and saves so many. Half the rest win."""

    def __init__(self, thrown_away, saved):
        super().__init__(Memo())
        kinds = [(True, False)] * thrown_away + [(False, True)] * saved
        kinds += [(True, True), (False, False)] * 20
        self.pairs, self.most = kinds[:40] * 4, 0

    def outcomes(self, seen, first, guesses):
        yield
        self.most = max(self.most, guesses)
        return [pair[bool(first)] for pair in self.pairs[:guesses]]


@pytest.mark.parametrize(
    ("thrown_away", "saved", "is_mistake", "guesses"),
    [
        (0, 0, False, 10),
        (3, 0, False, 40),
        (6, 0, False, 160),
        (23, 16, False, 160),
        (8, 0, True, 80),
        (16, 0, True, 40),
    ],
)
def test_a_mistake_costs_15_points_and_stands_clear_of_the_noise(
    thrown_away, saved, is_mistake, guesses
):
    finder, (deck, moves, _) = MistakeFinder(Memo()), early_blunder()
    finder.estimator = Scripted(thrown_away, saved)
    found = finished(finder.find_mistake(now(played(deck, "")).as_seen(), Move.parse(moves[0]), 0))
    assert (found is not None, finder.estimator.most) == (is_mistake, guesses)


@pytest.mark.parametrize(("left", "gave_up"), [(0.099, False), (0.1, True)])
def test_giving_up_needs_a_chance_of_10_percent(left, gave_up):
    finder, seen = MistakeFinder(Memo()), now(case("gave-up")).as_seen()
    finder.estimator._chances[seen.without_idle_draws()] = left
    found = finished(finder.find_giving_up(seen, 98))
    assert (found and (found.at, found.cost, found.habit)) == (
        (98, left, Habit.GAVE_UP) if gave_up else None
    )


def test_to_stop_with_a_plain_move_left_is_not_to_give_up():
    before = positions_of(case("gave-up"))[-2].as_seen()
    assert not looks_stuck(before)
    assert finished(MistakeFinder(Memo()).find_giving_up(before, 97)) is None


def test_a_slip_breaks_a_step_that_hint_keeps_while_the_game_is_open():
    excuses = Counter()
    for game in map(simulated, range(1, sample(5, 40))):
        timeline = judged(game)
        for at, move in enumerate(game.moves):
            seen = timeline.positions[at].as_seen()
            if not (broken := finished(breach(seen, move))):
                assert at not in timeline.slips
                continue
            hinted = hint(played(game.deck, game.moves[:at]))
            also = hinted and finished(breach(seen, hinted.move))
            before, after = finished(timeline.chances(at, at + 2))
            excuse = "hint" if also and also.step is broken.step else None
            excuse = "decided" if min(before, after) > 0.95 or max(before, after) < 0.05 else excuse
            assert not (excuse and at in timeline.slips)
            excuses[excuse, at in timeline.slips] += 1
            outcome = finished(timeline.finder.estimator.all_but_certain(seen))
            assert outcome == (None if 0.05 <= before <= 0.95 else before > 0.95)
    assert excuses["hint", False] > 0 < excuses["decided", False]
    assert excuses[None, True] > 4 * excuses[None, False]


def test_errors_never_peek():
    game = simulated(2)
    for slip in list(judged(game).slips.values())[:2]:
        other = with_unseen_shuffled(played(game.deck, game.moves[: slip.at]), slip.at)
        other.push(game.moves[slip.at])
        assert judged(other).slips[slip.at] == slip


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_the_hints_make_no_error_and_are_good_play(rules):
    for number in range(1, sample(2, 30)):
        game = players.play(Game.deal(number, rules), players.hints)
        timeline = judged(game)
        assert timeline.errors == []
        assert finished(timeline.good_play_wins()) == (game.status == "won")


def test_the_method_makes_no_slip():
    for number in range(1, sample(3, 40)):
        assert judged(players.play(Game.deal(number), players.with_habits(()))).slips == {}


@pytest.mark.parametrize("habit", [Habit.EARLY_WASTE, Habit.SHORT_COLUMN])
def test_the_step_that_a_player_leaves_out_is_the_one_that_they_are_told_of(habit):
    games = (
        players.play(Game.deal(n), players.with_habits([habit])) for n in range(1, sample(6, 40))
    )
    habits = Counter(slip.habit for game in games for slip in judged(game).slips.values())
    assert habits.most_common(1)[0][0] is habit


@pytest.mark.parametrize("rules", [Rules(1, 1), Rules(1, 3)], ids=str)
def test_with_limited_passes_drawing_past_every_card_is_an_error(rules):
    for number in range(1, sample(2, 30)):
        game = Game.deal(number, rules)
        while now(game).can_draw:
            game.push(DRAW)
        assert Habit.PASSED_CARD in {error.habit for error in judged(game).errors}


def test_costly_moves_are_mistakes_and_free_ones_are_not():
    for row in rows("mistakes.tsv")[2:7]:
        cost = (int(row["wins_before"]) - int(row["wins_after"])) / int(row["arrangements"])
        game, at = game_of(row), int(row["at"])
        seen = positions_of(game)[at].as_seen()
        mistake = finished(MistakeFinder(Memo()).find_mistake(seen, game.moves[at], at))
        assert not 0.05 < cost < 0.4
        assert (mistake is not None) == (cost >= 0.4)
