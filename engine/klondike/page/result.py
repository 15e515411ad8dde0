"""What the result dialog tells of a win."""

from ..game import positions_of
from ..history.progress import record_set
from ..history.statistics import figures, outcomes
from ..records import write_link
from ..solver import Search
from ..wording import result as words
from ..wording.sentence import Sentence
from .cache import Cache
from .jobs import Job, as_shares
from .messages.history import ShortestWin, Win
from .messages.play import Command
from .view import sentence_data

_STATES_TO_WIN, _STATES_TO_SHORTEN = 200_000, 25_000


def win(cache: Cache, request: Command) -> Win:
    session = cache.session(request)
    game, summary = session.game, session.summary
    deals = outcomes(cache.history(request, session)).get(summary.rules, [])
    counts = any(deal.result == "won" and summary in deal.tries for deal in deals[-1:])
    said = [_against(summary.beat, summary.moves)] if summary.beat else []
    if record := record_set(deals, summary):
        said.append(words.RECORDS[record]())
    return {
        "said": [*map(sentence_data, said)],
        "streak": figures(deals).streak if counts else None,
        "hints": summary.hints,
        "undos": summary.undos,
        "challenge": write_link(game.rules, game.deck, game.number, [], beat=summary.moves),
    }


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
