"""Games that come in by link, number, paste or file."""

from ...deals import parse_deal_number
from ...errors import NotationError
from ...formats import read_game
from ...formats.one_deal import LINK
from ...game import Game, game_from_text
from ...history.session import Session
from ...records import read_link
from ...rules import Rules
from ..cache import Cache
from ..messages.games import OpenText
from ..messages.play import Turn
from ..play.games import bring, rules_of

_LONGEST_NUMBER = 30


def open_text(cache: Cache, request: OpenText) -> Turn:
    session = game_named(request)
    return bring(cache, cache.take(request), session)


def game_named(request: OpenText) -> Session:
    if "fragment" in request:
        link = read_link(request["fragment"])
        session, beat = Session.begin(game_from_text(link), "link"), link.beat
    else:
        read = _typed_number if request.get("isNumber") else read_game
        session = Session.begin(read(request["text"], rules_of(request["rules"])), "file")
        found = LINK.search(request["text"])
        beat = read_link(found[1]).beat if found and "beat=" in found[1] else None
    session.summary = session.summary._replace(beat=beat)
    return session


def _typed_number(text: str, rules: Rules) -> Game:
    """A link or a deck that was pasted in its place opens too."""
    try:
        return read_game(text, rules)
    except NotationError:
        if len(text) > _LONGEST_NUMBER:
            raise
    return Game.deal(parse_deal_number(text), rules)
