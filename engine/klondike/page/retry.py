"""A mistake, tried again: how the player's moves since compare with the better ones."""

from ..game import Status, memo_of, positions_of
from ..hints import advise
from ..history.session import Session
from ..moves import DRAW, Move
from ..narration import show
from ..refusals import refusal
from ..reviews.mistakes import MistakeFinder
from ..search.work import Work
from ..wording import review as words
from .cache import Cache
from .jobs import Job, unmeasured
from .messages.advice import RetryState
from .messages.play import Command, Turn
from .view import move_data, sentence_data


def retry(cache: Cache, request: Command) -> Job[RetryState]:
    return unmeasured(_progress(cache.session(request)))


def end_retry(cache: Cache, request: Command) -> Turn:
    session = cache.take(request)
    session.retry = None
    return {**cache.turn(session), "offer": "waiting" if session.waiting else None}


def _progress(session: Session) -> Work[RetryState]:
    game = session.game
    if session.retry is None or session.retry[0] > session.move_count:
        return _told(is_over=True)
    start, tried_before = session.retry[0], Move.parse(session.retry[1])
    seen = [position.as_seen() for position in positions_of(game)[start:]]
    tried, is_playing = game.moves[start:], game.status is Status.PLAYING
    if refusal(seen[0], tried_before):
        return _told(is_over=True)
    finder = MistakeFinder(memo_of(game))
    better = yield from finder.better(seen[0])
    if tried[: len(better)] == better:
        return _told(words.FOUND(), is_over=True)
    for at, move in enumerate(tried):
        if mistake := (yield from finder.find_mistake(seen[at], move, start + at)):
            text = words.SAME_AGAIN if move == tried_before and not at else words.ANOTHER_MISTAKE
            return {**_told(text(), mistake.reason), "backTo": start + at}
        if seen[at + 1].unseen < seen[0].unseen:
            return _told(words.ALSO_SOUND(), is_over=True)
    if not is_playing:
        return _told(is_over=True)
    if all(move == DRAW for move in tried):
        said = words.FIND_BETTER(move=show(seen[0], tried_before))
    else:
        said = words.ON_THE_LINE() if tried == better[: len(tried)] else words.NO_HARM()
    (move, *_), reason, _ = yield from advise(seen[-1], memo_of(game))
    advice = sentence_data(words.NEXT_MOVE(move=show(seen[-1], move), reason=reason))
    return {**_told(said), "advice": {"move": move_data(seen[-1], move), "said": advice}}


def _told(*said: str, is_over: bool = False) -> RetryState:
    return {
        "said": [*map(sentence_data, said)],
        "isOver": is_over,
        "backTo": None,
        "advice": None,
        "help": "hint",
    }
