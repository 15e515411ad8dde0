"""KSolve's deal files. A card is written suit first, and a column top card first."""

import re

from ..cards import Card
from ..deals import Deck
from ..errors import NotationError
from ..text import quoted
from ..wording import reading
from .layout import deck_of
from .tidying import cards_of, words_of

_TALON = re.compile("(?i)(?:nalot|nolat) ?:(.*)")


def recognises(lines: list[str]) -> bool:
    return any(map(_TALON.match, lines))


def read(lines: list[str]) -> Deck:
    (at, stock), *others = [(at, it[1]) for at, it in enumerate(map(_TALON.match, lines)) if it]
    if others:
        raise NotationError(reading.SEVERAL_DEALS(deals=1 + len(others)))
    return deck_of([_cards(line)[::-1] for line in lines[at + 1 : at + 8]], _cards(stock))


def _cards(line: str) -> list[Card]:
    words = words_of(line)
    if stray := next((it for it in words if not re.fullmatch("[CDHS](10|[A2-9TJQK])", it)), None):
        raise NotationError(reading.NOT_A_CARD(text=quoted(stray.lower())))
    return cards_of(" ".join(word[1:] + word[0] for word in words))
