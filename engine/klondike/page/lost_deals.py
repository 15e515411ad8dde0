"""How many of the player's deals could have been won."""

from ..game import positions_of
from ..history import statistics
from ..history.entries import Solved
from ..history.session import Session
from ..solver import Search, Verdict
from .cache import Cache, stored_entry
from .jobs import Job, as_shares
from .messages.advice import OfGame
from .messages.history import NewEntries, OfRules, WinnableCount

_STATES_FOR_A_DEAL = 100_000


def count_winnable(cache: Cache, request: OfRules) -> Job[WinnableCount]:
    in_play = cache.session(request).summary.deal
    history = yield from cache.history(request)
    found = statistics.count_winnable(history, request["rules"], in_play)
    return {
        "won": found.won,
        "winnable": found.winnable,
        "undecided": found.undecided,
        "unsolved": [summary.key for summary in found.unsolved],
    }


def solve_deal(_: Cache, request: OfGame) -> Job[NewEntries]:
    """Whether the deal of a past game could be won."""
    session = Session.of_entry(request["game"])
    search = Search(positions_of(session.game)[0], shorten=False)
    yield from as_shares(search.run(_STATES_FOR_A_DEAL), _STATES_FOR_A_DEAL)
    winnable = None if search.verdict is Verdict.UNKNOWN else search.verdict is Verdict.WINNABLE
    return {
        "entries": [stored_entry(Solved(session.summary.deal, session.summary.rules, winnable))]
    }
