"""Links and files that go out."""

from ...formats import WRITERS, write_deal
from ...records import write_link
from ..messages.games import Shared
from ..request import Request


def share(request: Request) -> Shared:
    game = request.session.game
    moves = [str(move) for move in game.moves]
    files = {name: write_deal(game.deck, name) for name in WRITERS}
    return {
        "deal": write_link(game.rules, game.deck, game.number, []),
        "position": write_link(game.rules, game.deck, game.number, moves),
        "files": files | {"record": game.record()},
    }
