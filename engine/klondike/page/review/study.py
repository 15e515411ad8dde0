"""Studies the player's games in idle time."""

from ...errors import NotationError
from ...history.progress import awaiting_study
from ...reviews import study as studying
from ...reviews.timeline import Timeline
from ..jobs import Job
from ..request import Opaque, Request, StoredEntry, stored_entry
from .game import ReviewState


def unstudied(request: Request) -> Job[list[str]]:
    return [game.key for game in awaiting_study((yield from request.history()))]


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
