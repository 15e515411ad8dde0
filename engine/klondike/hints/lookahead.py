"""What following the hints will really do. A hint tells only that, so its story never changes."""

from typing import NamedTuple

from ..moves import DRAW, WASTE, Move
from ..plain import has_place
from ..position import Position
from ..search.steps import Step, moves_for
from ..search.work import Memo, Work
from ..stuck import is_stuck
from .strategy import Aim, choose, nothing_can_turn_up


class HintedMove(NamedTuple):
    """Any draws, and the move that they lead to; or one draw that shows a new card."""

    aim: Aim
    step: Step | None
    line: tuple[Move, ...]


def next_hinted_move(seen: Position, memo: Memo) -> Work[HintedMove]:
    """The choice is made again after each draw that can change it."""
    draws: tuple[Move, ...] = ()
    while True:
        aim, steps = yield from choose(seen, memo)
        if not steps:
            return HintedMove(aim, None, (*draws, DRAW))
        moves = moves_for(seen, steps[0])
        if moves[0] != DRAW:
            return HintedMove(aim, steps[0], (*draws, moves[0]))
        for _ in moves[:-1]:
            seen, draws = seen.after(DRAW), (*draws, DRAW)
            if not _changes_nothing(seen):
                break


def look_ahead(seen: Position, memo: Memo) -> Work[list[HintedMove]]:
    """The next hinted move; and if it is towards turning up a card, all until one turns up."""
    hinted_moves = [(yield from next_hinted_move(seen, memo))]
    # A safe card is chosen with no search, and must not put off bad news.
    if hinted_moves[0].aim is Aim.SAFE and (yield from nothing_can_turn_up(seen, memo)):
        return [hinted_moves[0]._replace(aim=Aim.LOST)]
    face_down = seen.face_down
    while hinted_moves[0].aim is Aim.TURN_UP and hinted_moves[-1].aim in (
        Aim.TURN_UP,
        Aim.SAFE,
        Aim.IN_PASSING,
    ):
        seen = seen.after_all(hinted_moves[-1].line)
        if seen.face_down < face_down:
            return hinted_moves
        hinted_moves.append((yield from next_hinted_move(seen, memo)))
    return hinted_moves[:1]


def way_on(seen: Position, memo: Memo) -> Work[tuple[Move, ...]]:
    """The hints' moves up to the next card that turns up, or none if they have no such plan."""
    line: tuple[Move, ...] = ()
    face_down = seen.face_down
    while face_down and seen.face_down == face_down:
        if is_stuck(seen):
            return ()
        aim, _, moves = yield from next_hinted_move(seen, memo)
        if aim not in (Aim.TURN_UP, Aim.SAFE, Aim.IN_PASSING):
            return ()
        seen, line = seen.after_all(moves), line + moves
    return line


def _changes_nothing(seen: Position) -> bool:
    """With every card always in reach, only one that can be played is worth a thought."""
    if seen.rules.draw > 1 or seen.rules.passes:
        return False
    return not any(seen.goes_home(card) or has_place(seen, card) for card in seen.in_play(WASTE))
