"""Commands that put a game on the table. The one that was there stays in the history."""

from typing import TypedDict

from ...deals import parse_deal_number, random_deal_number
from ...errors import IllegalMoveError
from ...game import Game
from ...history.entries import Level
from ...history.save import Save
from ...history.session import Session
from ...plain import looks_stuck
from ...rules import Rules, parse_rules
from ...wording import narration as words
from ...wording import refusals
from ...wording.sentence import Sentence
from ..request import Event, Opaque, Request, Turn, stored_game


class RuleSettings(TypedDict):
    """The rules, as the player's settings name them."""

    draw: str
    passes: str
    score: str


def rules_of(choices: RuleSettings) -> Rules:
    """Vegas overrides the choice of passes."""
    passes = {} if choices["score"] == "vegas" else {"passes": choices["passes"]}
    return parse_rules({"draw": choices["draw"], "score": choices["score"], **passes})


def dealt(
    rules: RuleSettings, number: str, level: Level | None = None, daily: str | None = None
) -> Session:
    game = Game.deal(parse_deal_number(number) if number else random_deal_number(), rules_of(rules))
    return Session.begin(game, "daily" if daily else "random", level, daily)


def new(
    request: Request,
    rules: RuleSettings,
    number: str = "",
    level: Level | None = None,
    daily: str | None = None,
) -> Turn:
    session, save = dealt(rules, number, level, daily), request.take()
    ours, asked_for = save.session.summary, session.summary
    if asked_for.daily:
        if (ours.daily, ours.deal) == (asked_for.daily, asked_for.deal) and ours.status != "won":
            return request.turn(save, [words.DAILY_GOES_ON()])
        return bring(request, save, session, words.DEALT())
    left = save.new_game(session)
    if left.position.won and ours.status != "won":
        said = [words.DEALT(), words.FINISHED_FIRST()]
        return request.turn(save, said, ["dealt", "finished"], stored_game(left))
    events: list[Event] = ["dealt"]
    if left.summary.status == "playing" and save.can_take_back and looks_stuck(left.position):
        # Its lesson takes the place of the offer.
        events, save.offers_back = ["dealt", "left_dead_end"], False
    return request.turn(save, [words.DEALT()], events, stored_game(left))


def restart(request: Request) -> Turn:
    save = request.take()
    save.restart()
    return request.turn(save, [words.RESTARTED()], ["dealt"])


def open_game(request: Request, game: Opaque) -> Turn:
    """A game from the history, as it was left."""
    return bring(request, request.take(), Session.of_entry(game))


def deal_again(request: Request, game: Opaque) -> Turn:
    """The deal of a game from the history."""
    return bring(request, request.take(), Session.of_entry(game).again())


def branch(request: Request, game: Opaque, at: int, is_retry: bool = False) -> Turn:
    """Other moves in a reviewed game, which stays in the history as it was. It costs an Undo.

    It starts when `at` moves had been made. A retry seeks a better move, or at the end a way on.
    """
    reviewed, save = Session.of_entry(game), request.take()
    session = reviewed.again(at)
    hints, undos = reviewed.summary.hints, reviewed.summary.undos + 1
    session.summary, session.is_a_try = session.summary._replace(hints=hints, undos=undos), True
    save.set_aside_for(session)
    session.resume()
    if is_retry:
        save.retry = at, str(reviewed.game.moves[at]) if at < reviewed.move_count else ""
    return request.turn(save, [words.BRANCHED()], ["opened"])


def go_back(request: Request) -> Turn:
    """To the game from before a mis-tap on New game or Restart, or to one that was set aside."""
    save = request.take()
    if not save.back:
        raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
    save.go_back()
    return request.turn(save, [words.TAKEN_BACK()], ["opened"])


def bring(request: Request, save: Save, session: Session, said: Sentence | None = None) -> Turn:
    """The player has put this game on the table, which sets the other aside."""
    save.set_aside_for(session)
    session.resume()
    events: list[Event] = ["opened" if session.move_count else "dealt"]
    if session.summary.status != "playing":
        events.append(session.summary.status)
    opened = words.OPENED_GAME() if session.move_count else words.OPENED_DEAL()
    return request.turn(save, [said or opened], events)
