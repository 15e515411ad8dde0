"""Studies the player's games in idle time."""

from ...errors import NotationError
from ...history.progress import is_studied, recent_deals
from ...reviews import study as studying
from ...reviews.timeline import Timeline
from ..jobs import Job
from ..request import Opaque, Request, StoredEntry, stored_entry
from .game import ReviewState


def unstudied(request: Request) -> Job[list[str]]:
    history = yield from request.history()
    games = []
    for rules in list(history.outcomes):
        yield 0
        games += [deal.game for deal in recent_deals(history, rules) if not is_studied(deal)]
    return [game.key for game in sorted(games, key=lambda it: -(it.last_change or 0))]


def study(request: Request, game: Opaque) -> Job[list[StoredEntry]]:
    """Nobody asked for it, so a damaged game is passed over in silence."""
    history = yield from request.history()
    try:
        state = ReviewState(game)
    except NotationError:
        return []
    work = studying.study(state.summary, state.timeline, history, for_statistics=True)
    return [*map(stored_entry, (yield from work))]


def study_ahead(request: Request) -> Job[None]:
    """The game on the table, so that its lesson is quick. Nothing of it is told or stored."""
    timeline = Timeline(request.session.game, is_remembered=True)
    yield from timeline.judge()
    yield from timeline.good_play_wins()
