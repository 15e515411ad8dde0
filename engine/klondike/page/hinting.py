"""A hint as the page shows it: first as a nudge, if the player wants that, and then whole."""

from ..coach import Coach
from ..errors import IllegalMoveError
from ..game import Status, memo_of
from ..hints import advise
from ..moves import COLUMNS
from ..narration import describe
from ..wording import coach
from ..wording import hints as words
from .cache import Cache
from .jobs import Job, unmeasured
from .messages.advice import Advice
from .messages.play import Command
from .view import move_data, sentence_data


def hint(cache: Cache, request: Command) -> Job[Advice]:
    session = cache.session(request)
    position, status = session.position, session.game.status
    if status is not Status.PLAYING:
        raise IllegalMoveError(words.NONE_WHEN_WON() if position.won else words.NONE_WHEN_STUCK())
    search = advise(position.as_seen(), memo_of(session.game))
    line, reason, is_lost = yield from unmeasured(search)
    move, is_shown = line[0], not is_lost or position.rules.score == "vegas"
    spoken = words.SPOKEN(move=describe(position, move), reason=reason) if is_shown else reason
    if move.source in COLUMNS:
        nudge = words.SPOKEN_NUDGE(column=int(move.source))
    else:
        nudge = words.SPOKEN_NUDGE_ELSEWHERE()
    is_fatal = not is_lost and cache.tool(Coach).has_shown_to_lose(position, line)
    return {
        "move": move_data(position, move) if is_shown else None,
        "line": [str(move) for move in line],
        "isLost": is_lost,
        "warning": sentence_data(coach.SHOWN_TO_LOSE()) if is_fatal else None,
        "reason": sentence_data(reason),
        "spoken": sentence_data(spoken),
        "nudge": sentence_data(words.NUDGE()),
        "spokenNudge": sentence_data(nudge),
    }
