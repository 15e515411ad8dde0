"""How a game comes to the page, and how it leaves: rules, found deals, files and links."""

from ..dealer import daily_deal, winnable_deal
from ..deals import parse_deal_number
from ..formats import WRITERS, read_deal, write_deal
from ..game import Game, replay
from ..records import MAGIC, read_link, write_link
from ..rules import Rules, parse_rules
from ..text import decode
from ..work import relayed
from .jobs import Job
from .session import Session
from .view import Json


def rules_of(request: Json) -> Rules:
    """The rules of the player's settings, among which Vegas overrides the passes."""
    fields = dict(request.get("rules") or {})
    if fields.get("score") == "vegas":
        del fields["passes"]
    return parse_rules(fields)


def find(request: Json) -> Job:
    """Search for a winnable deal: that of a `date`, or a new one of some `level`."""
    rules, date, level = rules_of(request), request.get("date"), request.get("level")
    search = daily_deal(rules, date) if date else winnable_deal(rules, level)
    # There is no telling how many deals it will take, so the bar only creeps towards its end.
    shares = (states / (states + 10_000) for states in range(1 << 30))
    number = yield from relayed(search, lambda _: next(shares))
    return {"number": str(number), "proved": date or level or "winnable"}


def new(request: Json) -> Session:
    rules = rules_of(request)
    if "number" not in request:
        return Session(Game.new(rules))
    return Session(Game.deal(parse_deal_number(request["number"]), rules), request.get("proved"))


def read(request: Json) -> Session:
    """A deal, record or link: pasted `text`, or a file's `bytes`, one to a character."""
    text = decode(request["text"] if "text" in request else request["bytes"].encode("latin-1"))
    if text.lstrip().startswith(MAGIC):
        return Session(Game.from_record(text))
    if len(text.split()) == 1 and ("#deal=" in text or "#deck=" in text):
        return Session(replay(read_link(text.strip().partition("#")[2])))
    return Session(Game.from_deck(read_deal(text), rules_of(request)))


def share(game: Game) -> Json:
    moves = [str(move) for move in game.moves]
    return {
        "deal": write_link(game.rules, game.deck, game.number, []),
        "position": write_link(game.rules, game.deck, game.number, moves),
        "files": {name: write_deal(game.deck, name) for name in WRITERS}
        | {"record": game.record()},
    }
