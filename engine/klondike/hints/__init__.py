"""Hints. They are worked out from a position that has had its unseen cards removed."""

from dataclasses import dataclass

from ..game import Game, seen_in
from ..moves import Move
from ..position import Position
from ..search.work import Memo, Work, finished
from ..status import Status, status_of
from ..table import Table
from ..wording.sentence import Sentence
from .lookahead import HintedMove, look_ahead
from .reasons import explain


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, and one sentence that says why.

    `line` is the hinted moves up to and including the next that is no draw, or shows a new card.
    """

    move: Move
    reason: str
    line: tuple[Move, ...] = ()


def hint(game: Game | Table) -> Hint | None:
    """A good move for a player who cannot see hidden cards; None if the game is won or stuck."""
    seen, memo = seen_in(game)
    if status_of(seen) is not Status.PLAYING:
        return None
    (_, _, line), reason = finished(advise(seen, memo))
    return Hint(line[0], str(reason), line)


def advise(seen: Position, memo: Memo) -> Work[tuple[HintedMove, Sentence]]:
    """The hint for a game in play, and its reason."""
    hinted_moves = yield from look_ahead(seen, memo)
    return hinted_moves[0], explain(seen, hinted_moves)
