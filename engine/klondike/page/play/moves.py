"""Commands within one game."""

from bisect import bisect

from ...assists import finishing_line, home_move, safe_move
from ...errors import IllegalMoveError
from ...game import positions_of
from ...history.entries import Peek
from ...history.save import Save
from ...history.session import Session
from ...moves import FOUNDATIONS, Move
from ...narration import describe, narrate
from ...position import Position
from ...refusals import refusal
from ...stuck import is_stuck
from ...wording import narration as words
from ...wording import refusals
from ...wording.sentence import Sentence, Text
from ..cache import Cache, stored_entry
from ..messages.play import (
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
from ..view import move_data, sentence_data, view_id
from .games import go_back
from .gestures import move_meant


def move(cache: Cache, request: Attempt) -> Turn:
    session = cache.session(request)
    if request["on"] != view_id(session):
        raise IllegalMoveError(refusals.ANOTHER_GAME())
    meant = move_meant(session.position, request)
    return _make(cache, request, meant, join=False, safe_home=request["safeHome"])


def play(cache: Cache, request: Play) -> Turn:
    """One move of a line that the engine gave out."""
    given, safe_home = Move.parse(request["move"]), request.get("safeHome", False)
    return _make(cache, request, given, join=request["join"], safe_home=safe_home)


def sweep(cache: Cache, request: Command) -> Turn:
    """Send home all that can go, as one step."""
    save = cache.take(request)
    before, said = save.session.position, list[Sentence]()
    while found := home_move(save.session.position):
        join, said = bool(said), said + narrate(save.session.position, found)
        save.session.play(found, join=join)
    if not said:
        raise IllegalMoveError(refusals.NONE_CAN_GO_HOME())
    return _after_a_move(cache, save, before, said)


def undo(cache: Cache, request: Command) -> Turn:
    if cache.save(request).can_take_back:
        return go_back(cache, request)
    save = cache.take(request)
    return _rewound(cache, save, save.session.steps.before_last_step)


def undo_ending(cache: Cache, request: Command) -> Turn:
    """Undo in the result dialog, which goes back to the last position that was not stuck."""
    save = cache.take(request)
    first_stuck = bisect(positions_of(save.session.game), False, key=is_stuck)
    return _rewound(cache, save, min(save.session.steps.before_last_step, first_stuck - 1))


def redo(cache: Cache, request: Command) -> Turn:
    save = cache.take(request)
    before, said = save.session.position, _next_redo(save.session, words.REDONE, words.REDONE_MANY)
    save.session.redo()
    return _after_a_move(cache, save, before, [said])


def rewind(cache: Cache, request: Rewind) -> Turn:
    return _rewound(cache, cache.take(request), request["to"])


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
    save = cache.take(request)
    session, summary = save.session, save.session.summary
    deal = Session.of_entry(request["game"]).summary.deal if "game" in request else summary.deal
    if deal != summary.deal:
        return cache.turn(save, entries=[stored_entry(Peek(deal, save.device.stamp()))])
    if request["help"] == "coach" and summary.coached is None:
        session.revise(summary._replace(coached=save.device.stamp()))
    elif request["help"] == "hint" and save.hinted_on != view_id(session):
        save.hinted_on = view_id(session)
        session.revise(summary._replace(hints=summary.hints + 1))
    return cache.turn(save)


def _make(cache: Cache, request: Command, made: Move, *, join: bool, safe_home: bool) -> Turn:
    before = cache.session(request).position
    if reason := refusal(before, made):
        raise IllegalMoveError(reason)
    save, said = cache.take(request), narrate(before, made)
    save.session.play(made, join=join)
    # A card just taken back would go straight home again.
    safe_home = safe_home and made.source not in FOUNDATIONS
    while safe_home and (safe := safe_move(save.session.position)):
        said += narrate(save.session.position, safe)
        save.session.play(safe, join=True)
    return _after_a_move(cache, save, before, said)


def _after_a_move(cache: Cache, save: Save, before: Position, said: list[Sentence]) -> Turn:
    events: list[Event] = ["moved"]
    if (status := save.session.summary.status) != "playing" and not is_stuck(before):
        events.append(status)
    save.after_a_change()
    return {**cache.turn(save, said, events), "sound": _sound(before, save.session.position)}


def _rewound(cache: Cache, save: Save, move_count: int) -> Turn:
    save.session.rewind(move_count)
    save.after_a_change()
    return cache.turn(save, [_next_redo(save.session, words.UNDONE, words.UNDONE_MANY)], ["undone"])


def _sound(before: Position, after: Position) -> Sound:
    if after.won:
        return "win"
    if sum(after.home) > sum(before.home):
        return "home"
    return "move" if after.stock == before.stock else "draw"


def _next_redo(session: Session, one: Text, many: Text) -> Sentence:
    first, *rest = session.steps.next_redo()
    return many(count=1 + len(rest)) if rest else one(move=describe(session.position, first))
