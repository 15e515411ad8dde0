"""The format of ShootMe's solver: three digits for each card, in dealing order."""

import re

from ..cards import ACE, KING, RANK, SUIT, card_of
from ..deals import Deck
from ..errors import NotationError
from ..text import quoted
from ..wording import reading
from .tidying import words_of

_DIGITS = 3 * 52


def recognises(lines: list[str]) -> bool:
    return bool(_whole_deals(lines)) or sum(map(len, map(_digits_of, lines))) > _DIGITS // 2


def read(lines: list[str]) -> Deck:
    if len(set(whole := _whole_deals(lines))) == 1 and not all(map(_digits_of, lines)):
        lines = whole[:1]
    elif len(whole) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=len(whole)))
    start = next(at for at, line in enumerate(lines) if _digits_of(line))
    if stray := next((line for line in lines[start:] if not _digits_of(line)), None):
        raise NotationError(reading.NOT_ALL_DIGITS(text=quoted(stray)))
    rows = [_digits_of(line) for line in lines[start:]]
    whole = [row for row in rows if len(row) == _DIGITS]
    if len(whole) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=len(whole)))
    # Digits above a whole deal are its title.
    digits = rows[-1] if len(rows[-1]) == _DIGITS else "".join(rows)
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
