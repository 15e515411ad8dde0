"""Decks, and the numbered deals that give them."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass

from .cards import ACE, CARDS, KING, NOTATION, SUITS, Card, card_of, parse_card
from .errors import NotationError
from .shuffle import Shuffler
from .text import decode, quoted, whole_number
from .wording import reading
from .wording.sentence import Sentence

MAX_DEAL = 10**12


def new_pack(suits: str = SUITS) -> list[Card]:
    """Ace to King of each suit in turn."""
    return [card_of(rank, SUITS.index(suit)) for suit in suits for rank in range(ACE, KING + 1)]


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


def _what_is_wrong(cards: tuple[Card, ...]) -> Sentence:
    if not cards:
        return reading.EMPTY_DECK()
    problems = [] if len(cards) == len(CARDS) else [reading.WRONG_SIZE(count=len(cards))]
    for problem, found in (
        (reading.DOUBLED, [card for card in CARDS if cards.count(card) > 1]),
        (reading.MISSING, [card for card in CARDS if card not in cards]),
    ):
        if found:
            names = [NOTATION[card] for card in found[:4]] + ["..."] * (len(found) > 4)
            problems.append(problem(cards=", ".join(names), count=len(found)))
    return reading.NOT_A_PACK(faults=problems)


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
        raise _bad_number("..." if huge else str(number))
    return Deck(tuple(Shuffler(number).shuffled(new_pack())))


def first_number_of(deck: Deck, numbers: Iterable[int]) -> int | None:
    """The first of these deal numbers that gives this deck."""
    # A shuffle settles the last card first, which rules out most numbers at little cost.
    last = new_pack().index(deck.cards[-1])
    likely = (number for number in numbers if Shuffler(number).below(len(CARDS)) == last)
    return next((number for number in likely if numbered_deck(number) == deck), None)


def packed(deck: Deck) -> str:
    """The deck as a number in hexadecimal, for a link in which nobody should read the cards."""
    left, number = new_pack(), 0
    for card in deck.cards:
        number = number * len(left) + left.index(card)
        left.remove(card)
    return f"{number:x}"


def unpacked(text: str) -> Deck:
    number, places = int(text, 16) if re.fullmatch("[0-9a-f]{1,57}", text) else -1, []
    for size in range(1, len(CARDS) + 1):
        number, place = divmod(number, size)
        places.append(place)
    if number:
        raise NotationError(reading.DAMAGED_PART(text=quoted("pack")))
    left = new_pack()
    return Deck(tuple(left.pop(place) for place in reversed(places)))


def parse_deal_number(text: str) -> int:
    """In the digits of any script, since that is what a player's keyboard may give."""
    digits = text.strip()[:100]
    if not digits.isascii():
        digits = "".join(str(int(it)) if it.isdecimal() else it for it in digits)
    number = whole_number(digits)
    if number is None or not 1 <= number <= MAX_DEAL:
        raise _bad_number(text)
    return number


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(16)) % MAX_DEAL + 1


def _bad_number(text: str) -> NotationError:
    return NotationError(reading.NOT_A_DEAL_NUMBER(text=quoted(text), limit=MAX_DEAL))
