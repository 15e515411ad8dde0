"""Hints. They are worked out from a position that has had its unseen cards removed."""

from collections.abc import Generator
from dataclasses import dataclass

from ..game import Game, Status, positions_of
from ..moves import Move
from ..position import Position
from ..work import finished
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
    return finished(advise(positions_of(game)[-1].as_seen()))


def advise(seen: Position) -> Generator[None, None, Hint]:
    """The hint for a game in play. It yields before each state that it expands."""
    return Hint(*explain(seen, (yield from choose(seen))))
