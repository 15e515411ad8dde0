"""What following the hints will really do. A hint tells only that, so its story never changes."""

from typing import NamedTuple

from ..moves import COLUMNS, DRAW, WASTE, Move
from ..position import Position
from ..search.steps import Step, moves_for
from ..search.work import Memo, Work
from .strategy import Aim, choose, nothing_can_turn_up


class Leg(NamedTuple):
    """Any draws, and the move that they lead to; or one draw that shows a new card."""

    aim: Aim
    step: Step | None
    line: tuple[Move, ...]


def next_leg(seen: Position, memo: Memo) -> Work[Leg]:
    """The choice is made again after each draw that can change it."""
    draws: tuple[Move, ...] = ()
    while True:
        aim, steps = yield from choose(seen, memo)
        if not steps:
            return Leg(aim, None, (*draws, DRAW))
        moves = moves_for(seen, steps[0])
        if moves[0] != DRAW:
            return Leg(aim, steps[0], (*draws, moves[0]))
        for _ in moves[:-1]:
            seen, draws = seen.after(DRAW), (*draws, DRAW)
            if not _changes_nothing(seen):
                break


def look_ahead(seen: Position, memo: Memo) -> Work[list[Leg]]:
    """The next leg; and if it is towards turning up a card, all until one turns up."""
    legs = [(yield from next_leg(seen, memo))]
    # A safe card is chosen with no search, and must not put off bad news.
    if legs[0].aim is Aim.SAFE and (yield from nothing_can_turn_up(seen, memo)):
        return [legs[0]._replace(aim=Aim.LOST)]
    face_down = seen.face_down
    while legs[0].aim is Aim.TURN_UP and legs[-1].aim in (Aim.TURN_UP, Aim.SAFE, Aim.IN_PASSING):
        for move in legs[-1].line:
            seen = seen.after(move)
        if seen.face_down < face_down:
            return legs
        legs.append((yield from next_leg(seen, memo)))
    return legs[:1]


def _changes_nothing(seen: Position) -> bool:
    """With every card always in reach, only one that can be played is worth a thought."""
    if seen.rules.draw > 1 or seen.rules.passes:
        return False
    return not any(
        seen.goes_home(card) or any(seen.column_takes(at, card) for at in range(len(COLUMNS)))
        for card in seen.in_play(WASTE)
    )
