"""Commands that put a game on the table. The one that was there stays in the history."""

from ...deals import parse_deal_number
from ...errors import IllegalMoveError
from ...game import Game
from ...history.save import Save
from ...history.session import Session
from ...plain import looks_stuck
from ...rules import Rules, parse_rules
from ...wording import narration as words
from ...wording import refusals
from ...wording.sentence import Sentence
from ..cache import Cache, stored_game
from ..messages.games import Branch, New, Open, RuleSettings
from ..messages.play import Command, Event, Turn


def rules_of(choices: RuleSettings) -> Rules:
    """Vegas overrides the choice of passes."""
    fields = {"draw": choices["draw"], "score": choices["score"]}
    return parse_rules(
        fields | ({} if choices["score"] == "vegas" else {"passes": choices["passes"]})
    )


def dealt(request: New) -> Session:
    rules, daily, number = rules_of(request["rules"]), request.get("daily"), request.get("number")
    game = Game.deal(parse_deal_number(number), rules) if number else Game.new(rules)
    return Session.begin(game, "daily" if daily else "random", request.get("level"), daily)


def new(cache: Cache, request: New) -> Turn:
    session, save = dealt(request), cache.take(request)
    ours, asked_for = save.session.summary, session.summary
    if asked_for.daily:
        if (ours.daily, ours.deal) == (asked_for.daily, asked_for.deal) and ours.status != "won":
            return cache.turn(save, [words.DAILY_GOES_ON()])
        return bring(cache, save, session, words.DEALT())
    left = save.new_game(session)
    if left.position.won and ours.status != "won":
        said = [words.DEALT(), words.FINISHED_FIRST()]
        return cache.turn(save, said, ["dealt", "finished"], stored_game(left))
    events: list[Event] = ["dealt"]
    if left.summary.status == "playing" and save.can_take_back and looks_stuck(left.position):
        # Its lesson takes the place of the offer.
        events, save.offers_back = ["dealt", "left_dead_end"], False
    return cache.turn(save, [words.DEALT()], events, stored_game(left))


def restart(cache: Cache, request: Command) -> Turn:
    save = cache.take(request)
    save.restart()
    return cache.turn(save, [words.RESTARTED()], ["dealt"])


def open_game(cache: Cache, request: Open) -> Turn:
    """A game from the history, as it was left."""
    return bring(cache, cache.take(request), Session.of_entry(request["game"]))


def deal_again(cache: Cache, request: Open) -> Turn:
    """The deal of a game from the history."""
    return bring(cache, cache.take(request), Session.of_entry(request["game"]).again())


def branch(cache: Cache, request: Branch) -> Turn:
    """Other moves in a reviewed game, which stays in the history as it was. It costs an Undo."""
    reviewed, at, save = Session.of_entry(request["game"]), request["at"], cache.take(request)
    session = reviewed.again(at)
    hints, undos = reviewed.summary.hints, reviewed.summary.undos + 1
    session.summary, session.is_a_try = session.summary._replace(hints=hints, undos=undos), True
    save.set_aside_for(session)
    session.resume()
    if request["retry"]:
        save.retry = at, str(reviewed.game.moves[at]) if request["retry"] == "move" else ""
    return cache.turn(save, [words.BRANCHED()], ["opened"])


def go_back(cache: Cache, request: Command) -> Turn:
    """To the game from before a mis-tap on New game or Restart, or to one that was set aside."""
    save = cache.take(request)
    if not save.back:
        raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
    save.go_back()
    return cache.turn(save, [words.TAKEN_BACK()], ["opened"])


def bring(cache: Cache, save: Save, session: Session, said: Sentence | None = None) -> Turn:
    """The player has put this game on the table, which sets the other aside."""
    save.set_aside_for(session)
    session.resume()
    events: list[Event] = ["opened" if session.move_count else "dealt"]
    if session.summary.status != "playing":
        events.append(session.summary.status)
    opened = words.OPENED_GAME() if session.move_count else words.OPENED_DEAL()
    return cache.turn(save, [said or opened], events)
