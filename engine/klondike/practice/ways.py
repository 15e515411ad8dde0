"""Find the way: positions where a card can be turned up, but not by the plain moves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..game import Game
from ..hints.knowledge import Knowledge
from ..hints.strategy import from_here, options
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..plain import is_plain
from ..position import Position
from ..reviews.chances import played
from ..search.steps import moves_for
from ..search.work import Memo, Work
from ..shuffle import Shuffler
from .novice import NoviceGame, novice_game

Line = tuple[Move, ...]

FEWEST_PLAYS, MOST_PLAYS = 2, 6
_MOST_POSITIONS = 400


class Way(NamedTuple):
    game: Game
    line: Line

    @property
    def takes_a_card_back(self) -> bool:
        return any(move.source in FOUNDATIONS for move in self.line)


def plays_in(line: Line) -> int:
    return sum(move != DRAW for move in line)


def next_way(shuffler: Shuffler, draw: int) -> Work[Way]:
    while True:
        yield
        game = novice_game(shuffler, draw)
        for at in _candidates(game):
            seen = game.positions[at].as_seen()
            line = yield from shortest_way(seen)
            if 0 < plays_in(line) <= MOST_PLAYS and (yield from _needs_an_idea(seen, line)):
                return Way(game.up_to(at), line)


def shortest_way(seen: Position) -> Work[Line]:
    """Of those that the hints' planner finds, or none. The whole stock must have been seen."""
    knowledge = Knowledge(seen)
    start = knowledge.most_at_home(knowledge.model.start)
    plans, _ = yield from options(seen, knowledge, start, Memo())
    line: Line = ()
    for step in min((from_here(knowledge, plan) for plan in plans), key=len, default=()):
        line += tuple(moves_for(played(seen, line), step))
    return line


def _candidates(game: NoviceGame) -> list[int]:
    """The dead end; and before it in draw three, the place from which the waste was misplayed."""
    last, end = game.positions[-1], len(game.moves)
    if not last.face_down:
        return []
    first = next(at for at, position in enumerate(game.positions) if position.unseen == last.unseen)
    return [first, end] if last.rules.draw == 3 and first < end else [end]


def _needs_an_idea(seen: Position, line: Line) -> Work[bool]:
    if (yield from _is_out_of_reach(seen, _moves_that_keep_runs_whole)):
        return True
    is_all_plain = all(
        move == DRAW or is_plain(played(seen, line[:at]), move) for at, move in enumerate(line)
    )
    return seen.rules.draw == 3 and is_all_plain and (yield from _is_out_of_reach(seen, _eager))


def _moves_that_keep_runs_whole(position: Position) -> Iterator[Move]:
    for move in position.legal_moves():
        is_whole = move.source in COLUMNS and move.count == len(position.in_play(move.source))
        if is_whole or move == DRAW or move.source == WASTE or move.target == HOME:
            yield move


def _eager(position: Position) -> Iterator[Move]:
    """Any plain move, and a draw only if there is none."""
    plain = [it for it in position.legal_moves() if it != DRAW and is_plain(position, it)]
    return iter(plain or [DRAW] * position.can_draw)


def _is_out_of_reach(start: Position, moves_in: Callable[[Position], Iterator[Move]]) -> Work[bool]:
    """Whether it is proved that these moves never turn up a card."""
    met, waiting = {start}, [start]
    while waiting and len(met) < _MOST_POSITIONS:
        yield
        position = waiting.pop()
        for move in moves_in(position):
            if position.cards_under(move):
                return False
            if (after := position.after(move)._replace(turnovers=0)) not in met:
                met.add(after)
                waiting.append(after)
    return not waiting
