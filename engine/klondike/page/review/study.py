"""Studies the player's recent games in idle time."""

from ...errors import NotationError
from ...game import Game, positions_of
from ...hints.lookahead import next_hinted_move
from ...hints.strategy import Aim
from ...history.entries import GoodPlay
from ...history.lessons import findings_of
from ...history.progress import (
    is_studied,
    recent_deals,
)
from ...history.session import Session
from ...reviews.timeline import Timeline
from ...search.work import Work
from ...status import Status
from ..cache import Cache, stored_entry
from ..jobs import Job, unmeasured
from ..messages.advice import OfGame
from ..messages.history import NewEntries, Unstudied
from ..messages.play import Command, Opaque


class Study:
    """A move drops the job, so what it has found is kept here."""

    def __init__(self, entry: Opaque) -> None:
        session = Session.of_entry(entry)
        self.entry, self.summary, game = entry, session.summary, session.game
        self.timeline = Timeline(positions_of(game), game.moves)
        self.hinted = Game(game.deck, game.rules)

    def hints_win(self) -> Work[bool]:
        while self.hinted.status is Status.PLAYING:
            yield
            seen = positions_of(self.hinted)[-1].as_seen()
            aim, _, line = yield from next_hinted_move(seen, self.timeline.finder.memo)
            if aim in (Aim.WIN, Aim.LOST):
                return aim is Aim.WIN
            for move in line:
                self.hinted.push(move)
        return self.hinted.status is Status.WON


def unstudied(cache: Cache, request: Command) -> Job[Unstudied]:
    history = yield from cache.history(request)
    games = []
    for rules in list(history.outcomes):
        yield 0
        games += [deal.game for deal in recent_deals(history, rules) if not is_studied(deal)]
    return {"keys": [game.key for game in sorted(games, key=lambda it: -(it.played or 0))]}


def study(cache: Cache, request: OfGame) -> Job[NewEntries]:
    """Nobody asked for it, so a damaged game is passed over in silence."""
    try:
        if cache.study is None or cache.study.entry != request["game"]:
            cache.study = Study(request["game"])
    except NotationError:
        return {"entries": []}
    work, game = cache.study, cache.study.summary
    yield from unmeasured(work.timeline.skim())
    good_play = GoodPlay(game.deal, game.rules, (yield from unmeasured(work.hints_win())))
    findings = findings_of(game, work.timeline.lessons(), is_whole=False)
    return {"entries": [stored_entry(findings), stored_entry(good_play)]}
