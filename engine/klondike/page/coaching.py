"""The coach's answers, as the page shows them."""

from collections.abc import Sequence

from ..cards import named
from ..coach import Coach, Review
from ..game import positions_of
from ..moves import DRAW, WASTE, Move
from ..narration import show
from ..position import Position
from ..solver import Verdict
from ..wording import coach as words
from ..wording.sentence import Sentence
from .desk import Desk
from .jobs import Job, as_shares
from .messages import Command, Finding, Judgement, Question, WinningMove
from .view import move_data, sentence_data

# By effort. The largest search holds about 80 MB, which WebAssembly never gives back.
JUDGE_BUDGETS = (40_000, 150_000, 400_000)
REVIEW_BUDGETS = (180_000, 700_000, 2_400_000)


def judge(desk: Desk, request: Question) -> Job[Judgement]:
    coach, effort = desk.tool(Coach), request["effort"]
    history, budget = positions_of(desk.session(request).game)[-2:], JUDGE_BUDGETS[effort]
    verdict = yield from as_shares(coach.judge(history, budget), budget)
    line = coach.line_from(history[-1]) if verdict is Verdict.WINNABLE else ()
    return {
        "verdict": verdict.value,
        "said": sentence_data(_verdict_in_words(verdict, history)),
        "canGoOn": verdict is Verdict.UNKNOWN and effort + 1 < len(JUDGE_BUDGETS),
        "line": [str(move) for move in line],
        "win": _win(history[-1], line) if line else None,
    }


def review(desk: Desk, request: Question) -> Job[Finding]:
    coach, effort, game = desk.tool(Coach), request["effort"], desk.session(request).game
    history, moves, budget = list(positions_of(game)), game.moves, REVIEW_BUDGETS[effort]
    found = yield from as_shares(coach.review(history, budget), budget)
    won, lost = found
    is_exact = lost == 0 or won == len(moves) or (won is not None and won + 1 == lost)
    answer: Finding = {
        "said": sentence_data(_findings(found, history, moves)),
        "canGoOn": not is_exact and effort + 1 < len(REVIEW_BUDGETS),
    }
    # With no proof that it is lost, the game is left where it stands.
    if won is None or lost is None:
        return answer
    yield from as_shares(coach.judge([history[won]], budget), budget)
    answer["backTo"], answer["win"] = won, _win(history[won], coach.line_from(history[won]))
    if is_exact:
        answer["lostBy"] = move_data(history[won], moves[won])
    return answer


def rest(desk: Desk, _: Command) -> None:
    """Free what the coach's last search holds."""
    desk.tool(Coach).forget_search()


def _verdict_in_words(verdict: Verdict, history: Sequence[Position]) -> Sentence:
    if history[-1].won:
        return words.IS_WON()
    if verdict is Verdict.UNKNOWN:
        return words.UNKNOWN()
    if verdict is Verdict.WINNABLE:
        return words.WINNABLE() if len(history) > 1 else words.DEAL_WINNABLE()
    return words.UNWINNABLE() if len(history) > 1 else words.DEAL_UNWINNABLE()


def _findings(found: Review, history: Sequence[Position], moves: Sequence[Move]) -> Sentence:
    won, lost = found
    if lost == 0:
        return words.NEVER_WINNABLE()
    if won == len(moves):
        return words.IS_WON() if history[-1].won else words.STILL_WINNABLE()
    if won is None:
        return words.DEAL_UNKNOWN() if lost is None else words.LOST_BY(lost=lost)
    if lost is None:
        return words.UNDECIDED_SINCE(won=won + 1)
    if won + 1 < lost:
        return words.LOST_BETWEEN(won=won + 1, lost=lost)
    return words.LOST_AT(lost=lost, move=show(history[won], moves[won]))


def _win(position: Position, line: Sequence[Move]) -> WinningMove:
    """A line's first move, in words that go on to the card that any draws are for."""
    first, draws = move_data(position, line[0]), 0
    while line[draws] == DRAW:
        position, draws = position.after(DRAW), draws + 1
    play = show(position, line[draws])
    if draws:
        said = words.DRAW_THEN_WINS(card=named(position.in_play(WASTE)[0]), move=play)
    else:
        said = words.THIS_WINS(move=play)
    return {"move": first, "said": sentence_data(said)}
