"""Judges a move. For a mistake, it and Hint's are played out over the same guesses."""

from dataclasses import dataclass

from ..habits import Habit
from ..hints.lookahead import next_hinted_move
from ..hints.strategy import Aim
from ..moves import DRAW, Move
from ..position import Position
from ..search.work import Memo, Work
from .chances import GUESSES, ChanceEstimator, calibrated, played
from .kinds import Kind, apparent_kind, kind_of
from .reasons import why_worse
from .slips import Slip, slip_in

LEAST_COST = 0.15

# As shares of the guesses: below the one a move is let off, and above the other it is plain.
_SUSPECT, _PLAIN = 0.12, 0.5
_SAMPLE_MULTIPLES = (1, 2, 4)
_STANDARD_ERRORS = 2.5


@dataclass(frozen=True, slots=True)
class Mistake:
    """`game.moves[at]` lowered the chance by `cost`. `better` has moves to play in its place.

    A slip is a `Mistake` too. Its `cost` is what such a move costs on average.
    """

    at: int
    better: tuple[Move, ...]
    cost: float
    reason: str
    habit: Habit = Habit.OTHER


class MistakeFinder:
    """Like `ChanceEstimator`, it is only ever given positions without their unseen cards."""

    def __init__(self, memo: Memo) -> None:
        self.memo = memo
        self.estimator = ChanceEstimator(memo)

    def find_mistake(self, seen: Position, move: Move, at: int) -> Work[Mistake | None]:
        if loses_nothing(seen, move):
            return None
        known_line = yield from self.estimator.known_line(seen)
        if known_line.line[:1] == (move,) or known_line.is_won is False:
            return None
        for guesses in (times * GUESSES[seen.rules.draw] for times in _SAMPLE_MULTIPLES):
            best = yield from self.estimator.outcomes(seen, (), guesses)
            made = yield from self.estimator.outcomes(seen, (move,), guesses)
            pairs = list(zip(best, made, strict=True))
            thrown_away = sum(theirs > ours for theirs, ours in pairs)
            gained = sum(theirs < ours for theirs, ours in pairs)
            margin = thrown_away - gained
            if margin < _SUSPECT * guesses:
                return None
            if margin >= _PLAIN * guesses:
                break
        cost = round(calibrated(seen, best) - calibrated(seen, made), 3)
        if cost < LEAST_COST or margin**2 < _STANDARD_ERRORS**2 * (thrown_away + gained):
            return None
        kind = yield from self._kind_of_mistake(seen, move)
        return (yield from self.explain(seen, move, at, Slip(kind, cost)))

    def find_slip(self, seen: Position, move: Move, at: int) -> Work[Mistake | None]:
        slip = yield from slip_in(seen, move, self.memo)
        return (yield from self.explain(seen, move, at, slip)) if slip else None

    def explain(self, seen: Position, move: Move, at: int, slip: Slip) -> Work[Mistake]:
        better = yield from self.better(seen)
        wins = bool((yield from self.estimator.known_line(seen)).is_won)
        reason = yield from why_worse(seen, move, slip.kind, better, self.memo, wins=wins)
        return Mistake(at, better, slip.cost, reason, slip.kind.habit)

    def better(self, seen: Position) -> Work[tuple[Move, ...]]:
        """The hints up to the next unseen card; in a certain win, up to the first real choice."""
        line, is_won = yield from self.estimator.known_line(seen)
        if is_won is None:
            return line
        line = ()
        while not (reached := played(seen, line)).won:
            hinted = yield from next_hinted_move(reached, self.memo)
            line += hinted.line
            if hinted.aim is not Aim.SAFE:
                break
        return line

    def _kind_of_mistake(self, seen: Position, move: Move) -> Work[Kind]:
        """The play-outs have shown that it did harm, so it needs none of a slip's proof."""
        if kind := (yield from kind_of(seen, move, self.memo)):
            return kind
        kind = apparent_kind(seen, move)
        return kind if kind and kind.habit is not Habit.SHORT_COLUMN else Kind(Habit.OTHER)


def loses_nothing(seen: Position, move: Move) -> bool:
    """Whether this is a draw past a card that will come round again as often as wanted."""
    if move != DRAW or not seen.passes_suffice:
        return False
    return not seen.waste or seen.waste - 1 in seen.after(DRAW).draws_to_reach()
