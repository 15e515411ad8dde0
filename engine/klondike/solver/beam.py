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
from .shorten import Shortener, Spot


class Guess(NamedTuple):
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


_GUESSES = {1: Guess(100, 60, 120, 100, 80, 5, 60), 3: Guess(100, 140, 20, 100, 80, 5, 60)}

_Node: TypeAlias = tuple[int, Spot, CardSet, Path, bool]
"""The guess at what is left, the spot, its talon as a set, the way there, and if that drew last."""


class Beam:
    def __init__(self, model: Model, position: Position) -> None:
        self._model, self._draw = model, position.rules.draw
        self._guess = guess = _GUESSES[self._draw]
        self._shortener = Shortener(model, position)
        self._burden: dict[CardSet, int] = {}
        """What moving each dealt card takes off the guess."""
        for down, up in zip(position.down, position.up, strict=True):
            for depth, card in enumerate(down + up[:1]):
                blocks = any(SUIT[c] == SUIT[card] and RANK[c] < RANK[card] for c in down[:depth])
                burden = guess.dealt + guess.per_depth * depth + guess.blocking * blocks
                self._burden[1 << card] = burden if depth else 0

    def search(self, known: list[StepBit], width: int) -> Work[list[StepBit]]:
        """A win. The known one is kept in the beam, so one is always found."""
        trail = self._trail(known)
        layer: list[_Node] = []
        seen: set[tuple[int, int, int]] = set()
        for moves in range(max(trail)):
            layer.sort(key=itemgetter(0))
            kept, layer = layer, []
            spare = width
            if moves in trail:
                yield
                self._expand(trail[moves], layer)
            for node in kept:
                _, (_, anchors, home, _, waste, turnovers), talon, path, _ = node
                if home == ALL:
                    return unwound(path)
                if (key := (anchors | talon, home, waste + 32 * min(turnovers, 3))) not in seen:
                    seen.add(key)
                    yield
                    self._expand(node, layer)
                    if not (spare := spare - 1):
                        break
        return known

    def _trail(self, line: list[StepBit]) -> dict[int, _Node]:
        """The nodes of a line, by the moves made."""
        spot, moves = self._shortener.start, 0
        path: Path = None
        dealt = 0
        trail = {0: (0, spot, sum(spot[3]), path, False)}
        start = self._apart_from_columns(spot)
        for step in line:
            dealt += self._burden.get(card_bit(step) & spot[1], 0)
            more, spot = self._shortener.play(spot, [step])
            moves, path = moves + more, (step, path)
            left = self._apart_from_columns(spot) - start - dealt
            trail[moves] = left, spot, sum(spot[3]), path, False
        return trail

    def _apart_from_columns(self, spot: Spot) -> int:
        guess, (_, _, home, order, waste, _) = self._guess, spot
        return (
            guess.in_talon * len(order)
            + guess.in_waste * waste
            - guess.draw_left * ((waste - len(order)) // self._draw)
            - guess.not_home * home.bit_count()
        )

    def _expand(self, node: _Node, layer: list[_Node]) -> None:
        left, (up, anchors, home, order, waste, turnovers), talon, path, has_drawn = node
        guess, size = self._guess, len(order)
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
                less = guess.draw_left - guess.in_waste * (drawn - waste)
                spot = up, anchors, home, order, drawn, turnovers
                layer.append((left - less, spot, talon, path, True))
            elif waste and turnovers:
                less = guess.in_waste * waste + guess.draw_left * (-size // self._draw)
                spot = up, anchors, home, order, 0, turnovers - 1
                layer.append((left - less, spot, talon, path, True))
        while steps:
            step = steps & -steps
            steps ^= step
            if step <= ALL:
                card, less, new_up, new_home = step, guess.not_home, up & ~step, home | step
            else:
                card = step >> TO_COLUMN
                less, new_up, new_home = (
                    -guess.not_home * (card & home > 0),
                    up | card,
                    home & ~card,
                )
            if card == top:
                rest = order[: waste - 1] + order[waste:]
                spot = new_up, anchors, new_home, rest, waste - 1, turnovers
                less += guess.in_talon + guess.in_waste
            elif card & anchors:
                hidden, anchor = self._model.beneath[card]
                spot = new_up | hidden, anchors ^ card | anchor, new_home, order, waste, turnovers
                less += self._burden[card]
            else:
                spot = new_up, anchors, new_home, order, waste, turnovers
            layer.append((left - less, spot, talon & ~card, (step, path), False))
