"""The coach's answers, as the page shows them."""

from collections.abc import Sequence

from ..coach import Coach, Review
from ..game import Game, positions_of
from ..moves import DRAW, Move
from ..position import Position
from ..solver import Verdict
from .jobs import Job, as_shares
from .narration import describe
from .view import Json, move_data

# By effort. The largest search holds about 80 MB, which WebAssembly never gives back.
JUDGE_BUDGETS = (40_000, 150_000, 400_000)
REVIEW_BUDGETS = (180_000, 700_000, 2_400_000)

_VERDICTS = {
    Verdict.WINNABLE: "Yes: this game can still be won.",
    Verdict.UNWINNABLE: "No: this game can no longer be won.",
    Verdict.UNKNOWN: "Not sure: no win has turned up, and no proof that there is none.",
}


def judge(coach: Coach, game: Game, effort: int) -> Job:
    history, budget = positions_of(game)[-2:], JUDGE_BUDGETS[effort]
    verdict = yield from as_shares(coach.judge(history, budget), budget)
    answer: Json = {
        "verdict": verdict,
        "words": _VERDICTS[verdict],
        "canGoOn": verdict is Verdict.UNKNOWN and effort + 1 < len(JUDGE_BUDGETS),
    }
    if verdict is not Verdict.WINNABLE:
        return answer
    if not (line := coach.line_from(history[-1])):
        return answer | {"words": "This game is won."}
    return answer | {"line": [str(move) for move in line], "win": _win(history[-1], line)}


def review(coach: Coach, game: Game, effort: int) -> Job:
    history, moves, budget = list(positions_of(game)), game.moves, REVIEW_BUDGETS[effort]
    found = yield from as_shares(coach.review(history, budget), budget)
    won, lost = found
    is_exact = lost == 0 or won == len(moves) or (won is not None and won + 1 == lost)
    answer: Json = {
        "words": _findings(found, history, moves),
        "canGoOn": not is_exact and effort + 1 < len(REVIEW_BUDGETS),
    }
    # With no proof that it is lost, the game is left where it stands.
    if won is None or lost is None:
        return answer
    yield from as_shares(coach.judge([history[won]], budget), budget)
    answer |= {"backTo": won, "win": _win(history[won], coach.line_from(history[won]))}
    return answer | ({"lostBy": move_data(history[won], moves[won])} if is_exact else {})


def _findings(found: Review, history: Sequence[Position], moves: Sequence[Move]) -> str:
    won, lost = found
    if lost == 0:
        return "Nowhere: this deal could never be won."
    if won == len(moves):
        return "Nowhere: this game can still be won."
    if won is None:
        if lost is None:
            return "Not sure: it is not known whether this deal can be won."
        return f"It was lost by move {lost}, but it is not known whether it could ever be won."
    since = f"after move {won}" if won else "at the deal"
    if lost is None:
        return f"Not sure that you did: it could be won {since}, and is undecided since."
    if won + 1 < lost:
        return f"It could be won {since}, and was lost by move {lost}. Between, it is undecided."
    return f"Move {lost} lost the game: {describe(history[won], moves[won])}."


def _win(position: Position, line: Sequence[Move]) -> Json:
    """A line's first move, in words that go on to the card that any draws are for."""
    first, draws = move_data(position, line[0]), 0
    while line[draws] == DRAW:
        position, draws = position.after(DRAW), draws + 1
    play = describe(position, line[draws])
    times = {1: "once", 2: "twice"}.get(draws, f"{draws} times")
    return first | {"words": f"Draw {times}, then {play}" if draws else play}
