"""An error, tried again."""

from ...game import memo_of, positions_of
from ...moves import Move
from ...narration import show
from ...practice.judge import Judge, Question, Verdict
from ...practice.retry import second_try
from ...status import Status
from ...wording import practice as words
from ..jobs import Job, unmeasured
from ..messages.advice import RetryState, ShownMove
from ..messages.play import Turn
from ..request import Request
from ..view import move_data, sentence_data, stock_data


def retry(request: Request) -> Job[RetryState]:
    save = request.save
    game, (start, asked) = save.session.game, save.retry or (0, "")
    seen, verdict, move = save.session.position.as_seen(), Verdict("right"), None
    if save.retry and start <= len(game.moves):
        question = Question(positions_of(game)[start], Move.parse(asked) if asked else None)
        work = second_try(Judge(memo_of(game)), question, game.moves[start:])
        verdict, move = yield from unmeasured(work)
    advice: ShownMove | None = None
    if move:
        said = words.NEXT_MOVE(move=show(seen, move))
        advice = {"move": move_data(seen, move), "said": sentence_data(said)}
    has_ended = verdict.state == "open" and game.status is not Status.PLAYING
    return {
        "said": [*map(sentence_data, verdict.said)],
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
