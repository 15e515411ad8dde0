"""A hint as the page shows it: first as a nudge, if the player wants that, and then whole."""

from collections.abc import Sequence
from typing import TypedDict

from ...errors import IllegalMoveError
from ...game import memo_of
from ...hints import advise
from ...hints.lookahead import way_on
from ...hints.strategy import Aim
from ...moves import COLUMNS, DRAW, Move
from ...narration import describe
from ...position import Position
from ...status import Status
from ...wording import coach
from ...wording import hints as words
from ...wording.sentence import Sentence
from ..jobs import Job
from ..request import Help, Request
from ..view import MoveView, move_data, view_id


class Advice(TypedDict):
    """A nudge has only a `pile`. In a game that `isLost`, a move is shown only under Vegas."""

    move: MoveView | None
    pile: str | None
    line: Sequence[Move]
    isLost: bool
    said: Sequence[Sentence]
    spoken: Sequence[Sentence]
    help: Help


def hint(request: Request, nudge_first: bool) -> Job[Advice]:
    session = request.session
    position, status = session.position, session.game.status
    if status is not Status.PLAYING:
        raise IllegalMoveError(words.NONE_WHEN_WON() if position.won else words.NONE_WHEN_STUCK())
    is_nudge = nudge_first and request.save.hinted_on != view_id(session)
    (aim, _, line), reason = yield from advise(position.as_seen(), memo_of(session.game))
    is_lost = aim is Aim.LOST
    move, is_shown = line[0], not is_lost or position.rules.score == "vegas"
    spoken = words.SPOKEN(move=describe(position, move), reason=reason) if is_shown else reason
    is_fatal = not is_lost and request.cache.coach.has_shown_to_lose(position, line)
    warning = [coach.SHOWN_TO_LOSE()] * is_fatal
    advice: Advice = {
        "move": move_data(position, move) if is_shown else None,
        "pile": None,
        "line": line,
        "isLost": is_lost,
        "said": [reason, *warning],
        "spoken": [spoken, *warning],
        "help": "hint",
    }
    return _as_nudge(advice, position, move) if is_nudge and not is_lost else advice


def can_turn_up(request: Request) -> Job[bool]:
    """It names no move, so it is no hint."""
    session = request.session
    way = yield from way_on(session.position.as_seen(), memo_of(session.game))
    return bool(way)


def _as_nudge(advice: Advice, position: Position, move: Move) -> Advice:
    if move.source in COLUMNS:
        spoken = words.SPOKEN_NUDGE(column=int(move.source))
    else:
        spoken = words.SPOKEN_NUDGE_ELSEWHERE()
    return {
        **advice,
        "move": None,
        "pile": "stock" if move == DRAW else move_data(position, move)["source"],
        "said": [words.NUDGE()],
        "spoken": [spoken],
    }
