"""Guesses at how the unseen cards lie. The hints and the review shuffle differently, on purpose."""

from collections.abc import Iterable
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


def fresh_guess(seen: Position, number: int) -> Position:
    """A guess that is new for each set of unseen cards, whichever column is which.

    The hints remember what they found under a guess, and forget the order of the columns.
    """
    unseen = masks.unseen_mask(seen)
    cards = Shuffler(unseen + (number << 52)).shuffled(masks.cards_in(unseen))
    return _dealt(seen, cards, sorted(range(len(seen.up)), key=seen.up.__getitem__))


def steady_guess(seen: Position, number: int) -> Position:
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
    cards = [next(rest) if card == UNSEEN else card for card in kept]
    return _dealt(seen, cards, range(len(seen.down)))


def _dealt(seen: Position, cards: list[Card], columns: Iterable[int]) -> Position:
    """The position with these cards face down, column by column, and the rest in the stock."""
    left, down = iter(cards), list(seen.down)
    for column in columns:
        down[column] = tuple(islice(left, len(down[column])))
    drawn = seen.talon[: len(seen.talon) - seen.undrawn]
    return seen._replace(down=tuple(down), talon=(*drawn, *left))
