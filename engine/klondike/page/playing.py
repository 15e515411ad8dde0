"""Commands within one game."""

from ..assists import finishing_line, home_move, safe_move
from ..errors import IllegalMoveError
from ..history.entries import Peek
from ..history.session import Session
from ..moves import FOUNDATIONS, Move
from ..narration import describe, narrate
from ..position import Position
from ..refusals import refusal
from ..stuck import is_stuck
from ..wording import narration as words
from ..wording import refusals
from ..wording.sentence import Sentence, Text
from .cache import Cache, stored_entry
from .games import take_back
from .gestures import move_meant
from .messages.play import (
    Attempt,
    Command,
    Event,
    Helped,
    Line,
    Options,
    Play,
    Rewind,
    Said,
    Sound,
    Turn,
)
from .view import move_data, sentence_data, view_id


def move(cache: Cache, request: Attempt) -> Turn:
    session = cache.session(request)
    if request["on"] != view_id(session):
        raise IllegalMoveError(refusals.ANOTHER_GAME())
    before = session.position
    meant = move_meant(before, request)
    if reason := refusal(before, meant):
        raise IllegalMoveError(reason)
    cache.take(request).play(meant)
    said = narrate(before, meant)
    if request["safeHome"]:
        said += _send_safe_cards_home(session, meant)
    return _after_a_move(cache, session, before, said)


def sweep(cache: Cache, request: Command) -> Turn:
    """Send home all that can go, as one step."""
    session = cache.take(request)
    before, said = session.position, list[Sentence]()
    while found := home_move(session.position):
        join, said = bool(said), said + narrate(session.position, found)
        session.play(found, join=join)
    if not said:
        raise IllegalMoveError(refusals.NONE_CAN_GO_HOME())
    return _after_a_move(cache, session, before, said)


def play(cache: Cache, request: Play) -> Turn:
    """One move of a line that the engine gave out."""
    session = cache.take(request)
    before, given = session.position, Move.parse(request["move"])
    said = [] if refusal(session.position, given) else narrate(session.position, given)
    session.play(given, join=request["join"])
    if request.get("safeHome"):
        said += _send_safe_cards_home(session, given)
    return _after_a_move(cache, session, before, said)


def undo(cache: Cache, request: Command) -> Turn:
    if cache.session(request).can_undo_the_deal:
        return take_back(cache, request)
    session = cache.take(request)
    session.rewind(session.steps.before_last_step)
    return cache.turn(session, [_next_redo(session, words.UNDONE, words.UNDONE_MANY)], ["undone"])


def redo(cache: Cache, request: Command) -> Turn:
    session = cache.take(request)
    before, said = session.position, _next_redo(session, words.REDONE, words.REDONE_MANY)
    session.redo()
    return _after_a_move(cache, session, before, [said])


def rewind(cache: Cache, request: Rewind) -> Turn:
    session = cache.take(request)
    session.rewind(request["to"])
    return cache.turn(session, [], ["undone"])


def finish(cache: Cache, request: Command) -> Line:
    line = finishing_line(cache.session(request).position)
    if line is None:
        raise IllegalMoveError(refusals.CANNOT_FINISH())
    return {"line": [str(move) for move in line]}


def options(cache: Cache, request: Options) -> Said:
    """The legal moves in words: all, or those of one pile's cards."""
    return moves_in_words(cache.session(request).position, request.get("source"))


def moves_in_words(position: Position, source: str | None) -> Said:
    moves = position.legal_moves()
    if source:
        shown = ((move, move_data(position, move)) for move in moves)
        moves = [m for m, data in shown if "card" in data and data["source"] == source]
    named = [describe(position, move) for move in moves]
    return {"said": sentence_data(words.CAN_MOVE(moves=named) if named else words.NO_MOVES())}


def note_help(cache: Cache, request: Helped) -> Turn:
    """The page has shown a hint, or something that the coach found."""
    session = cache.take(request)
    summary = session.summary
    deal = Session.of_entry(request["game"]).summary.deal if "game" in request else summary.deal
    if deal != summary.deal:
        return cache.turn(session, entries=[stored_entry(Peek(deal, session.stamp()))])
    if request["help"] == "coach" and summary.coached is None:
        session.revise(summary._replace(coached=session.stamp()))
    elif request["help"] == "hint" and session.hinted_on != view_id(session):
        session.hinted_on = view_id(session)
        session.revise(summary._replace(hints=summary.hints + 1))
    return cache.turn(session)


def _send_safe_cards_home(session: Session, after: Move) -> list[Sentence]:
    said = []
    # A card just taken back would go straight home again.
    while after.source not in FOUNDATIONS and (safe := safe_move(session.position)):
        said += narrate(session.position, safe)
        session.play(safe, join=True)
    return said


def _after_a_move(cache: Cache, session: Session, before: Position, said: list[Sentence]) -> Turn:
    events: list[Event] = ["moved"]
    if (status := session.summary.status) != "playing" and not is_stuck(before):
        events.append(status)
    return {**cache.turn(session, said, events), "sound": _sound(before, session.position)}


def _sound(before: Position, after: Position) -> Sound:
    if after.won:
        return "win"
    if sum(after.home) > sum(before.home):
        return "home"
    return "move" if after.stock == before.stock else "draw"


def _next_redo(session: Session, one: Text, many: Text) -> Sentence:
    first, *rest = session.steps.next_redo()
    return many(count=1 + len(rest)) if rest else one(move=describe(session.position, first))
