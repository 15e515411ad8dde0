"""The chance of a position: the hints play up to the next unseen card, and play-outs go on."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from ..dealer.difficulty import like_rules
from ..hints.guesses import steady_guess
from ..hints.lookahead import next_leg
from ..hints.strategy import Aim
from ..moves import Move
from ..position import Position
from ..search import masks
from ..search.work import Memo, Work
from ..stuck import is_stuck
from .calibration import CALIBRATION
from .playout import Ending, Playouts

GUESSES = {1: 40, 3: 20}
"""By draw, the arrangements of the unseen cards that a chance rests on."""


class Outlook(NamedTuple):
    """What the hints play up to the next unseen card, and the ending if that is certain."""

    line: tuple[Move, ...]
    ending: Ending | None


class ChanceEstimator:
    """It is only ever given positions without their unseen cards."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo
        self._playouts = Playouts()
        self._chances: dict[Position, float] = {}

    def chance(self, seen: Position) -> Work[float]:
        seen = seen.timeless()
        if seen not in self._chances:
            if certain := (yield from self.outlook(seen)).ending:
                self._chances[seen] = float(certain.is_won)
            else:
                endings = yield from self.endings(seen, (), GUESSES[seen.rules.draw])
                self._chances[seen] = calibrated(seen, endings)
        return self._chances[seen]

    def outlook(self, seen: Position) -> Work[Outlook]:
        line: tuple[Move, ...] = ()
        unseen = seen.unseen
        while seen.unseen == unseen:
            yield
            if seen.won or is_stuck(seen):
                return Outlook(line, _ending(seen, is_won=seen.won))
            leg = yield from next_leg(seen, self._memo)
            line += leg.line
            if leg.aim in (Aim.WIN, Aim.LOST):
                return Outlook(line, _ending(seen, is_won=leg.aim is Aim.WIN))
            seen = played(seen, leg.line)
        return Outlook(line, None)

    def endings(self, seen: Position, first: tuple[Move, ...], guesses: int) -> Work[list[Ending]]:
        """How the game ends under each guess, after these moves and before what they show."""
        after = played(seen, first)
        if after.unseen == seen.unseen:
            seen = after.timeless()
            first, certain = yield from self.outlook(seen)
            if certain:
                return [certain] * guesses
        endings = []
        for number in range(guesses):
            yield
            guess = played(steady_guess(seen, number), first)
            endings.append((yield from self._playouts.play(guess)))
        return endings


def played(position: Position, moves: tuple[Move, ...]) -> Position:
    for move in moves:
        position = position.after(move)
    return position


def evidence(seen: Position, endings: list[Ending]) -> tuple[float, ...]:
    """What the calibration weighs. Play-outs fall further short of the hints in a young game."""
    wins = sum(ending.is_won for ending in endings)
    return 1, log((wins + 0.5) / (len(endings) - wins + 0.5)), seen.face_down


def calibrated(seen: Position, endings: list[Ending]) -> float:
    """How often the hints win, given how often the play-outs did."""
    return probability(CALIBRATION[like_rules(seen.rules)], evidence(seen, endings))


def probability(weights: Sequence[float], facts: Sequence[float]) -> float:
    odds = sum(weight * fact for weight, fact in zip(weights, facts, strict=True))
    # Rounded, since the last digits of exp and log differ between platforms.
    return round(1 / (1 + exp(-odds)), 3)


def _ending(seen: Position, *, is_won: bool) -> Ending:
    covering = (run[0] for run, down in zip(seen.up, seen.down, strict=True) if down)
    return Ending(is_won, masks.mask_of(covering))
