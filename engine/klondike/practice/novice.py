"""The novice: the method without its skills. New puzzles come from its games."""

from ..deals import MAX_DEAL
from ..game import Game, positions_of
from ..method import Skill, advice
from ..rules import Rules
from ..search.work import Work
from ..shuffle import Shuffler


def novice_game(shuffler: Shuffler, draw: int) -> Work[Game]:
    """A random deal with unlimited passes, until no card is hidden or the novice sees no way on."""
    game = Game.deal(1 + shuffler.below(MAX_DEAL), Rules(draw))
    while (position := positions_of(game)[-1]).face_down:
        yield
        if not (due := (yield from advice(position.as_seen(), tuple(Skill)))):
            break
        for move in due.ways[0].moves:
            game.push(move)
    return game
