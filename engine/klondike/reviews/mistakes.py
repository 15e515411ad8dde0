"""Whether a move was a mistake: it and Hint's are played out over the same guesses."""

from dataclasses import dataclass

from ..hints.lookahead import next_hinted_move
from ..hints.strategy import Aim
from ..moves import DRAW, Move
from ..position import Position
from ..search.work import Memo, Work
from .chances import GUESSES, ChanceEstimator, calibrated, played
from .reasons import why_worse

LEAST_COST = 0.15

# As shares of the guesses: below the one a move is let off, and above the other it is plain.
_SUSPECT, _PLAIN = 0.12, 0.5
_SAMPLE_MULTIPLES = (1, 2, 4)
_STANDARD_ERRORS = 2.5


@dataclass(frozen=True, slots=True)
class Mistake:
    """`game.moves[at]` lowered the chance by `cost`. `better` has moves to play in its place."""

    at: int
    better: tuple[Move, ...]
    cost: float
    reason: str


class MistakeFinder:
    """Like `ChanceEstimator`, it is only ever given positions without their unseen cards."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo
        self.estimator = ChanceEstimator(memo)

    def find_mistake(self, seen: Position, move: Move, at: int) -> Work[Mistake | None]:
        if loses_nothing(seen, move):
            return None
        known_line = yield from self.estimator.known_line(seen)
        if known_line.line[:1] == (move,) or (known_line.outcome and not known_line.outcome.is_won):
            return None
        for guesses in (times * GUESSES[seen.rules.draw] for times in _SAMPLE_MULTIPLES):
            best = yield from self.estimator.outcomes(seen, (), guesses)
            made = yield from self.estimator.outcomes(seen, (move,), guesses)
            pairs = list(zip(best, made, strict=True))
            thrown_away = [ours.stranded for theirs, ours in pairs if theirs.is_won > ours.is_won]
            gained = sum(theirs.is_won < ours.is_won for theirs, ours in pairs)
            margin = len(thrown_away) - gained
            if margin < _SUSPECT * guesses:
                return None
            if margin >= _PLAIN * guesses:
                break
        cost = round(calibrated(seen, best) - calibrated(seen, made), 3)
        if cost < LEAST_COST or margin**2 < _STANDARD_ERRORS**2 * (len(thrown_away) + gained):
            return None
        better = yield from self.better(seen)
        reason = yield from why_worse(seen, move, better, thrown_away, self._memo)
        return Mistake(at, better, cost, reason)

    def better(self, seen: Position) -> Work[tuple[Move, ...]]:
        """The hints up to the next unseen card; in a certain win, up to the first real choice."""
        line, outcome = yield from self.estimator.known_line(seen)
        if outcome is None:
            return line
        line = ()
        while not (reached := played(seen, line)).won:
            hinted = yield from next_hinted_move(reached, self._memo)
            line += hinted.line
            if hinted.aim is not Aim.SAFE:
                break
        return line


def loses_nothing(seen: Position, move: Move) -> bool:
    """Whether this is a draw past a card that will come round again as often as wanted."""
    if move != DRAW or not seen.passes_suffice:
        return False
    return not seen.waste or seen.waste - 1 in seen.after(DRAW).draws_to_reach()
