from hypothesis import given
from hypothesis import strategies as st

from klondike.stuck import is_stuck
from tests.samples import sample
from tests.support import game_of, now, position_with, rows, wander

POSITIONS = rows("positions.tsv")


def test_known_statuses_and_moves():
    for row in POSITIONS:
        game = game_of(row)
        assert game.status == row["status"]
        assert sorted(map(str, game.legal_moves())) == sorted(row["legal"].split())


def stuck_by_definition(start, limit=3000):
    """Exhaustive search over real moves; None if there are too many positions."""
    seen, stack = {start}, [start]
    while stack and len(seen) < limit:
        position = stack.pop()
        for move in position.legal_moves():
            after = position.after(move)
            if (after.down, after.undrawn, after.talon, after.most_home) != (
                start.down,
                start.undrawn,
                start.talon,
                start.most_home,
            ):
                return False
            if not after.rules.passes:
                after = after._replace(turnovers=0)
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return None if stack else not start.won


def test_agrees_with_the_definition_near_dead_ends():
    answers = []
    for seed, row in enumerate(POSITIONS[: sample(200, None)]):
        game = game_of(row)
        for _ in range(min(seed % 12, len(game.moves))):
            game.pop()
        position = now(wander(game, seed, seed % 7))
        if (expected := stuck_by_definition(position)) is not None:
            assert is_stuck(position) == expected
            answers.append(expected)
    assert min(answers.count(True), answers.count(False)) > 20


@given(st.sampled_from([row for row in POSITIONS if row["status"] == "stuck"]), st.integers())
def test_a_stuck_game_stays_stuck(row, seed):
    assert wander(game_of(row), seed, 30).status == "stuck"


def test_splitting_a_run_is_a_way_out():
    columns = ["6D 5C", "6H"]
    assert not is_stuck(position_with(columns, home=(0, 5, 0, 0)))
    assert is_stuck(position_with(columns[:1], home=(0, 5, 0, 0)))


def test_taking_a_card_back_is_a_way_out():
    assert not is_stuck(position_with(["KD | 4H", "6H"], home=(5, 0, 0, 0)))
    assert is_stuck(position_with(["KD | 4H", "7H"], home=(5, 0, 0, 0)))


def test_returning_a_card_home_is_no_progress():
    assert is_stuck(position_with(["6H 5C"], home=(4, 0, 0, 0), most_home=5))
