"""Slips: moves of a kind that is known to cost games. One is too small to be played out."""

from typing import NamedTuple

from ..moves import Move
from ..position import Position
from ..rules import like_rules
from ..search.work import Memo, Work
from .kinds import Kind, apparent_kind, kind_of
from .prices import PRICES


class Slip(NamedTuple):
    kind: Kind
    cost: float


def slip_in(seen: Position, move: Move, memo: Memo) -> Work[Slip | None]:
    prices, apparent = PRICES[like_rules(seen.rules)], apparent_kind(seen, move)
    if not (apparent and any(name.startswith(apparent.habit) for name in prices)):
        return None
    kind = yield from kind_of(seen, move, memo)
    return Slip(kind, prices[kind.name]) if kind and kind.name in prices else None
