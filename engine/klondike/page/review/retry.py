"""An error, tried again."""

from collections.abc import Sequence
from typing import TypedDict, cast

from ...game import memo_of, positions_of
from ...moves import Move
from ...narration import show
from ...practice.judge import Judge, Question, Verdict
from ...status import Status
from ...wording import practice as words
from ...wording.sentence import Sentence
from ..jobs import Job
from ..request import Help, Request, Turn
from ..view import ShownMove, StockCard, move_data, stock_data


class RetryState(TypedDict):
    """How a second try is going. `backTo` is where it went wrong, and `advice` the move to make."""

    said: Sequence[Sentence]
    isOver: bool
    backTo: int | None
    advice: ShownMove | None
    stock: list[StockCard]
    help: Help


def retry(request: Request) -> Job[RetryState]:
    save = request.save
    game, (start, asked) = save.session.game, save.retry or (0, "")
    seen, verdict, move = save.session.position.as_seen(), Verdict("right"), None
    if save.retry and start <= len(game.moves):
        question = Question(positions_of(game)[start], Move.parse(asked) if asked else None)
        work = Judge(memo_of(game)).second_try(question, game.moves[start:])
        verdict, move = yield from work
    advice: ShownMove | None = None
    if move:
        said = words.NEXT_MOVE(move=show(seen, move))
        advice = {"move": move_data(seen, move), "said": said}
    has_ended = verdict.state == "open" and game.status is not Status.PLAYING
    return {
        "said": cast(list[Sentence], verdict.said),
        "isOver": verdict.state == "right" or has_ended,
        "backTo": start if verdict.state == "wrong" else None,
        "advice": advice,
        "stock": stock_data(seen),
        "help": "hint",
    }


def end_retry(request: Request) -> Turn:
    save = request.take()
    save.retry, save.offers_back = None, True
    return request.turn(save)
