"""The stock and waste as the solver sees them: which cards drawing can reach."""

from typing import NamedTuple

from ..position import Position
from ..search.masks import CardSet

_MOST_CACHED = 20_000
_UNLIMITED = 1 << 20


class Talon(NamedTuple):
    cards: CardSet
    reach: CardSet
    """The cards that drawing can bring to the top of the waste."""
    free: CardSet
    """The cards that can be taken without changing which others can be reached."""
    this_pass: CardSet
    """Those that need no turn-over, where that matters."""
    last: CardSet
    """The last card, which is passed on the way to any turn-over; 0 if passes are limited."""
    order: tuple[CardSet, ...]
    waste: int
    turnovers: int
    """How many are left."""
    key: int


class Talons:
    """Makes the talons of one search, and remembers the recent ones."""

    def __init__(self, position: Position) -> None:
        self._draw = position.rules.draw
        left = position.turnovers_left
        self.are_unlimited = position.passes_suffice
        self.are_free = self.are_unlimited and self._draw == 1
        """Whether every card is always at hand."""
        order = tuple(1 << card for card in position.talon)
        turnovers = _UNLIMITED if left is None or self.are_unlimited else left
        self.start = self._talon(sum(order), order, position.waste, turnovers)
        self._cache: dict[tuple[int, int], Talon] = {}

    def without(self, talon: Talon, card: CardSet) -> Talon:
        """The talon once `card` has been drawn and played."""
        after = self._cache.get((talon.key, card))
        if after is None:
            if len(self._cache) > _MOST_CACHED:
                self._cache.clear()
            at = talon.order.index(card)
            turnovers = talon.turnovers - (not (self.are_unlimited or card & talon.this_pass))
            order = talon.order[:at] + talon.order[at + 1 :]
            after = self._talon(talon.cards ^ card, order, at, turnovers)
            self._cache[talon.key, card] = after
        return after

    def after_a_draw(self, talon: Talon) -> Talon:
        """With limited passes, and a card left in the stock."""
        waste = min(talon.waste + self._draw, len(talon.order))
        return self._talon(talon.cards, talon.order, waste, talon.turnovers)

    def _talon(
        self, cards: CardSet, order: tuple[CardSet, ...], waste: int, turnovers: int
    ) -> Talon:
        draw = self._draw
        if self.are_free:
            return Talon(cards, cards, cards, 0, 0, order, 0, turnovers, cards)
        last = order[-1] if order else 0
        aligned = waste % draw == 0 or waste == len(order)
        if aligned and self.are_unlimited:
            waste = 0
        this_pass = sum(order[waste - 1 if waste else draw - 1 :: draw]) | last
        reach = this_pass | (sum(order[draw - 1 :: draw]) if turnovers else 0)
        if self.are_unlimited:
            free, key = (last if aligned else 0), cards | waste << 52
        else:
            top = order[waste - 1] if waste and draw == 1 else 0
            free, last, key = top, 0, cards | waste << 52 | turnovers << 57
        return Talon(cards, reach, free, this_pass, last, order, waste, turnovers, key)


class UnorderedTalons(Talons):
    """For a search that counts no draws, where every card is always at hand."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.start = self.start._replace(order=())

    def without(self, talon: Talon, card: CardSet) -> Talon:
        cards = talon.cards ^ card
        return Talon(cards, cards, cards, 0, 0, (), 0, _UNLIMITED, cards)
