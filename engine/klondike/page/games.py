"""Commands that put a game on the table. The one that was there stays in the history."""

from ..deals import parse_deal_number
from ..errors import IllegalMoveError
from ..game import Game
from ..history.entries import Origin
from ..history.session import Session
from ..rules import Rules, parse_rules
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


def new(cache: Cache, request: New) -> Turn:
    rules, daily = rules_of(request["rules"]), request.get("daily")
    if "number" in request:
        game = Game.deal(parse_deal_number(request["number"]), rules)
    else:
        game = Game.new(rules)
    origin: Origin = "daily" if daily else "random"
    session = Session.begin(game, origin, request.get("level"), daily)
    if daily and request["save"]:
        current = cache.session(request)
        if (current.summary.daily, current.summary.deal) == (
            daily,
            session.summary.deal,
        ) and not current.position.won:
            return cache.turn(current, [words.DAILY_GOES_ON()])
    return replace(cache, request, session, words.DEALT())


def restart(cache: Cache, request: Command) -> Turn:
    return replace(cache, request, cache.session(request).again(), words.RESTARTED())


def open_game(cache: Cache, request: Open) -> Turn:
    """A game from the history."""
    session = Session.of_entry(request["game"])
    session.is_detour = request.get("isDetour", False)
    return open_session(cache, request, session)


def open_session(cache: Cache, request: Command, session: Session) -> Turn:
    said = words.OPENED_GAME() if session.move_count else words.OPENED_DEAL()
    session.is_detour |= session.summary.is_replay and session.position.won
    return replace(cache, request, session, said)


def deal_again(cache: Cache, request: Open) -> Turn:
    """The deal of a game from the history."""
    session = Session.of_entry(request["game"]).again()
    return replace(cache, request, session, words.OPENED_DEAL())


def branch(cache: Cache, request: Branch) -> Turn:
    """Other moves in a reviewed game, which stays in the history as it was. It costs an Undo."""
    reviewed, at = Session.of_entry(request["game"]), request["at"]
    session = reviewed.again(at)
    hints, undos = reviewed.summary.hints, reviewed.summary.undos + 1
    session.summary, session.is_detour = session.summary._replace(hints=hints, undos=undos), True
    if request["retry"]:
        session.retry = at, str(reviewed.game.moves[at]) if request["retry"] == "move" else ""
    return {**replace(cache, request, session, words.BRANCHED()), "events": ["opened"]}


def take_back(cache: Cache, request: Command) -> Turn:
    """Back to the game from before a mis-tap on New game or Restart."""
    return _return_to(cache, request, cache.session(request).previous)


def go_back(cache: Cache, request: Command) -> Turn:
    """Back to the game that was set aside."""
    return _return_to(cache, request, cache.session(request).waiting)


def _return_to(cache: Cache, request: Command, entry: object) -> Turn:
    if entry is None:
        raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
    session = Session.of_entry(entry)
    turn = replace(cache, request, session, words.TAKEN_BACK(), is_a_return=True)
    return {**turn, "events": ["opened"]}


def replace(
    cache: Cache, request: Command, new: Session, said: Sentence, *, is_a_return: bool = False
) -> Turn:
    """The player has put `new` on the table."""
    cache.seat(new, request)
    entries: list[StoredEntry] = []
    if request["save"]:
        old = cache.take(request)
        _put_away(old, new)
        entries = stored_game(old)
    new.resume()
    if is_a_return:
        new.previous = None
        # A Restart may have put the deal back at its price.
        if new.summary.stake:
            new.put_at_stake()
    events: list[Event] = ["opened" if new.move_count else "dealt"]
    if new.summary.status != "playing":
        events.append(new.summary.status)
    return cache.turn(new, [said], events, entries)


def set_aside(old: Session, new: Session) -> None:
    """`new` comes onto the table, and the player has not left `old`."""
    new.set_clock_forward(old.clock)
    new.standing = old.standing.handed_on(old.summary, new.summary)
    is_wanted = (
        old.is_under_way and old.summary.status != "stuck" and old.summary.played is not None
    )
    is_a_try = old.is_detour and old.summary.deal == new.summary.deal
    new.waiting = old.as_entry() if is_wanted and not is_a_try else old.waiting


def _put_away(old: Session, new: Session) -> None:
    if new.is_detour:
        set_aside(old, new)
        return
    was, now = old.summary, new.summary
    as_it_was = old.as_entry()
    is_same_deal = (was.deal, was.rules, was.borrowed) == (now.deal, now.rules, now.borrowed)
    if not is_same_deal:
        old.leave()
    new.set_clock_forward(old.clock)
    new.standing = old.standing.handed_on(was, now)
    # A second mis-tap deals over an untouched game, and must not push out the first.
    kept = None if new.move_count else old.previous
    new.previous = as_it_was if old.is_under_way or old.steps.can_redo else kept
    if now.played is None and was.deal == now.deal:
        new.is_detour, new.waiting = old.is_detour, old.waiting
    elif old.waiting and old.waiting.get("deal") not in (was.deal, now.deal):
        new.waiting = old.waiting
    if is_same_deal and now.played is None:
        new.restart_of(old)
