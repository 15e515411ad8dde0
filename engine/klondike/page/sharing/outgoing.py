"""Links and files that go out."""

from ...formats import WRITERS, write_deal
from ...records import write_link
from ..cache import Cache
from ..messages.games import Shared
from ..messages.play import Command


def share(cache: Cache, request: Command) -> Shared:
    game = cache.session(request).game
    moves = [str(move) for move in game.moves]
    files = {name: write_deal(game.deck, name) for name in WRITERS}
    return {
        "deal": write_link(game.rules, game.deck, game.number, []),
        "position": write_link(game.rules, game.deck, game.number, moves),
        "files": files | {"record": game.record()},
    }
