"""Judges a move: a slip by the method's steps, and a mistake by playing it out beside Hint's."""

from dataclasses import dataclass
from math import sqrt

from ..habits import Habit
from ..hints.lookahead import next_hinted_move, way_on
from ..hints.strategy import Aim, nothing_can_turn_up
from ..moves import DRAW, Move
from ..plain import looks_stuck
from ..position import Position
from ..rules import like_rules, wins_are_rare
from ..search.work import Memo, Work
from ..stuck import is_stuck
from .breaches import Breach, breach
from .chances import GUESSES, ChanceEstimator, calibrated
from .prices import PRICES
from .reasons import why_not_over, why_worse

_LEAST_COST = 0.15
_LEAST_GIVEN_UP = 0.1
# A move is let off at the first of these samples in which it costs less.
_SAMPLES = {1: (10, 20, 40, 80, 160), 3: (10, 20, 40, 80)}
# In standard errors: what a mistake needs, and what needs no larger sample.
_CLEAR, _PLAIN = 2.5, 3.5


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
        line, wins = yield from self.estimator.known_line(seen)
        if line[:1] == (move,) or wins is False:
            return None
        for guesses in _SAMPLES[seen.rules.draw]:
            best = yield from self.estimator.outcomes(seen, (), guesses)
            made = yield from self.estimator.outcomes(seen, (move,), guesses)
            if sum(best) - sum(made) < int(_LEAST_COST * guesses):
                return None
            if guesses >= GUESSES[seen.rules.draw] and standard_errors(best, made) >= _PLAIN:
                break
        cost = round(calibrated(seen, best) - calibrated(seen, made), 3)
        if cost < _LEAST_COST or standard_errors(best, made) < _CLEAR:
            return None
        broken, better = (yield from self.broken_step(seen, move)), (yield from self.better(seen))
        after = seen.after(move)
        is_fatal = after.unseen == seen.unseen and (
            yield from nothing_can_turn_up(after, self.memo)
        )
        step = broken.step if broken else None
        reason = why_worse(seen, move, better, step, wins=bool(wins), is_fatal=is_fatal)
        return Mistake(at, better, cost, reason, broken.habit if broken else Habit.OTHER)

    def find_slip(self, seen: Position, move: Move, at: int) -> Work[Mistake | None]:
        if not (broken := (yield from self.broken_step(seen, move))):
            return None
        habit, step, way = broken
        # Where few games are won, a card that is passed over still costs cards home.
        is_about_cards = habit is Habit.PASSED_CARD and wins_are_rare(seen.rules)
        if not is_about_cards and (yield from self._stays_decided(seen, move)):
            return None
        price = PRICES[like_rules(seen.rules)][habit]
        return Mistake(at, way.moves, price, why_worse(seen, move, way.moves, step), habit)

    def find_giving_up(self, seen: Position, at: int) -> Work[Mistake | None]:
        """The way on is the method's chain, or failing that the hints' longer plan."""
        if not looks_stuck(seen):
            return None
        broken = yield from breach(seen, None)
        if broken and broken.better.depth:
            way, step = broken.better.moves, broken.step
        else:
            way, step = (yield from way_on(seen, self.memo)), None
        if not way or (chance := (yield from self.estimator.chance(seen))) < _LEAST_GIVEN_UP:
            return None
        return Mistake(at, way, chance, why_not_over(seen, way, step), Habit.GAVE_UP)

    def broken_step(self, seen: Position, move: Move) -> Work[Breach | None]:
        """The step that a move breaks, unless Hint breaks it too, even after its safe cards."""
        broken = yield from self.memo.cached(("breach", seen, move), breach(seen, move))
        unseen = seen.unseen
        while broken and seen.unseen == unseen and not (seen.won or is_stuck(seen)):
            aim, _, line = yield from next_hinted_move(seen, self.memo)
            also = yield from breach(seen, line[0])
            if line[0] == move or (also and also.step is broken.step):
                return None
            if aim is not Aim.SAFE:
                break
            seen = seen.after_all(line)
        return broken

    def better(self, seen: Position) -> Work[tuple[Move, ...]]:
        """The hints up to the next unseen card; in a certain win, up to the first real choice."""
        line, is_won = yield from self.estimator.known_line(seen)
        if is_won is None:
            return line
        line = ()
        while not (reached := seen.after_all(line)).won:
            hinted = yield from next_hinted_move(reached, self.memo)
            line += hinted.line
            if hinted.aim is not Aim.SAFE:
                break
        return line

    def _stays_decided(self, seen: Position, move: Move) -> Work[bool]:
        """A card that the move shows must not be looked at, so then the chance before decides."""
        if (outcome := (yield from self.estimator.all_but_certain(seen))) is None:
            return False
        if (after := seen.after(move)).unseen < seen.unseen:
            return True
        return outcome == (yield from self.estimator.all_but_certain(after))


def standard_errors(best: list[bool], made: list[bool]) -> float:
    """By how many the one move wins more of the same guesses than the other."""
    differences = sum(theirs != ours for theirs, ours in zip(best, made, strict=True))
    return (sum(best) - sum(made)) / sqrt(differences or 1)


def loses_nothing(seen: Position, move: Move) -> bool:
    """Whether this is a draw past a card that will come round again as often as wanted."""
    if move != DRAW or not seen.passes_suffice:
        return False
    return not seen.waste or seen.waste - 1 in seen.after(DRAW).draws_to_reach()
