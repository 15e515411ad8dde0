"""What the solver can tell a player about one game. It looks at the hidden cards.

Its searches are generators: they yield the states spent so far, and may be dropped at any yield.
"""

from collections.abc import Generator, Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from .moves import Move
from .position import Position
from .solver import Search, Verdict
from .solver.model import Model, Pruning
from .stuck import is_stuck

_STATES_BETWEEN_YIELDS = 16
_MOST_REMEMBERED = 5_000
_UNDECIDED_PER_REVIEW = 6


class TurningPoint(NamedTuple):
    """Where a game turned, in moves made. Positions between the two are undecided."""

    last_winnable: int | None
    first_lost: int | None

    @property
    def lost_at(self) -> int | None:
        """The index of the losing move, if it is known."""
        won = self.last_winnable
        return won if won is not None and won + 1 == self.first_lost else None


class Coach:
    def __init__(self) -> None:
        self._wins: dict[Position, tuple[tuple[Move, ...], int]] = {}
        """Each position on a known winning line: the line, and how far along it is."""
        self._lost: set[Hashable] = set()
        self._paused: tuple[Position, Search] | None = None
        self._shown_lost: set[Hashable] = set()

    def note_shown_lost(self, position: Position) -> None:
        self._shown_lost.add(_state(position))

    def has_shown_to_lose(self, position: Position, line: Sequence[Move]) -> bool:
        """Whether a line leads into a position that the player has been told is lost."""
        if not self._shown_lost:
            return False
        if (state := _state(position)) in self._shown_lost or state in self._lost:
            return False
        onward = accumulate(line, Position.after, initial=position)
        return any(_state(reached) in self._shown_lost for reached in onward)

    def line_from(self, position: Position) -> tuple[Move, ...]:
        """The winning line of a position that `verdict` has found winnable."""
        line, at = self._wins[_without_history(position)]
        return line[at:]

    def forget_search(self) -> None:
        self._paused = None

    def verdict(self, history: Sequence[Position], budget: int) -> Generator[int, None, Verdict]:
        """The verdict on the last of these positions. Asked again, it goes on where it stopped."""
        position = _without_history(history[-1])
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
            self._wins[_without_history(position)] = line, at
            position = position.after(move)
        self._wins[_without_history(position)] = line, len(line)

    def find_turning_point(
        self, history: Sequence[Position], budget: int
    ) -> Generator[int, None, TurningPoint]:
        """Find where the game was lost, by halving: before a winnable position, all are.

        Each search may spend a third of what is left of the budget.
        """
        # A position that comes round again has the verdict that it had before.
        firsts: dict[Position, int] = {}
        for at, position in enumerate(history):
            firsts.setdefault(_without_history(position).without_idle_draws(), at)
            yield 0
        stops = [*firsts.values(), len(history)]
        won, lost, spent = -1, len(firsts), 0
        undecided: set[Hashable] = set()
        while won + 1 < lost and len(undecided) < _UNDECIDED_PER_REVIEW:
            # First now, then the deal, and then outwards from the middle of what is left.
            middle = (won + lost) / 2
            ends = [at for at in (len(firsts) - 1, 0) if won < at < lost]
            for at in ends + sorted(range(won + 1, lost), key=lambda at: abs(at - middle)):
                yield spent
                if _state(history[stops[at]]) not in undecided:
                    break
            else:
                break
            search = Search(history[stops[at]], shorten=False)
            for states in search.run((budget - spent) // 3):
                yield spent + states
            if search.verdict is Verdict.WINNABLE:
                won = at
            elif search.verdict is Verdict.UNWINNABLE:
                lost = at
            else:
                undecided.add(_state(history[stops[at]]))
            spent += search.states
        return TurningPoint(
            stops[won + 1] - 1 if won >= 0 else None, stops[lost] if lost < len(firsts) else None
        )


def _without_history(position: Position) -> Position:
    """The position without the history that does not bear on winning it."""
    turnovers = position.turnovers if position.rules.passes else 0
    return position._replace(undrawn=0, most_home=0, turnovers=turnovers)


def _state(position: Position) -> Hashable:
    """The same for positions that are the same to the solver."""
    up, anchors, home, talon = Model(position, Pruning()).start
    return position.rules, position.down, up, anchors, home, talon.order, talon.key
