"""Try again: an error from a review, tried once more in the game itself."""

from ..moves import Move
from ..narration import show
from ..refusals import refusal
from ..search.work import Work
from ..wording import practice as words
from .judge import Judge, Line, Question, Verdict


def second_try(judge: Judge, question: Question, tried: Line) -> Work[tuple[Verdict, Move | None]]:
    """The verdict, and the move to show if asked. It stays open along the better moves."""
    seen, asked = question.seen(), question.asked
    if asked and refusal(seen, asked):
        return Verdict("right"), None
    state, said = yield from judge.verdict(question, tried)
    if state == "wrong":
        return Verdict(state, said), None
    answer = yield from judge.answer(question)
    rest = answer[len(tried) :] if answer[: len(tried)] == tried else ()
    if state == "right" and rest:
        return Verdict("open", [words.ON_THE_LINE()]), rest[0]
    if state == "right":
        return Verdict(state, [words.RIGHT(), words.PLAY_ON()]), None
    rest = rest or (yield from judge.finder.better(question.seen(tried)))
    task = words.FIND_BETTER(move=show(seen, asked)) if asked else words.FIND_A_WAY()
    return Verdict(state, said or [task]), rest[0] if rest else None
