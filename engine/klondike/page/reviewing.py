"""The review of a game, which need not be the one on the table."""

from collections.abc import Iterator

from ..cards import named
from ..coach import Coach, TurningPoint
from ..game import Status, positions_of
from ..history.entries import GameSummary, Reviewed
from ..history.help import Help, help_in
from ..history.session import Session
from ..moves import DRAW, WASTE
from ..narration import narrate, show
from ..reviews.timeline import Timeline
from ..wording import coach
from ..wording import review as words
from ..wording.sentence import Sentence
from .cache import Cache, LoadedHistory, stored_entry
from .jobs import Job, as_shares, unmeasured
from .messages.advice import (
    AtMove,
    HiddenCards,
    LookAtCards,
    Mark,
    OfGame,
    PastPosition,
    ReviewFrom,
    ReviewPart,
)
from .messages.play import Command, Opaque, StoredEntry
from .result import not_own_play
from .view import move_data, sentence_data, view_of

# By effort.
BUDGETS = (120_000, 700_000, 2_400_000)
_PARTS = 60


class _ReviewState:
    def __init__(self, game: Opaque) -> None:
        self.session = Session.of_entry(game)
        """Its game goes back and forth with the slider."""
        self.summary = self.session.summary
        self.status = self.session.game.status
        self.timeline = Timeline(list(positions_of(self.session.game)), self.session.game.moves)


class _LastReview:
    last: tuple[Opaque, _ReviewState] | None = None


def _state_of(cache: Cache, request: OfGame) -> _ReviewState:
    kept = cache.tool(_LastReview)
    if kept.last is None or kept.last[0] != request["game"]:
        kept.last = request["game"], _ReviewState(request["game"])
    return kept.last[1]


def review(cache: Cache, request: ReviewFrom) -> Job[ReviewPart]:
    state, known = _state_of(cache, request), request["known"]
    timeline = state.timeline
    end = min(known + 1 + len(timeline.moves) // _PARTS, len(timeline.positions))
    yield from unmeasured(timeline.reach(end))
    help_ = _help_in(cache, request, state.summary)
    verdict, look = _verdict(state, help_) if end == len(timeline.positions) else (None, None)
    return {
        "moves": len(timeline.moves),
        "chances": [point.chance for point in timeline.points[known:end]],
        "marks": [mark for at in range(known, end) for mark in _marks(timeline, at)],
        "verdict": sentence_data(verdict) if verdict else None,
        "look": look,
        "entries": _tally(state) if verdict else [],
    }


def past_position(cache: Cache, request: AtMove) -> PastPosition:
    state = _state_of(cache, request)
    session, moves, positions = state.session, state.timeline.moves, state.timeline.positions
    at = min(request["at"], len(moves))
    while session.move_count > at:
        session.game.pop()
    for move in moves[session.move_count : at]:
        session.game.push(move)
    session.summary = session.summary._replace(status=session.game.status.value)
    return {
        "view": view_of(session),
        "said": [*map(sentence_data, narrate(positions[at - 1], moves[at - 1]))] if at else [],
        "next": move_data(positions[at], moves[at]) if at < len(moves) else None,
    }


def losing_move(cache: Cache, request: LookAtCards) -> Job[HiddenCards]:
    """The one part of a review that looks at the hidden cards."""
    state, effort = _state_of(cache, request), request["effort"]
    timeline, budget = state.timeline, BUDGETS[effort]
    turning = yield from as_shares(
        cache.tool(Coach).find_turning_point(timeline.positions, budget), budget
    )
    is_open = turning.first_lost != 0 and turning.last_winnable != len(timeline.moves)
    found: HiddenCards = {
        "said": sentence_data(_short_of_a_move(turning, state)),
        "canGoOn": is_open and turning.lost_at is None and effort + 1 < len(BUDGETS),
        "mark": None,
        "help": "coach",
    }
    if (at := turning.lost_at) is not None:
        mistake = yield from unmeasured(timeline.find_mistake(at))
        cache.tool(Coach).note_shown_lost(timeline.positions[at + 1])
        text = coach.LOST_BY_MISTAKE if mistake else coach.LOST_BY_LUCK
        said = sentence_data(
            text(lost=at + 1, move=show(timeline.positions[at], timeline.moves[at]))
        )
        found["said"], found["mark"] = said, {"at": at, "kind": "losing", "said": [said]}
    return found


def _tally(state: _ReviewState) -> list[StoredEntry]:
    summary, points = state.session.summary, state.timeline.points
    if summary.began is None or len(points) == 1:
        return []
    mistakes = sum(point.mistake is not None for point in points)
    return [
        stored_entry(
            Reviewed(summary.deal, summary.rules, summary.began, len(points) - 1, mistakes)
        )
    ]


def _short_of_a_move(turning: TurningPoint, state: _ReviewState) -> Sentence:
    won, lost = turning
    if lost == 0:
        return coach.NEVER_WINNABLE()
    if won == len(state.timeline.moves):
        return coach.IS_WON() if state.status is Status.WON else coach.STILL_WINNABLE()
    if won is None:
        return coach.DEAL_UNKNOWN() if lost is None else coach.LOST_BY(lost=lost)
    if lost is None:
        return coach.UNDECIDED_SINCE(won=won + 1)
    return coach.LOST_BETWEEN(won=won + 1, lost=lost)


def _help_in(cache: Cache, request: Command, game: GameSummary) -> Help:
    """A game that is not on the table came from Your games, so the history is loaded."""
    session = cache.session(request)
    if game.deal == session.summary.deal and session.standing.first_look is not None:
        return help_in(game, session.standing.first_look)
    return help_in(game, cache.tool(LoadedHistory).history.first_looks.get(game.deal))


def _verdict(state: _ReviewState, help_: Help) -> tuple[Sentence, int | None]:
    points = state.timeline.points
    costs = {at: point.mistake.cost for at, point in enumerate(points, -1) if point.mistake}
    if costs:
        worst = max(costs, key=costs.__getitem__)
        if state.status is Status.WON:
            text = words.WON_DESPITE if len(costs) > 1 else words.WON_DESPITE_ONE
        else:
            text = words.MISTAKES if len(costs) > 1 else words.ONE_MISTAKE
        return text(count=len(costs), move=worst + 1), worst
    if state.status is Status.WON:
        return not_own_play(help_) or words.WELL_PLAYED(), None
    return words.SOUND_SO_FAR() if points[-1].chance else words.BAD_LUCK(), None


def _marks(timeline: Timeline, number: int) -> Iterator[Mark]:
    """Those of the move with this number."""
    chance, mistake, luck = timeline.points[number]
    if not (mistake or luck):
        return
    move, position = timeline.moves[number - 1], timeline.positions[number]
    if mistake:
        before = round(100 * timeline.points[number - 1].chance)
        after = max(0, before - round(100 * mistake.cost))
        made = show(timeline.positions[number - 1], move)
        said = words.MISTAKE(number=number, move=made, before=before, after=after), mistake.reason
        yield {"at": number - 1, "kind": "mistake", "said": [*map(sentence_data, said)]}
    if luck:
        card = named(position.in_play(WASTE if move == DRAW else move.source)[-1])
        text = words.GOOD_LUCK if luck > 0 else words.ILL_LUCK
        before, after = round(100 * (chance - luck)), round(100 * chance)
        stroke = sentence_data(text(number=number, card=card, before=before, after=after))
        yield {"at": number, "kind": "lucky" if luck > 0 else "unlucky", "said": [stroke]}
