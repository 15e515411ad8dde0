"""Commands that put a game on the table. The one that was there goes into the history."""

from collections.abc import Sequence

from ..deals import parse_deal_number
from ..errors import IllegalMoveError
from ..game import Game
from ..history.balance import carried
from ..history.entries import GameSummary, Origin
from ..history.history import History
from ..history.session import Session
from ..rules import Rules, parse_rules
from ..scoring import VEGAS_PRICE, vegas_score
from ..wording import narration as words
from ..wording import refusals
from ..wording.sentence import Sentence
from .cache import Cache, stored_game
from .messages.games import Branch, New, Open, RuleSettings
from .messages.play import Command, Event, StoredEntry, Turn


def rules_of(choices: RuleSettings) -> Rules:
    """Vegas overrides the choice of passes."""
    fields = {"draw": choices["draw"], "score": choices["score"]}
    return parse_rules(
        fields | ({} if choices["score"] == "vegas" else {"passes": choices["passes"]})
    )


def resume(cache: Cache, request: Command) -> Turn:
    """The stored game as it is, with its balance worked out afresh."""
    session = cache.take(request)
    carry(cache, request, session)
    summary = session.summary
    # Carrying may have just begun. But winnings that a reset has left out must stay out.
    is_settled = summary.is_dormant or (summary.status == "won" and summary.stake)
    if summary.revision and summary.began is not None and not is_settled:
        session.put_at_stake(request["now"], vegas_score(session.position))
    return cache.turn(session, [], [])


def new(cache: Cache, request: New) -> Turn:
    rules, daily = rules_of(request["rules"]), request.get("daily")
    if daily and request["save"]:
        current = cache.session(request)
        if (current.summary.daily, current.game.rules) == (daily, rules):
            return cache.turn(current, [words.DAILY_GOES_ON()], [])
    if "number" in request:
        game = Game.deal(parse_deal_number(request["number"]), rules)
    else:
        game = Game.new(rules)
    origin: Origin = "daily" if daily else "random"
    session = Session.begin(game, request["now"], origin, request.get("level"), daily)
    return _replace(cache, request, session, words.DEALT())


def restart(cache: Cache, request: Command) -> Turn:
    old = cache.take(request)
    # What the bar shows is what is carried, so a deal that has been charged is back at its price.
    if old.carried and old.carried.deal is not None:
        old.put_at_stake(request["now"], -VEGAS_PRICE)
    return _swap(cache, request, old, _from_the_deal(old, request), words.RESTARTED())


def open_game(cache: Cache, request: Open) -> Turn:
    """A game from the history, a link or a file."""
    return open_session(cache, request, Session.restore(request["game"]))


def open_session(cache: Cache, request: Command, session: Session) -> Turn:
    session.take_up(request["now"])
    said = words.OPENED_GAME() if session.move_count else words.OPENED_DEAL()
    return _replace(cache, request, session, said)


def deal_again(cache: Cache, request: Open) -> Turn:
    """The deal of a game from the history."""
    session = _from_the_deal(Session.restore(request["game"]), request)
    return _replace(cache, request, session, words.OPENED_DEAL())


def branch(cache: Cache, request: Branch) -> Turn:
    """Another line of a reviewed game, which stays in the history as it was."""
    reviewed, at = Session.restore(request["game"]), request["at"]
    session = reviewed.branch(at, request["now"])
    if request["isRetry"]:
        session.retry = at, str(reviewed.game.moves[at])
    turn = _replace(cache, request, session, words.BRANCHED())
    return {**turn, "events": ["opened"]}


def take_back(cache: Cache, request: Command) -> Turn:
    """The save from before a mis-tap. As a later revision, it overrules the mis-tap's entry."""
    if (previous := cache.session(request).previous) is None:
        raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
    session = Session.restore(previous)
    if session.summary.played is not None:
        session.revise(request["now"], session.summary)
    turn = _replace(cache, request, session, words.TAKEN_BACK())
    return {**turn, "events": ["opened"], "entries": turn["entries"] + stored_game(session)}


def adopt(cache: Cache, request: Open) -> Turn:
    """The game of an export, unless it has nothing that is not here already."""
    theirs, session = Session.restore(request["game"]).summary, cache.session(request)
    history = cache.history(request, session)
    if theirs.played is None:
        is_wanted = session.summary.played is None
    else:
        is_wanted = not any(_has_passed(ours, theirs, history) for ours in history.sessions)
    return open_game(cache, request) if is_wanted else resume(cache, request)


def _has_passed(ours: GameSummary, theirs: GameSummary, history: History) -> bool:
    """Whether ours is the same try at a later point, or at the same and on the table or left."""
    if (ours.deal, ours.rules, ours.began) != (theirs.deal, theirs.rules, theirs.began):
        return False
    # Undated games can be told apart only by their length.
    here, there = (
        (summary.played or 0, 0 if summary.played else summary.moves) for summary in (ours, theirs)
    )
    return here > there or (here == there and (ours is history.on_table or ours.left > theirs.left))


def forget(cache: Cache, request: Command) -> Turn:
    """The history has been cleared."""
    session = cache.take(request)
    session.forget(request["now"])
    carry(cache, request, session)
    return cache.turn(session, [], [])


def _from_the_deal(old: Session, request: Command) -> Session:
    game, summary = Game(old.game.deck, old.game.rules, old.game.number), old.summary
    session = Session.begin(game, request["now"], summary.origin, summary.level, summary.daily)
    session.summary = session.summary._replace(beat=summary.beat)
    return session


def _replace(cache: Cache, request: Command, session: Session, said: Sentence) -> Turn:
    return _swap(cache, request, cache.take(request) if request["save"] else None, session, said)


def _swap(
    cache: Cache, request: Command, old: Session | None, new: Session, said: Sentence
) -> Turn:
    events: list[Event] = ["opened" if new.move_count else "dealt"]
    entries: list[StoredEntry] = []
    if old:
        save = request["save"] if isinstance(request["save"], dict) else {}
        as_it_was = {name: value for name, value in save.items() if name != "previous"}
        old.leave(request["now"])
        entries = stored_game(old)
        # A second mis-tap deals over an untouched game, and must not push out the first.
        kept = None if new.move_count else old.previous
        new.previous = as_it_was if old.is_under_way or old.can_redo else kept
    carry(cache, request, new, entries)
    if new.summary.status != "playing":
        events.append(new.summary.status)
    return cache.turn(new, [said], events, entries)


def carry(
    cache: Cache, request: Command, session: Session, just_stored: Sequence[StoredEntry] = ()
) -> None:
    summary = session.summary
    session.carried = None
    if request["carries"] and session.game.rules.score == "vegas" and not summary.borrowed:
        history = cache.history(request, session, (entry["line"] for entry in just_stored))
        session.carried = carried(history, summary.rules, summary.deal)
