"""The moments of a game that a review points out, each with what it says of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from ..cards import NOTATION, named
from ..method import LONGEST_CHAIN
from ..moves import DRAW, WASTE, Move
from ..narration import show
from ..plain import looks_stuck
from ..position import Position
from ..wording import review as words
from ..wording.sentence import Sentence
from .mistakes import Mistake
from .reasons import plays_of
from .timeline import Timeline, lessons_in

Kind: TypeAlias = Literal["mistake", "slip", "gaveUp", "good", "lucky", "unlucky", "losing"]

# In points of chance.
_LEAST_LUCK = 25


class Moment(NamedTuple):
    """`at` is the position that shows it: before a move, or after a card has turned up."""

    at: int
    kind: Kind
    title: Sentence
    said: Sequence[Sentence]
    step: Sentence | None = None
    chain: Sequence[str] = ()
    """The cards that the better moves play, in order."""


def percent(chance: float) -> int:
    """The one rounding, so that the graph and the sentences agree."""
    return round(100 * chance)


def errors_of(timeline: Timeline) -> list[Moment]:
    """First the example of each habit, in the order of the lessons."""
    ranks = {lesson.example: rank for rank, lesson in enumerate(lessons_in(timeline.errors))}
    errors = sorted(timeline.errors, key=lambda it: (ranks.get(it.at, len(ranks)), -it.cost))
    return [_error(timeline, error) for error in errors]


def good_finds(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[Moment]:
    """The moves with which the player began a way on, in a game that looked stuck."""
    began = None
    for at, move in enumerate(moves):
        if move != DRAW and looks_stuck(positions[at]):
            title = words.GOOD(move=show(positions[at], move))
            began = Moment(at, "good", title, [words.GOOD_FIND()])
        if began and positions[at + 1].face_down < positions[at].face_down:
            yield began
            began = None


def luck_in(timeline: Timeline, start: int, chances: Sequence[float]) -> Iterator[Moment]:
    """Among the positions from `start`, which have these chances."""
    for at, (before, after) in enumerate(pairwise(map(percent, chances)), start + 1):
        position, move = timeline.positions[at], timeline.moves[at - 1]
        shows_a_card = position.unseen < timeline.positions[at - 1].unseen
        if shows_a_card and abs(after - before) >= _LEAST_LUCK and at - 1 not in timeline.mistakes:
            card = named(position.in_play(WASTE if move == DRAW else move.source)[-1])
            said = [words.LUCK(card=card, before=before, after=after)]
            if after > before:
                yield Moment(at, "lucky", words.LUCKY(card=card), said)
            else:
                yield Moment(at, "unlucky", words.UNLUCKY(card=card), said)


def _error(timeline: Timeline, error: Mistake) -> Moment:
    at, position = error.at, timeline.positions[error.at]
    kind: Kind
    if error is timeline.gave_up:
        kind, title = "gaveUp", words.LOOKS_STUCK(chance=percent(error.cost))
    elif at in timeline.mistakes:
        kind, title = "mistake", words.MISTAKE(move=show(position, timeline.moves[at]))
    else:
        kind, title = "slip", words.SLIP(move=show(position, timeline.moves[at]))
    assert isinstance(error.reason, Sentence)
    *said, step = (part for part in error.reason.blanks.values() if isinstance(part, Sentence))
    chain = [NOTATION[before.lifted(move)] for before, move in plays_of(position, error.better)]
    return Moment(at, kind, title, said, step, chain[:LONGEST_CHAIN])
