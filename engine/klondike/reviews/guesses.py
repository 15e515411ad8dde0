"""Arrangements of the unseen cards."""

from functools import cache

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
    """The position with its unseen cards dealt at random.

    A guess keeps its cards in place as others are seen, so that a game's chances move with the
    game, and not with the guesses.
    """
    unseen = masks.unseen_mask(seen)
    pack, spares = _shuffles(number)
    places = [
        _FIRST_PLACE[column] + depth
        for column, down in enumerate(seen.down)
        for depth in range(len(down))
    ]
    places += reversed(range(_FACE_DOWN, _FACE_DOWN + seen.undrawn))
    kept = [pack[place] if unseen >> pack[place] & 1 else UNSEEN for place in places]
    left = unseen ^ masks.mask_of(card for card in kept if card != UNSEEN)
    spare = (card for card in spares if left >> card & 1)
    cards = iter([next(spare) if card == UNSEEN else card for card in kept])
    return seen._replace(
        down=tuple(tuple(next(cards) for _ in down) for down in seen.down),
        talon=(*seen.talon[: len(seen.talon) - seen.undrawn], *cards),
    )
