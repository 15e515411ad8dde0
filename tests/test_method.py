"""The method does what its words say, and faults only the moves that they forbid."""

import random

import pytest

from klondike import Game, Move, Rules
from klondike.habits import Habit
from klondike.method import Skill, Step, advice, next_move, shortest_chains, steps_for
from klondike.moves import DRAW
from klondike.reviews.breaches import breach
from klondike.search.work import finished

from .samples import sample
from .support import RULE_SETS, now, position_with, wander

ONE, THREE, LIMITED = Rules(1), Rules(3), Rules(1, 3)
# The 9♥ lays a place for the 8♠, and the J♦ fits but leads nowhere.
CHAIN = position_with(["2C | 8S", "TC", "QS"], talon="JD 4C 9H", waste=1)
# The 5♦ and the 5♥ want the one 6♠.
TWO_FIVES = position_with(["2C | 5D", "3C 4C | 5H", "6S"])
# The 5♥ and the 9♦ both come round.
TWO_IN_REACH = position_with(["2C | QD", "6S", "TS"], talon="KC 3C 5H 7D 3S 9D", rules=THREE)


def text(way):
    return " ".join(map(str, way.moves))


def fault(position, move):
    found = finished(breach(position.as_seen(), move and Move.parse(move)))
    return found and (found.habit, found.step, text(found.better))


def follow(position, choose, without=()):
    """Each position with its move, to the method's end."""
    for _ in range(600):
        if not (due := finished(advice(position.as_seen(), without))):
            return
        move = choose(due.ways).moves[0]
        yield position, move
        position = position.after(move)
    pytest.fail("The method went round in circles.")


@pytest.mark.parametrize(
    ("position", "step", "moves"),
    [
        (position_with(["2C | 5D", "6S", "AH"]), Step.SAFE, "3F"),
        (position_with(["9C"], talon="AH", waste=1), Step.SAFE, "WF"),
        (position_with(["2C | 9C"], talon="AH", waste=1, rules=THREE), Step.LATEST, "WF"),
        (CHAIN, Step.DEEPEST_CHAIN, "D D W2 12"),
        (TWO_FIVES, Step.TURN_UP, "23"),
        (position_with(["2S | 3C", "5S"], home=(0, 0, 4, 0)), Step.DEEPEST_CHAIN, "h2 12"),
        (position_with(["2C | TS"], talon="9D 9H", waste=1), Step.EASY, "W1"),
        (position_with(["2C | TS"], talon="9D 9H", waste=1)._replace(undrawn=1), Step.LOOK, "D"),
        (position_with(["4H 3S", "5H 4D"], home=(0, 0, 3, 0)), Step.LAST_RESORT, "12 1F"),
        (position_with(["6S"], talon="9C 5D"), Step.LAST_RESORT, "D D W1"),
        (TWO_IN_REACH, Step.LATEST, "D D W3"),
        (CHAIN._replace(rules=LIMITED), Step.WASTE, "W3"),
        (CHAIN._replace(rules=LIMITED, waste=2), Step.DRAW, "D"),
    ],
)
def test_the_first_step_that_applies_is_taken(position, step, moves):
    due = finished(advice(position.as_seen()))
    assert (due.step, text(due.ways[0])) == (step, moves)


def test_each_way_of_breaking_a_step_has_its_habit_and_a_better_way():
    chain = Step.DEEPEST_CHAIN, "D D W2 12"
    assert fault(CHAIN, "W3") == (Habit.EARLY_WASTE, *chain)
    assert fault(CHAIN, None) == (Habit.GAVE_UP, *chain)
    assert fault(TWO_FIVES, "13") == (Habit.SHORT_COLUMN, Step.TURN_UP, "23")
    assert fault(CHAIN._replace(rules=LIMITED), "D") == (Habit.PASSED_CARD, Step.WASTE, "W3")
    assert fault(TWO_IN_REACH._replace(waste=3), "W2") == (Habit.STOCK_ORDER, Step.LATEST, "D W3")
    shifted = position_with(["2C | 8S", "TC"], talon="4C 9H 3C 3S", waste=2, rules=THREE)
    assert fault(shifted, "D") == (Habit.STOCK_ORDER, Step.SHORTEST_CHAIN, "W2 12")
    king = position_with(["2C | KD"], talon="KS", waste=1)
    assert fault(king, "W2")[:2] == (Habit.WRONG_KING, Step.TURN_UP)
    needed = position_with(["2C | 4S", "5H"], home=(0, 0, 4, 0))
    assert fault(needed, "2F") == (Habit.EARLY_HOME, Step.TURN_UP, "12")
    bare = position_with(["5D", "6S"], talon="9C")._replace(undrawn=1)
    assert fault(bare, "12") == (Habit.NEEDLESS_MOVE, Step.LOOK, "D")


def test_a_harmless_order_or_an_idle_draw_breaks_no_step():
    assert fault(TWO_FIVES._replace(talon=CHAIN.talon), "D") is None
    assert fault(CHAIN._replace(waste=3), "D") is None
    assert fault(TWO_IN_REACH._replace(waste=6), "D") is None
    assert fault(position_with(["2C | 5D", "6S", "AH"]), "12") is None
    assert fault(position_with(["2C | 5D", "3C 4C | 9H", "6S", "TS"]), "13") is None


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_no_choice_that_the_words_allow_breaks_a_step(rules):
    assert len(steps_for(rules)) <= 6
    for number in range(1, sample(2, 100)):
        rng = random.Random(number)

        def nearest(ways, rng=rng):
            return rng.choice([way for way in ways if len(way.moves) == len(ways[0].moves)])

        for position, _ in follow(now(Game.deal(number, rules)), nearest):
            seen = position.as_seen()
            for move in {way.moves[0] for way in finished(advice(seen)).ways}:
                assert move in position.legal_moves()
                assert finished(breach(seen, move)) is None


@pytest.mark.parametrize("rules", [ONE, THREE, LIMITED], ids=str)
def test_play_comes_to_an_end_whatever_is_left_out(rules):
    for number, part in enumerate([*steps_for(rules), *Skill] * sample(1, 20), 1):
        for position, move in follow(now(Game.deal(number, rules)), lambda ways: ways[0], [part]):
            assert move in position.legal_moves()


def test_a_skill_left_out_is_not_used():
    taken_back = position_with(["2S | 3C", "5S"], home=(0, 0, 4, 0))
    assert finished(next_move(taken_back, [Skill.TAKING_BACK])) is None
    split = position_with(["2C | 5H", "4H 3S", "5C 4D"], home=(0, 0, 3, 0))
    assert text(finished(shortest_chains(split))[0]) == "23 2F 1F"
    assert finished(shortest_chains(split, without=[Skill.SPLITTING])) == []
    assert {text(way) for way in finished(advice(TWO_FIVES, [Skill.DEEPEST])).ways} == {"13", "23"}


@pytest.mark.parametrize("rules", [LIMITED, Rules(1, 1), Rules(3, 3)], ids=str)
def test_drawing_past_every_card_breaks_a_step_with_limited_passes(rules):
    for number in range(1, sample(4, 100)):
        position, faults, could_play = now(Game.deal(number, rules)), set(), False
        while position.can_draw:
            could_play |= any(move.source == "W" for move in position.legal_moves())
            faults.add((fault(position, "D") or [None])[0])
            position = position.after(DRAW)
        assert Habit.PASSED_CARD in faults or not could_play


def fewest_plays(start, most):
    """By trying every move."""
    may_draw, level = not (start.undrawn or start.rules.passes), {start}
    for plays in range(1, most + 1):
        waiting = list(level) if may_draw else []
        while waiting:
            position = waiting.pop()
            if (
                position.can_draw
                and (it := position.after(DRAW)._replace(turnovers=0)) not in level
            ):
                level.add(it)
                waiting.append(it)
        level = {it.after(move) for it in level for move in it.legal_moves() if move != DRAW}
        if any(it.face_down < start.face_down for it in level):
            return plays
    return None


@pytest.mark.parametrize("rules", [ONE, THREE, LIMITED], ids=str)
def test_the_shortest_chain_has_the_least_plays_there_are(rules):
    lengths = set()
    for seed in range(1, sample(20, 400)):
        position = now(wander(Game.deal(seed, rules), seed, 30 + 7 * seed % 120))
        chains = finished(shortest_chains(position.as_seen()))
        lengths.add(plays := chains[0].plays if chains else None)
        assert plays == fewest_plays(position, 4)
        for chain in chains:
            after = position
            for move in chain.moves:
                assert move in after.legal_moves()
                after = after.after(move)
            assert (chain.plays, after.face_down) == (plays, position.face_down - 1)
    assert len(lengths) > 2


def test_a_move_that_can_be_played_back_breaks_no_step_during_the_first_look():
    looking = position_with(["2C | 9S 8H", "9C"], talon="5D")._replace(undrawn=1)
    assert finished(advice(looking.as_seen())).step is Step.LOOK
    assert finished(breach(looking.as_seen(), Move.parse("12"))) is None
