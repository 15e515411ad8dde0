"""What the result dialog tells of a win."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ...history import daily
from ...history.help import help_in
from ...history.history import History
from ...history.statistics import news_of_a_win
from ...records import write_link
from ...search.work import Work
from ...wording import result as words
from ...wording.sentence import Sentence
from ..jobs import Job
from ..request import Request


class DailyWin(TypedDict):
    date: str
    day: Literal["won", "late"]
    streak: int


class Win(TypedDict):
    """`streak` is null if this win adds nothing to it. `link` is the fragment to share."""

    said: Sequence[Sentence]
    streak: int | None
    help: Sequence[Sentence]
    challenge: Sentence
    link: str
    daily: DailyWin | None


def win(request: Request) -> Job[Win]:
    history = yield from request.history()
    game, summary = request.session.game, request.session.summary
    help_ = help_in(summary, history.first_looks.get(summary.deal))
    said, streak, day = list[Sentence](), None, None
    if other := help_.why_no_praise():
        used, beat, challenge = [other], None, words.SHARE_DEAL()
    else:
        used = [words.HINTS(count=help_.hints), words.UNDOS(count=help_.undos)]
        used = used if help_.hints or help_.undos else [words.UNAIDED()]
        beat, challenge = summary.moves, words.CHALLENGE(count=summary.moves)
        deals = list(history.outcomes.get(summary.rules, ()))
        streak, record = yield from news_of_a_win(deals, summary)
        said += [_against(summary.beat, summary.moves)] if summary.beat else []
        said += [words.RECORDS[record]()] if record else []
        day = yield from _daily_win(history, summary.daily, request.device.today)
    return {
        "daily": day,
        "said": said,
        "streak": streak,
        "help": used,
        "challenge": challenge,
        "link": write_link(game.rules, game.deck, game.number, [], beat, hides_cards=True),
    }


def _daily_win(history: History, date: str | None, today: str) -> Work[DailyWin | None]:
    """None also if the win has been cleared from the history."""
    if not date:
        return None
    days = yield from daily.days(history)
    if (day := days.get(date, "begun")) == "begun":
        return None
    return {"date": date, "day": day, "streak": daily.streak(days, today)}


def _against(target: int, moves: int) -> Sentence:
    if moves == target:
        return words.TARGET_MATCHED(target=target)
    text = words.TARGET_BEATEN if moves < target else words.TARGET_MISSED
    return text(target=target, count=abs(moves - target))
