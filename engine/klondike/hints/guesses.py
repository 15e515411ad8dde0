"""Guesses at how the unseen cards lie."""

from functools import cache
from itertools import islice

from ..cards import CARDS, Card
from ..position import UNSEEN, Position
from ..search import masks
from ..shuffle import Shuffler

_FIRST_PLACE = (0, 0, 1, 3, 6, 10, 15)
_FACE_DOWN = 21


@cache
def _shuffles(number: int) -> tuple[list[Card], list[Card]]:
    shuffler = Shuffler(number)
    return shuffler.shuffled(CARDS), shuffler.shuffled(CARDS)


def guessed(seen: Position, number: int) -> Position:
    """A guess that keeps its cards in place as others are seen.

    So a game's chances move with the game, and not with the guesses.
    """
    unseen = masks.unseen_mask(seen)
    pack, second_pack = _shuffles(number)
    places = [
        _FIRST_PLACE[column] + depth
        for column, down in enumerate(seen.down)
        for depth in range(len(down))
    ]
    places += reversed(range(_FACE_DOWN, _FACE_DOWN + seen.undrawn))
    kept = [pack[place] if unseen >> pack[place] & 1 else UNSEEN for place in places]
    left = unseen ^ masks.mask_of(card for card in kept if card != UNSEEN)
    rest = (card for card in second_pack if left >> card & 1)
    cards = iter([next(rest) if card == UNSEEN else card for card in kept])
    down = tuple(tuple(islice(cards, len(column))) for column in seen.down)
    return seen._replace(down=down, talon=(*seen.talon[: len(seen.talon) - seen.undrawn], *cards))
