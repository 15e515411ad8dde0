"""The chance of a position: the hints play up to the next unseen card, and play-outs go on."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from ..hints.guesses import guessed
from ..hints.lookahead import next_hinted_move
from ..hints.strategy import Aim
from ..moves import Move
from ..position import Position
from ..rules import like_rules
from ..search.work import Memo, Work
from ..stuck import is_stuck
from .calibration import CALIBRATION
from .playout import Playouts

GUESSES = {1: 40, 3: 20}
"""By draw, the arrangements of the unseen cards that a chance rests on."""

_HOPELESS, _SURE = 0.05, 0.95


class KnownLine(NamedTuple):
    """What the hints play up to the next unseen card, and whether it wins, if that is certain."""

    line: tuple[Move, ...]
    is_won: bool | None


class ChanceEstimator:
    """It is only ever given positions without their unseen cards."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo
        self._playouts = Playouts()
        self._chances: dict[Position, float] = {}
        self._outcomes: dict[Position, list[bool]] = {}
        self._lines: dict[Position, KnownLine] = {}

    def chance(self, seen: Position) -> Work[float]:
        seen = seen.without_idle_draws()
        if seen not in self._chances:
            if (is_won := (yield from self.known_line(seen)).is_won) is not None:
                self._chances[seen] = float(is_won)
            else:
                outcomes = yield from self.outcomes(seen, (), GUESSES[seen.rules.draw])
                self._chances[seen] = calibrated(seen, outcomes)
        return self._chances[seen]

    def all_but_certain(self, seen: Position) -> Work[bool | None]:
        """True above a chance of 95%, and False below 5%. A few guesses mostly rule out both."""
        seen, most = seen.without_idle_draws(), GUESSES[seen.rules.draw]
        if (is_won := (yield from self.known_line(seen)).is_won) is not None:
            return is_won
        for guesses in range(1, most + 1):
            known = yield from self.outcomes(seen, (), guesses)
            low, high = (calibrated(seen, known + [it] * (most - guesses)) for it in (False, True))
            if low >= _HOPELESS and high <= _SURE:
                return None
        return low > _SURE

    def known_line(self, seen: Position) -> Work[KnownLine]:
        if seen not in self._lines:
            self._lines[seen] = yield from self._follow_hints(seen)
        return self._lines[seen]

    def _follow_hints(self, seen: Position) -> Work[KnownLine]:
        line: tuple[Move, ...] = ()
        unseen = seen.unseen
        while seen.unseen == unseen:
            yield
            if seen.won or is_stuck(seen):
                return KnownLine(line, seen.won)
            hinted = yield from next_hinted_move(seen, self._memo)
            line += hinted.line
            if hinted.aim in (Aim.WIN, Aim.LOST):
                return KnownLine(line, hinted.aim is Aim.WIN)
            seen = seen.after_all(hinted.line)
        return KnownLine(line, None)

    def outcomes(self, seen: Position, first: tuple[Move, ...], guesses: int) -> Work[list[bool]]:
        """Whether the game is won under each guess, after these moves and before what they show."""
        after = seen.after_all(first)
        if after.unseen == seen.unseen:
            seen = after.without_idle_draws()
            first, certain = yield from self.known_line(seen)
            if certain is not None:
                return [certain] * guesses
        # Many positions of a game lead to the same one.
        outcomes = self._outcomes.setdefault(seen.after_all(first), [])
        while (number := len(outcomes)) < guesses:
            yield
            guess = guessed(seen, number).after_all(first)
            outcomes[number : number + 1] = [(yield from self._playouts.play(guess))]
        return outcomes[:guesses]


def evidence(seen: Position, outcomes: list[bool]) -> tuple[float, ...]:
    """What the calibration weighs. Play-outs fall further short of the hints in a young game."""
    wins = sum(outcomes)
    return 1, log((wins + 0.5) / (len(outcomes) - wins + 0.5)), seen.face_down


def calibrated(seen: Position, outcomes: list[bool]) -> float:
    """How often the hints win, given how often the play-outs did."""
    return probability(CALIBRATION[like_rules(seen.rules)], evidence(seen, outcomes))


def probability(weights: Sequence[float], facts: Sequence[float]) -> float:
    odds = sum(weight * fact for weight, fact in zip(weights, facts, strict=True))
    # Rounded, since the last digits of exp and log differ between platforms.
    return round(1 / (1 + exp(-odds)), 3)
