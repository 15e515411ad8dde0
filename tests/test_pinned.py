"""The players and judges whose fitted numbers and measured figures hold only while they stand.

No other source has these values, so they show a change and not a fault. After one that is meant,
refit and measure as docs/development.md says, and run `python -m tests.test_pinned` to pin anew.
"""

import json

import pytest

from klondike import Game, Habit, Rules, chance
from klondike.game import positions_of, up_to
from klondike.hints.guesses import guessed
from klondike.method import Skill, advice
from klondike.practice.choices import new_choice
from klondike.practice.judge import Judge
from klondike.practice.ways import new_way
from klondike.reviews.playout import Playouts
from klondike.search.work import Memo, finished
from klondike.shuffle import Shuffler
from tests.support import DATA, judged, simulated

PINNED = DATA / "pinned.json"
RULES = [Rules(draw, passes) for passes in (None, 3, 1) for draw in (1, 3)]


def method():
    for number, rules in enumerate(RULES * 3, 1):
        position, moves = positions_of(Game.deal(number, rules))[0], 0
        while due := finished(advice(position.as_seen(), tuple(Skill)[: number % 4])):
            line = due.ways[0].moves
            position, moves = position.after_all(line), moves + len(line)
        yield f"deal {number}: {sum(position.home)} home in {moves} moves"


def playouts():
    for number, rules in enumerate(RULES * 2, 1):
        game, playing = up_to(simulated(number, "steady", rules), 4 * number), Playouts()
        guesses = (guessed(positions_of(game)[-1].as_seen(), it) for it in range(40))
        wins = "".join("-W"[finished(playing.play(it))] for it in guesses)
        yield f"deal {number}: {wins} {chance(game)}"


def errors():
    for number, rules in [(3, Rules()), (8, Rules()), (4, Rules(1, 3)), (5, Rules(3))]:
        for it in judged(simulated(number, "hasty", rules)).errors:
            yield f"deal {number}, move {it.at}: {it.habit} {it.cost} {it.reason.split(' Step')[0]}"


def puzzles():
    for seed, (draw, level) in enumerate([(1, 2), (1, 5), (3, 3), (3, 6)]):
        game = finished(new_way(Shuffler(seed), draw, level, 2, wants_skill=level == 5))
        yield f"level {level}: deal {game.number}, move {len(game.moves)}"
    for seed, habit in enumerate(list(Habit)[1:7] * 2):
        game, move = finished(new_choice(Shuffler(seed), 1, habit, seed > 5, Judge(Memo())))
        yield f"{habit}: deal {game.number}, move {len(game.moves)}, {move}"


PARTS = [method, playouts, errors, puzzles]


@pytest.mark.parametrize("part", PARTS)
def test_it_plays_as_when_it_was_fitted_and_measured(part):
    assert list(part()) == json.loads(PINNED.read_text("utf-8"))[part.__name__]


if __name__ == "__main__":
    pinned = {part.__name__: list(part()) for part in PARTS}
    PINNED.write_text(json.dumps(pinned, indent=0, ensure_ascii=False) + "\n", "utf-8")
