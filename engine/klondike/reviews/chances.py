"""The chance of a position: the hints play up to the next unseen card, and play-outs go on."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from ..dealer.difficulty import like_rules
from ..hints.guesses import guessed
from ..hints.lookahead import next_hinted_move
from ..hints.strategy import Aim
from ..moves import Move
from ..position import Position
from ..search import masks
from ..search.work import Memo, Work
from ..stuck import is_stuck
from .calibration import CALIBRATION
from .playout import Outcome, Playouts

GUESSES = {1: 40, 3: 20}
"""By draw, the arrangements of the unseen cards that a chance rests on."""


class KnownLine(NamedTuple):
    """What the hints play up to the next unseen card, and the outcome if that is certain."""

    line: tuple[Move, ...]
    outcome: Outcome | None


class ChanceEstimator:
    """It is only ever given positions without their unseen cards."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo
        self._playouts = Playouts()
        self._chances: dict[Position, float] = {}

    def chance(self, seen: Position) -> Work[float]:
        seen = seen.without_idle_draws()
        if seen not in self._chances:
            if certain := (yield from self.known_line(seen)).outcome:
                self._chances[seen] = float(certain.is_won)
            else:
                outcomes = yield from self.outcomes(seen, (), GUESSES[seen.rules.draw])
                self._chances[seen] = calibrated(seen, outcomes)
        return self._chances[seen]

    def known_line(self, seen: Position) -> Work[KnownLine]:
        line: tuple[Move, ...] = ()
        unseen = seen.unseen
        while seen.unseen == unseen:
            yield
            if seen.won or is_stuck(seen):
                return KnownLine(line, _outcome(seen, is_won=seen.won))
            hinted = yield from next_hinted_move(seen, self._memo)
            line += hinted.line
            if hinted.aim in (Aim.WIN, Aim.LOST):
                return KnownLine(line, _outcome(seen, is_won=hinted.aim is Aim.WIN))
            seen = played(seen, hinted.line)
        return KnownLine(line, None)

    def outcomes(
        self, seen: Position, first: tuple[Move, ...], guesses: int
    ) -> Work[list[Outcome]]:
        """How the game ends under each guess, after these moves and before what they show."""
        after = played(seen, first)
        if after.unseen == seen.unseen:
            seen = after.without_idle_draws()
            first, certain = yield from self.known_line(seen)
            if certain:
                return [certain] * guesses
        outcomes = []
        for number in range(guesses):
            yield
            guess = played(guessed(seen, number), first)
            outcomes.append((yield from self._playouts.play(guess)))
        return outcomes


def played(position: Position, moves: tuple[Move, ...]) -> Position:
    for move in moves:
        position = position.after(move)
    return position


def evidence(seen: Position, outcomes: list[Outcome]) -> tuple[float, ...]:
    """What the calibration weighs. Play-outs fall further short of the hints in a young game."""
    wins = sum(outcome.is_won for outcome in outcomes)
    return 1, log((wins + 0.5) / (len(outcomes) - wins + 0.5)), seen.face_down


def calibrated(seen: Position, outcomes: list[Outcome]) -> float:
    """How often the hints win, given how often the play-outs did."""
    return probability(CALIBRATION[like_rules(seen.rules)], evidence(seen, outcomes))


def probability(weights: Sequence[float], facts: Sequence[float]) -> float:
    odds = sum(weight * fact for weight, fact in zip(weights, facts, strict=True))
    # Rounded, since the last digits of exp and log differ between platforms.
    return round(1 / (1 + exp(-odds)), 3)


def _outcome(seen: Position, *, is_won: bool) -> Outcome:
    covering = (run[0] for run, down in zip(seen.up, seen.down, strict=True) if down)
    return Outcome(is_won, masks.mask_of(covering))
