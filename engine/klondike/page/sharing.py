"""Links and files, in and out."""

from ..deals import parse_deal_number
from ..errors import NotationError
from ..formats import WRITERS, read_game, write_deal
from ..formats.one_deal import LINK
from ..game import Game, game_from_text
from ..history.session import Session
from ..records import read_link, write_link
from ..rules import Rules
from ..text import decode
from ..wording import refusals
from .cache import Cache, NotYetError
from .games import open_session, rules_of
from .messages.games import OpenText, Shared
from .messages.play import Command, Turn

_LONGEST_NUMBER = 30


def open_text(cache: Cache, request: OpenText) -> Turn:
    """The game that some text names. It replaces one under way only if the player confirms."""
    if "fragment" in request:
        link = read_link(request["fragment"])
        session, beat = Session.begin(game_from_text(link), "link"), link.beat
    else:
        text = decode(request["bytes"].encode("latin-1"))
        read = _typed_number if request.get("isNumber") else read_game
        session = Session.begin(read(text, rules_of(request["rules"])), "file")
        found = LINK.search(text)
        beat = read_link(found[1]).beat if found and "beat=" in found[1] else None
    session.summary = session.summary._replace(beat=beat)
    if request["save"] and cache.session(request).is_under_way and not request.get("isConfirmed"):
        raise NotYetError(refusals.GAME_UNDER_WAY(), "confirm")
    return open_session(cache, request, session)


def _typed_number(text: str, rules: Rules) -> Game:
    """A link or a deck that was pasted in its place opens too."""
    try:
        return read_game(text, rules)
    except NotationError:
        if len(text) > _LONGEST_NUMBER:
            raise
    return Game.deal(parse_deal_number(text), rules)


def share(cache: Cache, request: Command) -> Shared:
    game = cache.session(request).game
    moves = [str(move) for move in game.moves]
    files = {name: write_deal(game.deck, name) for name in WRITERS}
    return {
        "deal": write_link(game.rules, game.deck, game.number, []),
        "position": write_link(game.rules, game.deck, game.number, moves),
        "files": files | {"record": game.record()},
    }
