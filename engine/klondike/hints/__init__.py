"""Hints. They are worked out from a position that has had its unseen cards removed."""

from dataclasses import dataclass

from ..game import Game, Status, memo_of, positions_of
from ..moves import Move
from ..position import Position
from ..search.work import Memo, Work, finished
from ..wording.sentence import Sentence
from .reasons import explain
from .strategy import choose


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, and one sentence that says why."""

    move: Move
    reason: str


def hint(game: Game) -> Hint | None:
    """A good move for a player who cannot see hidden cards; None if the game is won or stuck."""
    if game.status is not Status.PLAYING:
        return None
    move, reason = finished(advise(positions_of(game)[-1].as_seen(), memo_of(game)))
    return Hint(move, str(reason))


def advise(seen: Position, memo: Memo) -> Work[tuple[Move, Sentence]]:
    """The hint for a game in play."""
    return explain(seen, (yield from choose(seen, memo)))
