"""A hint as the page shows it: first as a nudge, if the player wants that, and then whole."""

from ..errors import IllegalMoveError
from ..game import Game, Status, positions_of
from ..hints import advise
from ..moves import DRAW
from ..refusals import pile_name
from ..work import relayed
from .jobs import Job
from .view import move_data


def hint(game: Game) -> Job:
    if game.status is not Status.PLAYING:
        raise IllegalMoveError(f"The game is {game.status}, so there is no hint.")
    position = positions_of(game)[-1]
    advice = yield from relayed(advise(position.as_seen()), lambda _: 0.0)
    pile = "the stock" if advice.move == DRAW else pile_name(advice.move.source)
    return {
        "move": move_data(position, advice.move),
        "reason": advice.reason,
        "nudge": f"There is a good move from {pile}. Press Hint again to see it.",
    }
