"""The help in a puzzle: the idea, the first move, and the answer play by play."""

from collections.abc import Sequence

from ..cards import named
from ..method import Skill
from ..moves import DRAW
from ..narration import narrate, show
from ..position import Position
from ..search.work import Work
from ..wording import practice as words
from .judge import Judge, Line, Question
from .ways import positions_along, skill_in

_IDEAS = {Skill.SPLITTING: words.IDEA_SPLIT, Skill.TAKING_BACK: words.IDEA_TAKE_BACK}


def help_so_far(judge: Judge, question: Question, steps: int) -> Work[list[str]]:
    if not steps:
        return []
    seen, line = question.seen(), (yield from judge.answer(question))
    if steps > 1 and (first := first_play(line)):
        there, move = positions_along(seen, first)[-2], first[-1]
        if len(first) == 1 or move == DRAW:
            return [words.FIRST_MOVE(move=show(seen, first[0]))]
        return [words.FIRST_DRAW_TO(card=named(there.lifted(move)), move=show(there, move))]
    if question.asked or not line or line[-1] == DRAW:
        return (yield from judge.step(seen))
    card = positions_along(seen, line)[-2].lifted(line[-1])
    skill = skill_in(seen, line)
    return [words.IDEA_CARD(card=named(card)), *([_IDEAS[skill]()] if skill else [])]


def first_play(line: Line) -> Line:
    """With the draws that lead to it."""
    return next((line[: at + 1] for at, move in enumerate(line) if move != DRAW), line)


def answer_step(positions: Sequence[Position], shown: Line, answer: Line) -> list[str]:
    """`positions` end with those of the moves that have been shown."""
    number, total = (len(it) - it[:-1].count(DRAW) for it in (shown, answer))
    told = narrate(positions[-2], shown[-1]) if shown else []
    return [words.ANSWER_STEP(number=number, all=total), *told]
