"""A quick proof, from seen cards alone, that no card can ever be turned up."""

from ..moves import COLUMNS
from ..search import masks
from .knowledge import Knowledge


def none_can_turn_up(knowledge: Knowledge) -> bool:
    """Not even if every talon card were at hand, and no place were ever used up or covered."""
    up, anchors, home, talon = knowledge.model.start
    bare_kings = up & masks.KINGS & ~anchors
    moved = 0
    while not moved & knowledge.covering:
        has_empty_column = (anchors & ~moved | bare_kings & ~home).bit_count() < len(COLUMNS)
        room = masks.pairs_of(up) >> 4 | (masks.KINGS if has_empty_column else 0)
        to_home = masks.next_for_home(home) & (up | talon.cards)
        to_column = room & (anchors & ~moved | (talon.cards | home) & ~up)
        if not to_home | to_column:
            return True
        up, home, moved = up | to_column, home | to_home, moved | to_home | to_column
    return False
