"""An error, tried again: how the player's moves since compare with the better ones."""

from ...game import memo_of, positions_of
from ...hints import advise
from ...hints.strategy import nothing_can_turn_up
from ...history.save import Save
from ...moves import DRAW, WASTE, Move
from ...narration import show
from ...position import Position
from ...refusals import refusal
from ...reviews.mistakes import MistakeFinder
from ...search.work import Work
from ...status import Status
from ...wording import review as words
from ..cache import Cache
from ..jobs import Job, unmeasured
from ..messages.advice import RetryState
from ..messages.play import Command, Turn
from ..view import move_data, sentence_data, stock_data


def retry(cache: Cache, request: Command) -> Job[RetryState]:
    return unmeasured(_progress(cache.save(request)))


def end_retry(cache: Cache, request: Command) -> Turn:
    save = cache.take(request)
    save.retry, save.offers_back = None, True
    return cache.turn(save)


def _progress(save: Save) -> Work[RetryState]:
    game = save.session.game
    if save.retry is None or save.retry[0] > save.session.move_count:
        return _told(is_over=True)
    start, first_try = save.retry
    seen = [position.as_seen() for position in positions_of(game)[start:]]
    finder, tried = MistakeFinder(memo_of(game)), game.moves[start:]
    if first_try:
        state = yield from _bettering(seen, tried, Move.parse(first_try), finder)
    else:
        state = yield from _seeking(seen, finder)
    if state["backTo"] is not None:
        state["backTo"] += start
    elif game.status is not Status.PLAYING:
        state = state if state["isOver"] else _told(is_over=True)
    elif not state["isOver"]:
        (move, *_), reason, _ = yield from advise(seen[-1], memo_of(game))
        advice = sentence_data(words.NEXT_MOVE(move=show(seen[-1], move), reason=reason))
        state["advice"] = {"move": move_data(seen[-1], move), "said": advice}
    return {**state, "stock": stock_data(seen[-1])}


def _bettering(
    seen: list[Position], tried: tuple[Move, ...], first_try: Move, finder: MistakeFinder
) -> Work[RetryState]:
    if refusal(seen[0], first_try):
        return _told(is_over=True)
    better = yield from finder.better(seen[0])
    if tried[: len(better)] == better:
        return _told(words.FOUND(), is_over=True)
    for at, move in enumerate(tried):
        is_the_same = move == first_try and not at
        if error := (yield from finder.find_mistake(seen[at], move, at)):
            text = words.SAME_AGAIN if is_the_same else words.ANOTHER_MISTAKE
        elif error := (yield from finder.find_slip(seen[at], move, at)):
            text = words.SAME_SLIP if is_the_same else words.ANOTHER_SLIP
        if error:
            return {**_told(text(), error.reason), "backTo": at}
        if seen[at + 1].unseen < seen[0].unseen:
            return _told(words.ALSO_SOUND(), is_over=True)
    # To draw past a waste card is to leave it, which may be all that was asked.
    has_chosen = any(move != DRAW for move in tried) or (tried and first_try.source == WASTE)
    if not has_chosen:
        return _told(words.FIND_BETTER(move=show(seen[0], first_try)))
    return _told(words.ON_THE_LINE() if tried == better[: len(tried)] else words.NO_HARM())


def _seeking(seen: list[Position], finder: MistakeFinder) -> Work[RetryState]:
    """Any way to turn up a card will do."""
    if seen[-1].face_down < seen[0].face_down:
        return _told(words.FOUND_A_WAY(), is_over=True)
    if (yield from nothing_can_turn_up(seen[-1], finder.memo)):
        return {**_told(words.NO_WAY_NOW()), "backTo": 0}
    return _told(words.FIND_A_WAY())


def _told(*said: str, is_over: bool = False) -> RetryState:
    return {
        "said": [*map(sentence_data, said)],
        "isOver": is_over,
        "backTo": None,
        "advice": None,
        "stock": [],
        "help": "hint",
    }
