"""What a player has seen of a game, and no more.

The text and the picture are imported when first used, since the page needs neither.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..moves import FOUNDATIONS
from ..position import UNSEEN, Position, names
from ..rules import Rules


class Column(NamedTuple):
    down: int
    """How many cards lie face down."""
    up: tuple[str, ...]
    """The face-up cards, bottom first."""


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """From `game.table` or `Table.parse`. `str()` gives a board that `parse` reads back."""

    _seen: Position

    @classmethod
    def parse(cls, text: str | bytes) -> "Table":
        """Read a board, or raise a `NotationError` that names the line and the cause."""
        from .notation import read_table

        return cls(read_table(text, {}))

    @property
    def rules(self) -> Rules:
        return self._seen.rules

    @property
    def columns(self) -> tuple[Column, ...]:
        piles = zip(self._seen.down, self._seen.up, strict=True)
        return tuple(Column(len(down), names(up)) for down, up in piles)

    @property
    def waste(self) -> tuple[str, ...]:
        """Bottom first, so the last is in play."""
        return names(self._seen.talon[: self._seen.waste])

    @property
    def stock(self) -> int:
        return self._seen.stock

    @property
    def foundations(self) -> dict[str, int]:
        """The heights, by "c", "d", "h" and "s"."""
        return dict(zip(FOUNDATIONS, self._seen.home, strict=True))

    def svg(self) -> str:
        from .picture import picture

        return picture(self._seen)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        from .notation import write_table

        return write_table(self._seen)

    def __repr__(self) -> str:
        return f"Table.parse({str(self)!r})"


def position_of(table: Table) -> Position:
    """For searches, which take talon cards that were typed as unknown to be the last to come."""
    seen = table._seen
    known = tuple(card for card in seen.talon if card != UNSEEN)
    unknown = len(seen.talon) - len(known)
    waste = seen.waste - seen.talon[: seen.waste].count(UNSEEN)
    return seen._replace(talon=known + (UNSEEN,) * unknown, waste=waste, undrawn=unknown)
