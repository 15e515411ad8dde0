"""Studies the player's recent games in idle time."""

from ...errors import NotationError
from ...history.progress import is_studied, recent_deals
from ...reviews import study as studying
from ..cache import Cache, stored_entry
from ..jobs import Job, unmeasured
from ..messages.advice import OfGame
from ..messages.history import NewEntries, Unstudied
from ..messages.play import Command
from .game import ReviewState


def unstudied(cache: Cache, request: Command) -> Job[Unstudied]:
    history = yield from cache.history(request)
    games = []
    for rules in list(history.outcomes):
        yield 0
        games += [deal.game for deal in recent_deals(history, rules) if not is_studied(deal)]
    return {"keys": [game.key for game in sorted(games, key=lambda it: -(it.played or 0))]}


def study(cache: Cache, request: OfGame) -> Job[NewEntries]:
    """Nobody asked for it, so a damaged game is passed over in silence."""
    history = yield from cache.history(request)
    try:
        state = cache.study = ReviewState.of(request["game"], cache.study)
    except NotationError:
        return {"entries": []}
    work = studying.study(state.summary, state.timeline, history, for_statistics=True)
    return {"entries": [*map(stored_entry, (yield from unmeasured(work)))]}
