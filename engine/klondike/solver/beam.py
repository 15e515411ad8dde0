"""Looks for a shorter win: a beam search, a move at a time, in the solver's model."""

from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ..cards import RANK, SUIT
from ..position import Position
from ..search.masks import ALL, CardSet
from ..search.steps import TO_COLUMN, StepBit, card_bit, possible_steps, steps_of
from ..search.work import Work
from .model import Model
from .search import Path, unwound
from .shorten import ExactState, Shortener


class Estimate(NamedTuple):
    """What is still to be done, in hundredths of a move. Tried on deals from 10^9 up."""

    not_home: int
    in_talon: int
    in_waste: int
    draw_left: int
    dealt: int
    """A card that lies where it was dealt, on others."""
    per_depth: int
    blocking: int
    """More, if a lower card of its suit is among them."""


_ESTIMATES = {1: Estimate(100, 60, 120, 100, 80, 5, 60), 3: Estimate(100, 140, 20, 100, 80, 5, 60)}

_Node: TypeAlias = tuple[int, ExactState, CardSet, Path, bool]
"""The estimate, the state, its talon as a set, the way there, and whether that ended in a draw."""


class Beam:
    def __init__(self, model: Model, position: Position) -> None:
        self._model, self._draw = model, position.rules.draw
        self._estimate = estimate = _ESTIMATES[self._draw]
        self._shortener = Shortener(model, position)
        self._cost_of_card: dict[CardSet, int] = {}
        """What moving each dealt card takes off the estimate."""
        for down, up in zip(position.down, position.up, strict=True):
            for depth, card in enumerate(down + up[:1]):
                blocks = any(SUIT[c] == SUIT[card] and RANK[c] < RANK[card] for c in down[:depth])
                cost = estimate.dealt + estimate.per_depth * depth + estimate.blocking * blocks
                self._cost_of_card[1 << card] = cost if depth else 0

    def search(self, known: list[StepBit], width: int) -> Work[list[StepBit]]:
        """A win. The known one is kept in the beam, so one is always found."""
        known_nodes = self._nodes_of(known)
        layer: list[_Node] = []
        seen: set[tuple[int, int, int]] = set()
        for moves in range(max(known_nodes)):
            layer.sort(key=itemgetter(0))
            kept, layer = layer, []
            room = width
            if moves in known_nodes:
                yield
                self._expand(known_nodes[moves], layer)
            for node in kept:
                _, (_, anchors, home, _, waste, turnovers), talon, path, _ = node
                if home == ALL:
                    return unwound(path)
                if (key := (anchors | talon, home, waste + 32 * min(turnovers, 3))) not in seen:
                    seen.add(key)
                    yield
                    self._expand(node, layer)
                    if not (room := room - 1):
                        break
        return known

    def _nodes_of(self, line: list[StepBit]) -> dict[int, _Node]:
        """The nodes of a line, by the moves made."""
        state, moves = self._shortener.start, 0
        path: Path = None
        dealt = 0
        known_nodes = {0: (0, state, sum(state[3]), path, False)}
        start = self._apart_from_columns(state)
        for step in line:
            dealt += self._cost_of_card.get(card_bit(step) & state[1], 0)
            more, state = self._shortener.play(state, [step])
            moves, path = moves + more, (step, path)
            left = self._apart_from_columns(state) - start - dealt
            known_nodes[moves] = left, state, sum(state[3]), path, False
        return known_nodes

    def _apart_from_columns(self, state: ExactState) -> int:
        estimate, (_, _, home, order, waste, _) = self._estimate, state
        return (
            estimate.in_talon * len(order)
            + estimate.in_waste * waste
            - estimate.draw_left * ((waste - len(order)) // self._draw)
            - estimate.not_home * home.bit_count()
        )

    def _expand(self, node: _Node, layer: list[_Node]) -> None:
        left, (up, anchors, home, order, waste, turnovers), talon, path, has_drawn = node
        estimate, size = self._estimate, len(order)
        _, safe, tops = self._model.foundations(home)
        top = order[waste - 1] if waste else 0
        # What does not use the waste could have come before the draw.
        at_hand = steps_of(top) if has_drawn else top | up | (top | anchors | tops) << TO_COLUMN
        steps = possible_steps(up, anchors, home) & at_hand
        if forced := steps & safe & up:
            steps = forced & -forced
        else:
            if waste < size:
                drawn = min(waste + self._draw, size)
                less = estimate.draw_left - estimate.in_waste * (drawn - waste)
                state = up, anchors, home, order, drawn, turnovers
                layer.append((left - less, state, talon, path, True))
            elif waste and turnovers:
                less = estimate.in_waste * waste + estimate.draw_left * (-size // self._draw)
                state = up, anchors, home, order, 0, turnovers - 1
                layer.append((left - less, state, talon, path, True))
        while steps:
            step = steps & -steps
            steps ^= step
            if step <= ALL:
                card, less, new_up, new_home = step, estimate.not_home, up & ~step, home | step
            else:
                card = step >> TO_COLUMN
                less, new_up, new_home = (
                    -estimate.not_home * (card & home > 0),
                    up | card,
                    home & ~card,
                )
            if card == top:
                rest = order[: waste - 1] + order[waste:]
                state = new_up, anchors, new_home, rest, waste - 1, turnovers
                less += estimate.in_talon + estimate.in_waste
            elif card & anchors:
                hidden, anchor = self._model.beneath[card]
                state = new_up | hidden, anchors ^ card | anchor, new_home, order, waste, turnovers
                less += self._cost_of_card[card]
            else:
                state = new_up, anchors, new_home, order, waste, turnovers
            layer.append((left - less, state, talon & ~card, (step, path), False))
