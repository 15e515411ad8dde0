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
from .messages.history import Lookup, Par, Win
from .messages.play import Command
from .view import sentence_data

_STATES_TO_WIN, _STATES_TO_SHORTEN = 200_000, 25_000


def win(cache: Cache, request: Lookup) -> Win:
    session = cache.session(request)
    game, facts = session.game, session.facts
    deals = outcomes(cache.history(request["summary"], session)).get(facts.rules, [])
    counts = any(deal.result == "won" and facts in deal.tries for deal in deals[-1:])
    said = [_against(facts.beat, facts.moves)] if facts.beat else []
    if record := record_set(deals, facts):
        said.append(words.RECORDS[record]())
    return {
        "said": [*map(sentence_data, said)],
        "streak": figures(deals).streak if counts else None,
        "hints": facts.hints,
        "undos": facts.undos,
        "challenge": write_link(game.rules, game.deck, game.number, [], beat=facts.moves),
    }


def par(cache: Cache, request: Command) -> Job[Par]:
    """The best line that the solver finds from the deal, which need not be the shortest."""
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
