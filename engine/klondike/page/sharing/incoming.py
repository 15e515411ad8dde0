"""Games that come in by link, number, paste or file."""

from ...deals import parse_deal_number
from ...errors import NotationError
from ...formats import read_game, unread_in
from ...formats.one_deal import LINK
from ...game import Game, game_from_text
from ...history.session import Session
from ...records import read_link
from ...rules import Rules
from ...text import quoted
from ...wording.reading import ONLY_THE_DEAL
from ..play.games import RuleSettings, bring, rules_of
from ..request import Request, Turn

_LONGEST_NUMBER = 30


def open_text(
    request: Request,
    rules: RuleSettings,
    fragment: str = "",
    text: str = "",
    is_number: bool = False,
) -> Turn:
    """Either a link's `fragment`, or the `text` of a file or a paste, or of a typed number."""
    if fragment:
        return bring(request, request.take(), linked_game(fragment))
    read = _typed_number if is_number else read_game
    session, found = Session.begin(read(text, rules_of(rules)), "file"), LINK.search(text)
    if found and "beat=" in found[1]:
        session.summary = session.summary._replace(beat=read_link(found[1]).beat)
    turn = bring(request, request.take(), session)
    if not session.move_count and (unread := unread_in(text)):
        turn["said"] = [*turn["said"], ONLY_THE_DEAL(text=quoted(unread))]
    return turn


def linked_game(fragment: str) -> Session:
    link = read_link(fragment)
    session = Session.begin(game_from_text(link), "link")
    session.summary = session.summary._replace(beat=link.beat)
    return session


def _typed_number(text: str, rules: Rules) -> Game:
    """A link or a deck that was pasted in its place opens too."""
    try:
        return read_game(text, rules)
    except NotationError:
        if len(text) > _LONGEST_NUMBER:
            raise
    return Game.deal(parse_deal_number(text), rules)
