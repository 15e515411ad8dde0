"""What a player has seen of a game, and no more.

The text and the picture are imported when first used, since the page needs neither.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..cards import CARDS, NOTATION, RANK, SUIT, parse_card
from ..errors import IllegalMoveError
from ..moves import DRAW, FOUNDATIONS, Move
from ..position import UNSEEN, Position, names
from ..refusals import refusal
from ..rules import Rules
from ..status import Status, status_of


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

    @property
    def stock_cards(self) -> tuple[str, ...]:
        """First drawn first, with "??" for each unseen card."""
        return names(self._seen.talon[self._seen.waste :])

    @property
    def unseen(self) -> frozenset[str]:
        seen = self._seen
        in_sight = {*seen.talon, *(card for run in seen.up for card in run)}
        away = (card for card in CARDS if RANK[card] > seen.home[SUIT[card]])
        return frozenset(NOTATION[card] for card in away if card not in in_sight)

    @property
    def status(self) -> Status:
        return status_of(position_of(self))

    def legal_moves(self) -> list[Move]:
        return self._seen.legal_moves()

    def card(self, move: Move | str) -> str | None:
        """The card that a move lifts, with any others on it. A draw has none."""
        move = self._legal(move)
        return None if move == DRAW else NOTATION[self._seen.lifted(move)]

    def shows(self, move: Move | str) -> int:
        """How many unseen cards a move would show."""
        after = self._seen.after(self._legal(move))
        return len(self._shown_in_talon(after)) + after.up.count((UNSEEN,))

    def after(self, move: Move | str, shows: Iterable[str] = ()) -> "Table":
        """The next table, given the unseen cards that the move shows, in that order."""
        count, given = self.shows(move), shows.split() if isinstance(shows, str) else list(shows)
        if len(given) != count:
            raise ValueError(f"The move {move} shows {count} unseen cards, not {len(given)}.")
        cards = [parse_card(name) for name in given]
        for at, card in enumerate(cards):
            if NOTATION[card] not in self.unseen or card in cards[:at]:
                raise ValueError(f"{NOTATION[card]} has been seen already.")
        after = self._seen.after(Move.parse(str(move)))
        talon = list(after.talon)
        for index, card in zip(self._shown_in_talon(after), cards, strict=False):
            talon[index] = card
        up = tuple(tuple(cards) if run == (UNSEEN,) else run for run in after.up)
        return Table(after._replace(talon=tuple(talon), up=up))

    def _legal(self, move: Move | str) -> Move:
        move = Move.parse(str(move))
        if reason := refusal(self._seen, move):
            raise IllegalMoveError(reason)
        return move

    def _shown_in_talon(self, after: Position) -> list[int]:
        """Those just drawn; or in a typed table, an unknown one that is now on top of the waste."""
        first = min(self._seen.waste, max(0, after.waste - 1))
        return [index for index in range(first, after.waste) if after.talon[index] == UNSEEN]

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
