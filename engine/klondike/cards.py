"""Cards, as the numbers 0 to 51.

Cards are numbered by rank, four to a rank, with twins (same rank and colour) side by side and
the leading colour alternating from rank to rank. So a card's twin is `card ^ 1`, and the two
cards that it can lie on are four places up: a set of cards as a bit mask needs only shifts.
"""

from typing import TypeAlias

from .errors import NotationError
from .text import quoted
from .wording import reading
from .wording.sentence import CardName

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
CARDS = range(52)
KINGS = CARDS[-4:]

_SUIT_ORDER = "CSDH" + "DHCS"

RANK = tuple(card // 4 + 1 for card in CARDS)
SUIT = tuple(SUITS.index(_SUIT_ORDER[card % 8]) for card in CARDS)
NOTATION = tuple(RANKS[RANK[card] - 1] + SUITS[SUIT[card]] for card in CARDS)

_BY_NOTATION = {text: card for card, text in enumerate(NOTATION)}
_BY_RANK_AND_SUIT = {(RANK[card], SUIT[card]): card for card in CARDS}


def card_of(rank: int, suit: int) -> Card:
    return _BY_RANK_AND_SUIT[rank, suit]


def parse_card(text: str) -> Card:
    if text not in _BY_NOTATION:
        raise NotationError(reading.NOT_CARD_NOTATION(text=quoted(text), ranks=RANKS, suits=SUITS))
    return _BY_NOTATION[text]


def is_red(card: Card) -> bool:
    return SUITS[SUIT[card]] in "DH"


def fits_on(card: Card, below: Card) -> bool:
    """Whether `card` is one rank lower than `below`, in the other colour."""
    return (card + 4) >> 1 == below >> 1


def cards_that_fit(below: Card) -> range:
    """The twins that can lie on a card; none on an Ace."""
    return CARDS[max(0, (below & ~1) - 4) : max(0, (below & ~1) - 2)]


def places_for(card: Card) -> tuple[Card, Card]:
    """The twins on which a card below a King can lie."""
    return (card + 4) & ~1, (card + 4) | 1


def named(card: Card) -> CardName:
    """The card, for a blank in a sentence."""
    return CardName(NOTATION[card])
