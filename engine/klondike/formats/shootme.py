"""The format of ShootMe's solver: three digits for each card, in dealing order."""

import re
from itertools import dropwhile

from ..cards import ACE, KING, RANK, SUIT, card_of
from ..deals import Deck
from ..errors import NotationError
from ..text import quoted
from ..wording import reading
from .tidying import words_of

_DIGITS = 3 * 52
DEAL = r"(?<!\d)(?:(?:0_[1-9]|1_[0-3])_[1-4]_){52}".replace("_", r'[\s,;"]{0,9}')
"""A whole deal, however it is spaced or wrapped."""


def recognises(lines: list[str]) -> bool:
    return bool(_whole_deals(lines)) or sum(map(len, map(_digits_of, lines))) > _DIGITS // 2


def read(lines: list[str]) -> Deck:
    if len(whole := _whole_deals(lines)) > 1 and all(map(_digits_of, lines)):
        raise NotationError(reading.SEVERAL_DEALS(deals=len(whole)))
    rows = whole[:1] or [*dropwhile(lambda line: not _digits_of(line), lines)]
    if stray := next((line for line in rows if not _digits_of(line)), None):
        raise NotationError(reading.NOT_ALL_DIGITS(text=quoted(stray)))
    digits = "".join(map(_digits_of, rows))
    if len(digits) % 3:
        raise NotationError(reading.WRONG_DIGIT_COUNT(digits=len(digits)))
    cards = []
    for group in re.findall("...", digits):
        rank, suit = int(group[:2]), int(group[2])
        if not (ACE <= rank <= KING and 1 <= suit <= 4):
            raise NotationError(reading.NOT_CARD_DIGITS(text=quoted(group)))
        cards.append(card_of(rank, suit - 1))
    return Deck(tuple(cards))


def write(deck: Deck) -> str:
    return "".join(f"{RANK[card]:02}{SUIT[card] + 1}" for card in deck.cards) + "\n"


def _whole_deals(lines: list[str]) -> list[str]:
    """Wherever they stand, as in a command line or in MinimalKlondike's output."""
    return re.findall(rf"(?<![0-9])[0-9]{{{_DIGITS}}}(?![0-9])", " ".join(lines))


def _digits_of(line: str) -> str:
    joined = "".join(words_of(line))
    return joined if joined.isascii() and joined.isdigit() else ""
