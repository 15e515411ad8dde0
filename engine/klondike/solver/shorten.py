"""Makes a winning line short. The search ignores what draws cost, so its lines wander.

Two edits are tried: dropping a step, and taking a later one early, while its card passes by.
An edit stays if the rest of the line, replayed, still wins in no more moves.
"""

from collections.abc import Iterator
from typing import TypeAlias

from ..position import Position
from ..search import masks
from ..search.masks import ALL, CardSet
from ..search.steps import TO_COLUMN, StepBit, card_bit, draws_to, possible_steps
from ..search.work import Work
from .model import Model

ExactState: TypeAlias = tuple[CardSet, CardSet, CardSet, tuple[CardSet, ...], int, int]
"""Face-up cards, anchors, home, the talon in order, the waste's size, and turn-overs left."""

_NEVER = 1 << 20


class Shortener:
    def __init__(self, model: Model, position: Position) -> None:
        self._beneath = model.beneath
        self._draw = position.rules.draw
        left = position.turnovers_left
        up, anchors, home, talon = model.start
        self.start = (
            up,
            anchors,
            home,
            talon.order,
            position.waste,
            _NEVER if left is None else left,
        )

    def improve(self, line: list[StepBit]) -> Work[None]:
        """Edit `line` in place; it wins at every yield, which comes before each state expanded."""
        cost = _NEVER
        while (now := self._cost(self.start, line, _NEVER)) < cost - 3:
            cost = now
            yield from self._pass(line)

    def _pass(self, line: list[StepBit]) -> Work[None]:
        state, at = self.start, 0
        left = self._cost(state, line, _NEVER)
        while at < len(line):
            yield
            rest = line[at:]
            for edit in self._edits(state, rest):
                if (cost := self._cost(state, edit, left)) <= left:
                    line[at:], left = edit, cost
                    break
            if at < len(line) and line[at:] != rest[1:]:
                moves, state = self.play(state, line[at : at + 1])
                left, at = left - moves, at + 1

    def _edits(self, state: ExactState, rest: list[StepBit]) -> Iterator[list[StepBit]]:
        first = rest[0]
        if first > ALL:
            # A card that is not taken back need not go home again.
            yield (
                _without(rest[1:], first >> TO_COLUMN)
                if first >> TO_COLUMN & state[2]
                else rest[1:]
            )
        elif first << TO_COLUMN in rest:
            # Nor need one go home that will be taken back.
            yield _without(rest[1:], first << TO_COLUMN)
        for step in self._on_the_way(state, first):
            yield [step, *self._without_needless(rest, step)]

    @staticmethod
    def _without_needless(rest: list[StepBit], step: StepBit) -> list[StepBit]:
        """The line without what `step`, taken early, has made needless."""
        if step > ALL:
            placed_later = step in rest[: rest.index(step >> TO_COLUMN)]
            return _without(rest, step) if placed_later else rest
        at = rest.index(step)
        return _without(rest[:at], step << TO_COLUMN) + rest[at + 1 :]

    def _on_the_way(self, state: ExactState, step: StepBit) -> list[StepBit]:
        """The steps that could be taken before the draws for `step` are over, soonest first."""
        up, anchors, home, order, waste, _ = state
        card = card_bit(step)
        if card not in order or order.index(card) == waste - 1:
            return []
        possible = possible_steps(up, anchors, home)
        at_once = possible & (up | anchors << TO_COLUMN)
        steps = [1 << index for index in masks.cards_in(at_once)]
        goal, size = order.index(card) + 1, len(order)
        for _ in range(2 * size + 2):
            if waste == goal:
                break
            top = order[waste - 1] if waste else 0
            steps += filter(None, (possible & top, possible & top << TO_COLUMN))
            waste = 0 if waste == size else min(waste + self._draw, size)
        return steps

    def _cost(self, state: ExactState, line: list[StepBit], most: int) -> int:
        moves, end = self.play(state, line, most)
        return moves if end[2] == ALL else _NEVER + 1

    def play(
        self, state: ExactState, line: list[StepBit], most: int = _NEVER
    ) -> tuple[int, ExactState]:
        """The moves that a line takes, and where it ends: early, if it fails or exceeds `most`."""
        up, anchors, home, order, waste, turnovers = state
        moves, draw = 0, self._draw
        for step in line:
            goes_home = step <= ALL
            card = step if goes_home else step >> TO_COLUMN
            if card & (home if goes_home else up ^ anchors):
                return _NEVER + 1, state
            if not step & possible_steps(up, anchors, home):
                break
            if card & anchors:
                hidden, anchor = self._beneath[card]
                up, anchors = up | hidden, anchors ^ card | anchor
            elif card in order:
                goal, size = order.index(card) + 1, len(order)
                draws, turns_over = draws_to(goal, waste, size, draw)
                if turns_over and (not turnovers or (goal % draw and goal != size)):
                    break
                moves, turnovers = moves + draws, turnovers - turns_over
                order, waste = order[: goal - 1] + order[goal:], goal - 1
            elif not card & (up | masks.tops_of(home)):
                break
            if (moves := moves + 1) > most:
                break
            up, home = (up & ~card, home | card) if goes_home else (up | card, home & ~card)
        return moves, (up, anchors, home, order, waste, turnovers)


def _without(line: list[StepBit], step: StepBit) -> list[StepBit]:
    """The line without the first of its `step`s, if it has one."""
    if step not in line:
        return line
    at = line.index(step)
    return line[:at] + line[at + 1 :]
