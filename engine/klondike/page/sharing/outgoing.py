"""Links and files that go out."""

from typing import TypedDict

from ...formats import WRITERS, write_deal
from ...records import write_link
from ..request import Request


class Shared(TypedDict):
    deal: str
    position: str
    files: dict[str, str]


def share(request: Request) -> Shared:
    game = request.session.game
    moves = [str(move) for move in game.moves]
    files = {name: write_deal(game.deck, name) for name in WRITERS}
    return {
        "deal": write_link(game.rules, game.deck, game.number, []),
        "position": write_link(game.rules, game.deck, game.number, moves),
        "files": files | {"record": game.record()},
    }
