"""Sets of cards as bit masks, and a model of the columns that forgets which twin a run lies on.

A run can hop between twins at will, so all that matters is which cards are face up and which
of those are *anchors*: cards that lie on a face-down card, or non-Kings on the bare table.
The model is lonelybot's; docs/architecture.md explains it.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..cards import CARDS, KING, RANK, SUIT, Card
from ..position import Position

CardSet: TypeAlias = int
"""Bit n stands for card n. docs/solver.md has a diagram."""

ALL = (1 << 52) - 1
ACES = 0b1111
KINGS = ACES << 48
FIRST_TWINS = ALL // 0b11
_LEADING_COLOUR = ALL // 0b1111 * 0b11
_OTHER_COLOUR = _LEADING_COLOUR << 2

_LOWEST = [
    [sum(1 << c for c in CARDS if SUIT[c] == suit and RANK[c] <= height) for height in range(14)]
    for suit in range(4)
]
SUITS = [suit[KING] for suit in _LOWEST]
COLOURS = [(SUITS[0], SUITS[3]), (SUITS[1], SUITS[2])]
"""The two suits of each colour."""


def mask_of(cards: Iterable[Card]) -> CardSet:
    return sum(1 << card for card in cards)


def cards_in(mask: CardSet) -> Iterator[Card]:
    """The cards of a mask, lowest rank first."""
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def pairs_of(cards: CardSet) -> CardSet:
    """The cards, with their twins."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11


def home_mask(position: Position) -> CardSet:
    return sum(_LOWEST[suit][height] for suit, height in enumerate(position.home))


def face_up_mask(position: Position) -> CardSet:
    return sum(map(mask_of, position.up))


def unseen_mask(seen: Position) -> CardSet:
    drawn = mask_of(seen.talon[: len(seen.talon) - seen.undrawn])
    return ALL ^ drawn ^ face_up_mask(seen) ^ home_mask(seen)


def anchor_mask(position: Position) -> CardSet:
    return mask_of(
        run[0]
        for run, down in zip(position.up, position.down, strict=True)
        if run and (down or RANK[run[0]] != KING)
    )


def next_for_home(home: CardSet) -> CardSet:
    """The cards that the foundations need."""
    return ((home & _LEADING_COLOUR) << 6 | (home & _OTHER_COLOUR) << 2 | ACES) & ALL & ~home


def safe_cards(home: CardSet) -> CardSet:
    """The cards whose going home can never cost the game. docs/solver.md has the argument."""
    lows = [min((home & suit).bit_count() for suit in colour) for colour in COLOURS]
    return sum(
        sum(colour) & (1 << 4 * min(other + 2, own + 3)) - 1
        for colour, own, other in zip(COLOURS, lows, reversed(lows), strict=True)
    )


def tops_of(home: CardSet) -> CardSet:
    """The top cards of the foundations."""
    return home & ~((home & _LEADING_COLOUR) >> 2 | (home & _OTHER_COLOUR) >> 6)


def open_cards(up: CardSet, anchors: CardSet) -> CardSet:
    """Both twins of every pair whose face-up cards outnumber the cards lying on them."""
    covers = (up ^ anchors) << 4
    odd = up ^ covers
    return ((odd ^ odd >> 1 | ~(covers | covers >> 1)) & (up | up >> 1) & FIRST_TWINS) * 0b11


def placeable(up: CardSet, anchors: CardSet, opened: CardSet) -> CardSet:
    """The cards for which some column has room."""
    has_empty_column = (anchors | up & KINGS).bit_count() < 7
    return opened >> 4 | (KINGS if has_empty_column else 0)
