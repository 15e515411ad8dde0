"""Undoes what editors, spreadsheets and typists do to a file, and reads the cards on a line."""

import re

from ..cards import Card, parse_card
from ..errors import NotationError
from ..text import PLAIN_SIGNS, quoted
from ..wording import reading

MOST_CHARACTERS = 20_000

SEPARATORS = r"""[\s,;|"'\[\]()]"""
_CARD = r"(?:10|[A2-9TJQK])[CDHS]"
_CARDS = re.compile(_CARD)
_WHOLE_WORD = re.compile(f"(?:<?{_CARD}>?)+")


def tidy_lines(text: str) -> list[str]:
    """The lines that hold something, less comments, with plain spaces and letters."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    kept = [line for line in lines if line and not line.startswith(("#", "```"))]
    if sum(map(len, kept)) > MOST_CHARACTERS:
        raise NotationError(reading.FAR_TOO_LONG(limit=MOST_CHARACTERS))
    plain = (line.translate(PLAIN_SIGNS) for line in kept)
    return [line for line in plain if re.sub(r"""[\s,;"]""", "", line)]


def words_of(line: str) -> list[str]:
    return [word for word in re.split(SEPARATORS, line.upper()) if word]


def is_cards(word: str) -> bool:
    return _WHOLE_WORD.fullmatch(word) is not None


def cards_of(line: str) -> list[Card]:
    """The cards of a line, with or without anything between them."""
    # A space inside a card, as in "10 H", does no harm.
    if not is_cards(joined := "".join(words := words_of(line))) and words:
        stray = next(word for word in words if not is_cards(word))
        if len(stray) > len("<10H>"):
            stray = re.sub(f"^(?:<?{_CARD}>?)+", "", stray)
        raise NotationError(reading.NOT_A_CARD(text=quoted(stray)))
    return [parse_card(card.replace("10", "T")) for card in _CARDS.findall(joined)]
