"""Decks, and the numbered deals that give them."""

import os
from dataclasses import dataclass

from .cards import ACE, CARDS, KING, NOTATION, Card, card_of, parse_card
from .errors import NotationError
from .shuffle import Shuffler
from .text import decode, quoted, whole_number

MAX_DEAL = 10**12

_NEW_PACK = [card_of(rank, suit) for suit in range(4) for rank in range(ACE, KING + 1)]


@dataclass(frozen=True, slots=True, repr=False)
class Deck:
    """All 52 cards in dealing order. `str()` gives deck notation."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        if sorted(self.cards) != list(CARDS):
            raise NotationError(_what_is_wrong(self.cards))

    def __str__(self) -> str:
        return " ".join(NOTATION[card] for card in self.cards)

    def __repr__(self) -> str:
        return f"<Deck {self}>"


def _what_is_wrong(cards: tuple[Card, ...]) -> str:
    if not cards:
        return "The deck is empty: it needs 52 cards."
    faults = [] if len(cards) == len(CARDS) else [f"it has {len(cards):,} cards, not 52"]
    for fault, found in (
        ("doubled", [card for card in CARDS if cards.count(card) > 1]),
        ("missing", [card for card in CARDS if card not in cards]),
    ):
        if found:
            names = ", ".join(NOTATION[card] for card in found[:4])
            more = f" and {len(found) - 4} more" if len(found) > 4 else ""
            faults.append(f"{names}{more} {'is' if len(found) == 1 else 'are'} {fault}")
    return f"The deck is not a whole pack: {'; '.join(faults)}."


def parse_deck(text: str) -> Deck:
    """Read deck notation, with or without its spaces."""
    words = decode(text).split()
    if len(words) == 1:
        words = [words[0][at : at + 2] for at in range(0, len(words[0]), 2)]
    return Deck(tuple(map(parse_card, words)))


def numbered_deck(number: int) -> Deck:
    """The deck of a deal number. This mapping is frozen: players keep and share the numbers."""
    if type(number) is not int or not 1 <= number <= MAX_DEAL:
        huge = isinstance(number, int) and abs(number) > MAX_DEAL**2
        raise _bad_number("That" if huge else quoted(str(number)))
    return Deck(tuple(Shuffler(number).shuffled(_NEW_PACK)))


def parse_deal_number(text: str) -> int:
    number = whole_number(text.strip())
    if number is None or not 1 <= number <= MAX_DEAL:
        raise _bad_number(quoted(text))
    return number


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(16)) % MAX_DEAL + 1


def _bad_number(shown: str) -> NotationError:
    return NotationError(
        f"{shown} is not a deal number: use a whole number from 1 to {MAX_DEAL:,}."
    )
