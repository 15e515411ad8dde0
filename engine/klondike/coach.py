"""What the solver can tell a player about one game. It looks at the hidden cards.

Its searches are generators: they yield the states spent so far, and may be dropped at any yield.
"""

from collections.abc import Generator, Hashable, Sequence
from functools import partial
from operator import add
from typing import NamedTuple

from .moves import Move
from .position import Position
from .search.work import relayed
from .solver import Search, Verdict
from .solver.model import Model, Pruning
from .stuck import is_stuck

_STATES_BETWEEN_YIELDS = 16
_MOST_REMEMBERED = 5_000
_UNDECIDED_PER_REVIEW = 6


class Review(NamedTuple):
    """Where a game turned, in moves made. Positions between the two are undecided."""

    last_winnable: int | None
    first_lost: int | None


class Coach:
    def __init__(self) -> None:
        self._wins: dict[Position, tuple[tuple[Move, ...], int]] = {}
        """Each position on a known winning line: the line, and how far along it is."""
        self._lost: set[Hashable] = set()
        self._paused: tuple[Position, Search] | None = None

    def line_from(self, position: Position) -> tuple[Move, ...]:
        """The winning line of a position that `judge` has found winnable."""
        line, at = self._wins[_bare(position)]
        return line[at:]

    def forget_search(self) -> None:
        self._paused = None

    def judge(self, history: Sequence[Position], budget: int) -> Generator[int, None, Verdict]:
        """The verdict on the last of these positions. Asked again, it goes on where it stopped."""
        position = _bare(history[-1])
        if position in self._wins:
            return Verdict.WINNABLE
        # What follows a lost position is lost.
        if any(_state(recent) in self._lost for recent in history[-2:]) or is_stuck(history[-1]):
            self._lost.add(_state(position))
            return Verdict.UNWINNABLE
        if not self._paused or self._paused[0] != position:
            self._paused = position, Search(position)
        search = self._paused[1]
        while not search.is_over and search.states < budget:
            # Shortening a line replays it at each state, which takes ten times as long.
            search.advance(1 if search.verdict is Verdict.WINNABLE else _STATES_BETWEEN_YIELDS)
            yield search.states
        if search.verdict is not Verdict.UNKNOWN:
            self._paused = None
            yield from self._learn(position, search)
        return search.verdict

    def _learn(self, position: Position, search: Search) -> Generator[int, None, None]:
        if len(self._wins) + len(self._lost) > _MOST_REMEMBERED:
            self._wins.clear()
            self._lost.clear()
        if search.verdict is Verdict.UNWINNABLE:
            self._lost.add(_state(position))
            return
        line = search.solution().line
        yield search.states
        for at, move in enumerate(line):
            self._wins[_bare(position)] = line, at
            position = position.after(move)
        self._wins[_bare(position)] = line, len(line)

    def review(self, history: Sequence[Position], budget: int) -> Generator[int, None, Review]:
        """Find where the game was lost, by halving: before a winnable position, all are."""
        won, lost, spent = -1, len(history), 0
        undecided: set[Hashable] = set()
        while won + 1 < lost and len(undecided) < _UNDECIDED_PER_REVIEW:
            # First now, then the deal, and then outwards from the middle of what is left.
            middle = (won + lost) / 2
            ends = [at for at in (len(history) - 1, 0) if won < at < lost]
            for at in ends + sorted(range(won + 1, lost), key=lambda at: abs(at - middle)):
                yield spent
                if _state(history[at]) not in undecided:
                    break
            else:
                break
            probe = self.judge(history[at : at + 1], budget // _UNDECIDED_PER_REVIEW)
            verdict = yield from relayed(probe, partial(add, spent))
            if verdict is Verdict.WINNABLE:
                won = at
            elif verdict is Verdict.UNWINNABLE:
                lost = at
            else:
                undecided.add(_state(history[at]))
                spent += budget // _UNDECIDED_PER_REVIEW
        return Review(won if won >= 0 else None, lost if lost < len(history) else None)


def _bare(position: Position) -> Position:
    """The position without the history that does not bear on winning it."""
    turnovers = position.turnovers if position.rules.passes else 0
    return position._replace(undrawn=0, most_home=0, turnovers=turnovers)


def _state(position: Position) -> Hashable:
    """The same for positions that are the same to the solver."""
    up, anchors, home, talon = Model(position, Pruning()).start
    return position.rules, position.down, up, anchors, home, talon.order, talon.key
