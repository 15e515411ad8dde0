"""How many of the player's deals could have been won."""

from ..game import positions_of
from ..history import progress
from ..history.entries import Solved
from ..history.session import Session
from ..history.statistics import outcomes
from ..solver import Search, Verdict
from .cache import Cache, filed
from .jobs import Job, as_shares
from .messages.advice import Studied
from .messages.history import Filing, OfRules, Reckoning

_STATES_FOR_A_DEAL = 100_000


def reckoning(cache: Cache, request: OfRules) -> Reckoning:
    history, rules = cache.history(request["summary"], cache.session(request)), request["rules"]
    found = progress.reckoning(history, rules, outcomes(history).get(rules, []))
    return {
        "won": found.won,
        "winnable": found.winnable,
        "undecided": found.undecided,
        "unsolved": [facts.key for facts in found.unsolved],
    }


def settle(_: Cache, request: Studied) -> Job[Filing]:
    """Whether the deal of a past game could be won."""
    session = Session.restore(request["game"])
    search = Search(positions_of(session.game)[0], shorten=False)
    yield from as_shares(search.run(_STATES_FOR_A_DEAL), _STATES_FOR_A_DEAL)
    winnable = None if search.verdict is Verdict.UNKNOWN else search.verdict is Verdict.WINNABLE
    return {"filed": [filed(Solved(session.facts.deal, session.facts.rules, winnable))]}
