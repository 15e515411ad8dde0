"""Links and files, in and out."""

from ..formats import WRITERS, write_deal
from ..formats.games import read_game
from ..game import replay
from ..history.session import Session
from ..records import read_link, write_link
from ..text import decode
from .desk import Desk
from .messages import Command, Read, Saved, Shared
from .opening import rules_of


def read(_: Desk, request: Read) -> Saved:
    """The game that some text names, for `open_game`."""
    now = request["now"]
    if "fragment" in request:
        return {"save": Session.begin(replay(read_link(request["fragment"])), now, "link").save()}
    text = decode(request["bytes"].encode("latin-1"))
    game = read_game(text, rules_of(request["rules"]))
    return {"save": Session.begin(game, now, "file").save()}


def share(desk: Desk, request: Command) -> Shared:
    game = desk.session(request).game
    moves = [str(move) for move in game.moves]
    files = {name: write_deal(game.deck, name) for name in WRITERS}
    return {
        "deal": write_link(game.rules, game.deck, game.number, []),
        "position": write_link(game.rules, game.deck, game.number, moves),
        "files": files | {"record": game.record()},
    }
