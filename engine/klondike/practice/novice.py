"""The novice: the method without its skills. New puzzles come from its games."""

from ..deals import MAX_DEAL, numbered_deck
from ..game import Game
from ..method import Skill, advice
from ..moves import Move
from ..position import Position
from ..rules import Rules
from ..search.work import Work
from ..shuffle import Shuffler


class NoviceGame:
    """A random deal with unlimited passes."""

    def __init__(self, shuffler: Shuffler, draw: int) -> None:
        self.number = 1 + shuffler.below(MAX_DEAL)
        self.positions = [Position.dealt(numbered_deck(self.number), Rules(draw))]
        self.moves: list[Move] = []

    def play(self) -> Work[None]:
        """Until no card is hidden, or the novice sees no way on."""
        while (position := self.positions[-1]).face_down:
            yield
            if not (due := (yield from advice(position.as_seen(), tuple(Skill)))):
                return
            for move in due.ways[0].moves:
                self.moves.append(move)
                self.positions.append(self.positions[-1].after(move))

    def up_to(self, at: int) -> Game:
        game = Game.deal(self.number, self.positions[0].rules)
        for move in self.moves[:at]:
            game.push(move)
        return game
