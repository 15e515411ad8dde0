"""The coach's answers, as the page shows them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ...cards import named
from ...game import positions_of
from ...moves import DRAW, WASTE, Move
from ...narration import show
from ...position import Position
from ...solver import Search, Verdict
from ...wording import coach as words
from ...wording.sentence import Sentence
from ..history.catching_up import daily_date
from ..jobs import Job, as_shares
from ..request import Help, Request
from ..view import ShownMove, move_data

# By effort. The largest search holds about 95 MB, which WebAssembly never gives back.
COACH_BUDGETS = (40_000, 150_000, 400_000)
_STATES_TO_WIN, _STATES_TO_SHORTEN = 200_000, 25_000


class CoachAnswer(TypedDict):
    """`canGoOn` says that a greater effort is on offer."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    said: Sentence
    canGoOn: bool
    backTo: int | None
    """After a no, the moves up to the last position that is known to be winnable."""
    line: Sequence[Move]
    win: ShownMove | None
    help: Help | None


def ask_coach(request: Request, effort: int, is_live: bool = False) -> Job[CoachAnswer | None]:
    """The question `is_live` if the page asks it by itself, after a move."""
    coach, session = request.cache.coach, request.session
    # An answer would cost the day's win, so the coach waits until the player asks.
    is_unasked = is_live and session.summary.coached is None
    if is_unasked and (session.summary.daily or (yield from daily_date(session))):
        return None
    history, budget = positions_of(session.game)[-2:], COACH_BUDGETS[effort]
    verdict = yield from as_shares(coach.verdict(history, budget), budget)
    if verdict is Verdict.UNWINNABLE:
        coach.note_shown_lost(history[-1])
    said, back_to = _verdict_in_words(verdict, history), None
    if verdict is Verdict.UNWINNABLE and session.move_count and not is_live:
        search = coach.find_turning_point(list(positions_of(session.game)), 3 * budget)
        back_to, first_lost = yield from as_shares(search, 3 * budget)
        if first_lost == 0:
            said = words.NEVER_WINNABLE()
        elif back_to is not None:
            said = words.NO_LONGER_WINNABLE()
    line = coach.line_from(history[-1]) if verdict is Verdict.WINNABLE else ()
    return {
        "verdict": verdict.value,
        "said": said,
        "canGoOn": verdict is Verdict.UNKNOWN and effort + 1 < len(COACH_BUDGETS),
        "backTo": back_to,
        "line": line,
        "win": _win(history[-1], line) if line else None,
        "help": None if history[-1].won else "coach",
    }


def drop_search(request: Request) -> None:
    """Free what the coach's last search holds."""
    request.cache.coach.forget_search()


def shortest_win(request: Request) -> Job[int | None]:
    """The shortest win that the solver finds from the deal. There may be a shorter one."""
    search = Search(positions_of(request.session.game)[0])
    yield from as_shares(search.run(_STATES_TO_WIN), _STATES_TO_WIN)
    search.look_for_shorter(_STATES_TO_SHORTEN)
    yield from as_shares(search.run(_STATES_TO_SHORTEN), _STATES_TO_SHORTEN)
    return len(search.solution().line) or None


def _verdict_in_words(verdict: Verdict, history: Sequence[Position]) -> Sentence:
    if history[-1].won:
        return words.IS_WON()
    if verdict is Verdict.UNKNOWN:
        return words.UNKNOWN()
    if verdict is Verdict.WINNABLE:
        return words.WINNABLE() if len(history) > 1 else words.DEAL_WINNABLE()
    return words.UNWINNABLE() if len(history) > 1 else words.DEAL_UNWINNABLE()


def _win(position: Position, line: Sequence[Move]) -> ShownMove:
    """A line's first move, in words that go on to the card that any draws are for."""
    first, draws = move_data(position, line[0]), 0
    while line[draws] == DRAW:
        position, draws = position.after(DRAW), draws + 1
    play = show(position, line[draws])
    if draws:
        said = words.DRAW_THEN_WINS(card=named(position.in_play(WASTE)[0]), move=play)
    else:
        said = words.THIS_WINS(move=play)
    return {"move": first, "said": said}
