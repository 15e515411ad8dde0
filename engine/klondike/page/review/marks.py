"""The moments of a game that a review points out, each with what it says of them."""

from collections.abc import Iterator

from ...cards import named
from ...moves import DRAW, WASTE
from ...narration import show
from ...reviews.dead_ends import good_finds
from ...reviews.mistakes import Mistake
from ...reviews.timeline import Timeline
from ...rules import wins_are_rare
from ...wording import review as words
from ...wording.sentence import Sentence
from ..messages import play as messages
from ..messages.advice import Mark
from ..view import sentence_data

# In points of chance.
_LEAST_LUCK, _LEAST_FALL = 25, 10


def percent(chance: float) -> int:
    """The one rounding, so that the graph and the sentences agree."""
    return round(100 * chance)


def marks_of_move(timeline: Timeline, number: int) -> Iterator[Mark]:
    if not number:
        return
    (chance, mistake, slip), position = timeline.points[number], timeline.positions[number]
    before, after = percent(timeline.points[number - 1].chance), percent(chance)
    shows_a_card = position.unseen < timeline.positions[number - 1].unseen
    if slip:
        yield slip_mark(timeline, slip)
    if mistake:
        is_on_the_graph = not shows_a_card and before - after >= _LEAST_FALL
        told = words.MISTAKE_CUT if is_on_the_graph else words.MISTAKE
        said = told(number=number, move=_shown(timeline, mistake.at), before=before, after=after)
        yield {"at": mistake.at, "kind": "mistake", "said": _data(said, mistake.reason)}
    elif shows_a_card and abs(after - before) >= _LEAST_LUCK:
        move = timeline.moves[number - 1]
        card = named(position.in_play(WASTE if move == DRAW else move.source)[-1])
        told = words.GOOD_LUCK if after > before else words.ILL_LUCK
        said = told(number=number, card=card, before=before, after=after)
        yield {"at": number, "kind": "lucky" if after > before else "unlucky", "said": _data(said)}


def slip_mark(timeline: Timeline, slip: Mistake) -> Mark:
    number, move = slip.at + 1, _shown(timeline, slip.at)
    if wins_are_rare(timeline.positions[0].rules):
        said = words.SLIP_IN_CARDS(number=number, move=move, count=max(1, round(52 * slip.cost)))
    else:
        said = words.SLIP(number=number, move=move, games=_rounded(1 / slip.cost))
    return {"at": slip.at, "kind": "slip", "said": _data(said, slip.reason)}


def gave_up_mark(gave_up: Mistake) -> Mark:
    said = words.GAVE_UP(chance=percent(gave_up.cost))
    return {"at": gave_up.at, "kind": "gaveUp", "said": _data(said, gave_up.reason)}


def good_marks(timeline: Timeline) -> Iterator[Mark]:
    for at in good_finds(timeline.positions, timeline.moves):
        said = words.GOOD_FIND(number=at + 1, move=_shown(timeline, at))
        yield {"at": at, "kind": "good", "said": _data(said)}


def _rounded(games: float) -> int:
    """A price is not known to better than that."""
    return round(games) if games < 20 else 10 * round(games / 10)


def _shown(timeline: Timeline, at: int) -> Sentence:
    return show(timeline.positions[at], timeline.moves[at])


def _data(*said: str) -> list[messages.Sentence]:
    return [*map(sentence_data, said)]
