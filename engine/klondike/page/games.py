"""Commands that put a game on the table. The one that was there goes into the history."""

from ..deals import parse_deal_number
from ..game import Game
from ..history.balance import carried
from ..history.entries import Facts, Origin
from ..history.history import History
from ..history.session import Session
from ..rules import Rules, parse_rules
from ..scoring import VEGAS_PRICE, vegas_score
from ..wording import narration as words
from ..wording.sentence import Sentence
from .cache import Cache, filed_game
from .messages.games import Adopt, Branch, Choices, New, Open, Opening
from .messages.play import Event, Filed, Turn


def rules_of(choices: Choices) -> Rules:
    """Vegas overrides the choice of passes."""
    fields = {"draw": choices["draw"], "score": choices["score"]}
    return parse_rules(
        fields | ({} if choices["score"] == "vegas" else {"passes": choices["passes"]})
    )


def resume(cache: Cache, request: Opening) -> Turn:
    """The stored game as it is, with its balance worked out afresh."""
    session = cache.take(request)
    _carry(cache, request, session, [])
    facts = session.facts
    # Carrying may have just begun. But winnings that a reset has left out must stay out.
    is_settled = facts.is_dormant or (facts.status == "won" and facts.stake)
    if facts.revision and facts.began is not None and not is_settled:
        session.put_at_stake(request["now"], vegas_score(session.position))
    return cache.turn(session, [], ["resumed"])


def new(cache: Cache, request: New) -> Turn:
    rules, daily = rules_of(request["rules"]), request.get("daily")
    if daily and request["save"]:
        current = cache.session(request)
        if (current.facts.daily, current.game.rules) == (daily, rules):
            return cache.turn(current, [words.DAILY_GOES_ON()], ["resumed"])
    if "number" in request:
        game = Game.deal(parse_deal_number(request["number"]), rules)
    else:
        game = Game.new(rules)
    origin: Origin = "daily" if daily else "random"
    session = Session.begin(game, request["now"], origin, request.get("level"), daily)
    return _replace(cache, request, session, words.DEALT())


def restart(cache: Cache, request: Opening) -> Turn:
    old = cache.take(request)
    # What the bar shows is what is carried, so a deal that has been charged is back at its price.
    if old.carried and old.carried.deal is not None:
        old.put_at_stake(request["now"], -VEGAS_PRICE)
    return _swap(cache, request, old, _from_the_deal(old, request), words.RESTARTED())


def open_game(cache: Cache, request: Open) -> Turn:
    """A game from the history, a link or a file."""
    session = Session.restore(request["game"])
    session.take_up(request["now"])
    said = words.OPENED_GAME() if session.move_count else words.OPENED_DEAL()
    return _replace(cache, request, session, said)


def replay(cache: Cache, request: Open) -> Turn:
    """The deal of a game from the history."""
    session = _from_the_deal(Session.restore(request["game"]), request)
    return _replace(cache, request, session, words.OPENED_DEAL())


def branch(cache: Cache, request: Branch) -> Turn:
    """Another line of a reviewed game, which stays in the history as it was."""
    reviewed, at = Session.restore(request["game"]), request["at"]
    session = reviewed.branch(at, request["now"])
    if request["isLesson"]:
        session.lesson = at, str(reviewed.game.moves[at])
    turn = _replace(cache, request, session, words.BRANCHED())
    return {**turn, "events": ["opened"]}


def take_back(cache: Cache, request: Open) -> Turn:
    """The save from before a slip. As a later revision, it overrules the slip's entry."""
    session = Session.restore(request["game"])
    if session.facts.played is not None:
        session.revise(request["now"])
    turn = _replace(cache, request, session, words.TAKEN_BACK())
    return {**turn, "events": ["opened"], "filed": turn["filed"] + filed_game(session)}


def adopt(cache: Cache, request: Adopt) -> Turn:
    """The game of an export, unless it has nothing that is not here already."""
    theirs, session = Session.restore(request["game"]).facts, cache.session(request)
    history = cache.history(request["known"], session)
    if theirs.played is None:
        is_wanted = session.facts.played is None
    else:
        is_wanted = not any(_has_passed(ours, theirs, history) for ours in history.sittings)
    return open_game(cache, request) if is_wanted else resume(cache, request)


def _has_passed(ours: Facts, theirs: Facts, history: History) -> bool:
    """Whether ours is the same try at a later point, or at the same and on the table or left."""
    if (ours.deal, ours.rules, ours.began) != (theirs.deal, theirs.rules, theirs.began):
        return False
    # Undated games can be told apart only by their length.
    here, there = (
        (facts.played or 0, 0 if facts.played else facts.moves) for facts in (ours, theirs)
    )
    return here > there or (here == there and (ours is history.on_table or ours.left > theirs.left))


def forget(cache: Cache, request: Opening) -> Turn:
    """The history has been cleared."""
    session = cache.take(request)
    session.forget(request["now"])
    _carry(cache, request, session, [])
    return cache.turn(session, [], ["resumed"])


def _from_the_deal(old: Session, request: Opening) -> Session:
    game, facts = Game(old.game.deck, old.game.rules, old.game.number), old.facts
    session = Session.begin(game, request["now"], facts.origin, facts.level, facts.daily)
    session.facts = session.facts._replace(beat=facts.beat)
    return session


def _replace(cache: Cache, request: Opening, session: Session, said: Sentence) -> Turn:
    return _swap(cache, request, cache.take(request) if request["save"] else None, session, said)


def _swap(
    cache: Cache, request: Opening, old: Session | None, new: Session, said: Sentence
) -> Turn:
    events: list[Event] = ["opened" if new.move_count else "dealt"]
    filed: list[Filed] = []
    if old:
        old.leave(request["now"])
        filed = filed_game(old)
        if old.is_under_way or old.can_redo:
            events.append("left")
    _carry(cache, request, new, filed)
    if new.facts.status != "playing":
        events.append(new.facts.status)
    return cache.turn(new, [said], events, filed)


def _carry(cache: Cache, request: Opening, session: Session, just_filed: list[Filed]) -> None:
    facts = session.facts
    session.carried = None
    if "summary" in request and session.game.rules.score == "vegas" and not facts.borrowed:
        summary = request["summary"] + [entry["line"] for entry in just_filed]
        session.carried = carried(cache.history(summary, session), facts.rules, facts.deal)
