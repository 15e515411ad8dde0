"""Studies the player's recent games in idle time, and tells what they show."""

from ..errors import NotationError
from ..game import Game, positions_of
from ..hints.lookahead import next_hinted_move
from ..hints.strategy import Aim
from ..history.entries import GoodPlay, rules_named
from ..history.history import History
from ..history.session import Session
from ..practice.progress import (
    FEWEST_GAMES,
    WINDOW,
    HabitTrend,
    dearest_habits,
    is_studied,
    recent_deals,
)
from ..reviews.chances import wins_are_rare
from ..reviews.timeline import Timeline
from ..search.work import Work
from ..status import Status
from ..wording import practice as words
from ..wording.habits import NAMES
from .cache import Cache, stored_entry
from .jobs import Job, unmeasured
from .messages.advice import OfGame
from .messages.history import HabitRow, NewEntries, Progress, Unstudied
from .messages.play import Command, Opaque
from .verdict import findings_of
from .view import sentence_data


class _Study:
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


class _LastStudy:
    study: _Study | None = None


def unstudied(cache: Cache, request: Command) -> Job[Unstudied]:
    history = yield from cache.history(request)
    games = []
    for rules in list(history.outcomes):
        yield 0
        games += [deal.game for deal in recent_deals(history, rules) if not is_studied(deal)]
    return {"keys": [game.key for game in sorted(games, key=lambda it: -(it.played or 0))]}


def study(cache: Cache, request: OfGame) -> Job[NewEntries]:
    """Nobody asked for it, so a damaged game is passed over in silence."""
    last = cache.tool(_LastStudy)
    try:
        if last.study is None or last.study.entry != request["game"]:
            last.study = _Study(request["game"])
    except NotationError:
        return {"entries": []}
    work, game = last.study, last.study.summary
    yield from unmeasured(work.timeline.skim())
    good_play = GoodPlay(game.deal, game.rules, (yield from unmeasured(work.hints_win())))
    findings = findings_of(game, work.timeline.lessons(), is_whole=False)
    return {"entries": [stored_entry(findings), stored_entry(good_play)]}


def progress_of(history: History, rules: str) -> Progress:
    recent = recent_deals(history, rules)
    deals = [deal for deal in recent if is_studied(deal)]
    if len(recent) < FEWEST_GAMES:
        return {
            "said": sentence_data(words.TOO_FEW(count=FEWEST_GAMES - len(recent))),
            "habits": [],
        }
    if len(deals) < FEWEST_GAMES:
        return {"said": sentence_data(words.STUDYING()), "habits": []}
    last, before = deals[:WINDOW], deals[WINDOW:]
    good, won = sum(it.hints_win is True for it in last), sum(it.is_won for it in last)
    in_cards = wins_are_rare(rules_named(rules))
    return {
        "said": sentence_data(words.AGAINST_GOOD_PLAY(good=good, count=len(last), won=won)),
        "habits": [_row(it, len(last), len(before), in_cards) for it in dearest_habits(deals)],
    }


def _row(trend: HabitTrend, games: int, games_before: int, in_cards: bool) -> HabitRow:
    cost = round(trend.cost * (52 if in_cards else 1))
    if in_cards:
        said = [words.COST_IN_CARDS(count=cost)]
    else:
        said = [words.COST_IN_WINS(count=cost) if cost else words.COST_UNDER_A_WIN()]
    said = [words.TIMES_NOW(count=trend.times, games=games), *said * (trend.times > 0)]
    if games_before >= FEWEST_GAMES // 2:
        said.append(words.TIMES_BEFORE(count=trend.times_before, games=games_before))
    name = sentence_data(NAMES[trend.habit]())
    return {"habit": trend.habit, "name": name, "said": [*map(sentence_data, said)]}
