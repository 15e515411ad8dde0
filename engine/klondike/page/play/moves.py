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
from ..request import Event, Help, Opaque, Request, Sound, Turn, stored_entry
from ..view import move_data, view_id
from .games import go_back
from .gestures import Gesture, move_meant


def move(request: Request, on: str, gesture: Gesture, safe_home: bool) -> Turn:
    session = request.session
    if on != view_id(session):
        raise IllegalMoveError(refusals.ANOTHER_GAME())
    meant = move_meant(session.position, gesture)
    return _make(request, meant, join=False, safe_home=safe_home)


def play(request: Request, move: str, join: bool, safe_home: bool = False) -> Turn:
    """One move of a line that the engine gave out."""
    return _make(request, Move.parse(move), join=join, safe_home=safe_home)


def sweep(request: Request) -> Turn:
    """Send home all that can go, as one step."""
    save = request.take()
    before, said = save.session.position, list[Sentence]()
    while found := home_move(save.session.position):
        join, said = bool(said), said + narrate(save.session.position, found)
        save.session.play(found, join=join)
    if not said:
        raise IllegalMoveError(refusals.NONE_CAN_GO_HOME())
    return _after_a_move(request, save, before, said)


def undo(request: Request) -> Turn:
    if request.save.can_take_back:
        return go_back(request)
    save = request.take()
    return _rewound(request, save, save.session.steps.before_last_step)


def undo_ending(request: Request) -> Turn:
    """Undo in the result dialog, which goes back to the last position that was not stuck."""
    save = request.take()
    first_stuck = bisect(positions_of(save.session.game), False, key=is_stuck)
    return _rewound(request, save, min(save.session.steps.before_last_step, first_stuck - 1))


def redo(request: Request) -> Turn:
    save = request.take()
    before, said = save.session.position, _next_redo(save.session, words.REDONE, words.REDONE_MANY)
    save.session.redo()
    return _after_a_move(request, save, before, [said])


def rewind(request: Request, to: int) -> Turn:
    return _rewound(request, request.take(), to)


def finish(request: Request) -> list[Move]:
    line = finishing_line(request.session.position)
    if line is None:
        raise IllegalMoveError(refusals.CANNOT_FINISH())
    return line


def options(request: Request, source: str | None = None) -> Sentence:
    """The legal moves in words: all, or those of one pile's cards."""
    return moves_in_words(request.session.position, source)


def moves_in_words(position: Position, source: str | None) -> Sentence:
    moves = position.legal_moves()
    if source:
        shown = ((move, move_data(position, move)) for move in moves)
        moves = [m for m, data in shown if "card" in data and data["source"] == source]
    named = [describe(position, move) for move in moves]
    return words.CAN_MOVE(moves=named) if named else words.NO_MOVES()


def note_help(request: Request, help: Help, game: Opaque = None) -> Turn:
    """The page has shown a hint, or something that the coach found."""
    save = request.take()
    session, summary = save.session, save.session.summary
    deal = Session.of_entry(game).summary.deal if game else summary.deal
    if deal != summary.deal:
        return request.turn(save, entries=[stored_entry(Peek(deal, save.device.stamp()))])
    if help == "coach" and summary.coached is None:
        session.revise(summary._replace(coached=save.device.stamp()))
    elif help == "hint" and save.hinted_on != view_id(session):
        save.hinted_on = view_id(session)
        session.revise(summary._replace(hints=summary.hints + 1))
    return request.turn(save)


def _make(request: Request, made: Move, *, join: bool, safe_home: bool) -> Turn:
    before = request.session.position
    if reason := refusal(before, made):
        raise IllegalMoveError(reason)
    save, said = request.take(), narrate(before, made)
    save.session.play(made, join=join)
    # A card just taken back would go straight home again.
    safe_home = safe_home and made.source not in FOUNDATIONS
    while safe_home and (safe := safe_move(save.session.position)):
        said += narrate(save.session.position, safe)
        save.session.play(safe, join=True)
    return _after_a_move(request, save, before, said)


def _after_a_move(request: Request, save: Save, before: Position, said: list[Sentence]) -> Turn:
    events: list[Event] = ["moved"]
    if (status := save.session.summary.status) != "playing" and not is_stuck(before):
        events.append(status)
    save.after_a_change()
    return {**request.turn(save, said, events), "sound": _sound(before, save.session.position)}


def _rewound(request: Request, save: Save, move_count: int) -> Turn:
    save.session.rewind(move_count)
    save.after_a_change()
    return request.turn(
        save, [_next_redo(save.session, words.UNDONE, words.UNDONE_MANY)], ["undone"]
    )


def _sound(before: Position, after: Position) -> Sound:
    if after.won:
        return "win"
    if sum(after.home) > sum(before.home):
        return "home"
    return "move" if after.stock == before.stock else "draw"


def _next_redo(session: Session, one: Text, many: Text) -> Sentence:
    first, *rest = session.steps.next_redo()
    return many(count=1 + len(rest)) if rest else one(move=describe(session.position, first))
