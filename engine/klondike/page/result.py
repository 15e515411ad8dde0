"""What the result dialog tells of a win."""

from ..game import positions_of
from ..history.daily import note_day
from ..history.help import Help
from ..records import write_link
from ..solver import Search
from ..wording import result as words
from ..wording.sentence import Sentence
from .cache import Cache
from .jobs import Job, as_shares
from .messages.history import DailyWin, ShortestWin, Win
from .messages.play import Command
from .view import sentence_data

_STATES_TO_WIN, _STATES_TO_SHORTEN = 200_000, 25_000


def win(cache: Cache, request: Command) -> Win:
    """It rests on the save alone. Until that has its standing, there is no streak or record."""
    session = cache.session(request)
    game, summary, help_ = session.game, session.summary, session.help
    said = [_against(summary.beat, summary.moves)] if summary.beat and help_.is_own_play else []
    if record := session.standing.record_set(summary):
        said.append(words.RECORDS[record]())
    if other := not_own_play(help_):
        used, beat, challenge = [other], None, words.SHARE_DEAL()
    else:
        used = [words.HINTS(count=help_.hints), words.UNDOS(count=help_.undos)]
        used = used if help_.hints or help_.undos else [words.UNAIDED()]
        beat, challenge = summary.moves, words.CHALLENGE(count=summary.moves)
    daily: DailyWin | None = None
    if summary.daily and help_.is_own_play:
        days = dict(session.standing.days or {})
        note_day(days, summary.daily, [summary], is_won=True)
        daily = {"date": summary.daily, "day": days[summary.daily]}
    return {
        "daily": daily,
        "said": [*map(sentence_data, said)],
        "streak": session.standing.streak_after(summary),
        "help": [*map(sentence_data, used)],
        "challenge": sentence_data(challenge),
        "link": write_link(game.rules, game.deck, game.number, [], beat, hides_cards=True),
    }


def not_own_play(help_: Help) -> Sentence | None:
    """Why a win earns no praise, if it does not."""
    if help_.borrowed:
        return words.WON_BORROWED()
    return words.WON_WITH_COACH() if help_.coach else None


def shortest_win(cache: Cache, request: Command) -> Job[ShortestWin]:
    """The shortest win that the solver finds from the deal. There may be a shorter one."""
    search = Search(positions_of(cache.session(request).game)[0])
    yield from as_shares(search.run(_STATES_TO_WIN), _STATES_TO_WIN)
    search.look_for_shorter(_STATES_TO_SHORTEN)
    yield from as_shares(search.run(_STATES_TO_SHORTEN), _STATES_TO_SHORTEN)
    return {"moves": len(search.solution().line) or None}


def _against(target: int, moves: int) -> Sentence:
    if moves == target:
        return words.TARGET_MATCHED(target=target)
    text = words.TARGET_BEATEN if moves < target else words.TARGET_MISSED
    return text(target=target, count=abs(moves - target))
