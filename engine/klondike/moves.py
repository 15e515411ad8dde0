"""Moves and their notation: D, W3, 4F, 27:3, h5."""

import re
from dataclasses import dataclass

from .errors import NotationError
from .text import MAX_MOVES, quoted
from .wording import reading

WASTE = "W"
HOME = "F"
COLUMNS = tuple("1234567")
FOUNDATIONS = tuple("cdhs")

_NOTATION = re.compile(r"([W1-7cdhs])([1-7F])(?::([2-9]|1[0-3]))?")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A draw, or `count` cards from `source` to `target`, both in move notation."""

    source: str
    target: str
    count: int = 1

    @staticmethod
    def parse(text: str) -> "Move":
        if text == "D":
            return DRAW
        match = _NOTATION.fullmatch(text)
        if not match:
            raise NotationError(reading.NOT_A_MOVE(text=quoted(text)))
        return Move(match[1], match[2], int(match[3] or 1))

    def __str__(self) -> str:
        return self.source + self.target + (f":{self.count}" if self.count != 1 else "")

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


DRAW = Move("D", "")


def split_moves(text: str) -> list[str]:
    """Split a list of moves at commas and spaces, within the limit on its length."""
    moves = text.replace(",", " ").split()
    if len(moves) > MAX_MOVES:
        raise NotationError(reading.TOO_MANY_MOVES(moves=len(moves), limit=MAX_MOVES))
    return moves
