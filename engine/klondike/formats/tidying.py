"""Undoes what editors, spreadsheets and typists do to a file, and reads the cards on a line."""

import re

from ..cards import Card, parse_card
from ..errors import NotationError
from ..text import CARD, PLAIN_SIGNS, quoted
from ..wording import reading

MOST_CHARACTERS = 20_000
# So many cards are meant as a whole deck.
NEARLY_A_DECK = 40

_CARDS = re.compile(CARD)
_EITHER_ORDER = re.compile(f"{CARD}|[CDHS](?:10|[A2-9TJQK])")
_WHOLE_WORD = re.compile(f"(?:<?{CARD}>?)+")


def without_echo(text: str) -> str:
    """Less the boards that repeat a deal: ShootMe's after each move, and MinimalKlondike's."""
    text = re.split(r"Took .{1,80}\s{1,9}-{40}", text, maxsplit=1)[0]
    board = rf"G +H +I +J +K +L(?:\s+\+?{CARD}){{52}}"
    return re.sub(board, lambda found: "\n" * found[0].count("\n"), text)


def tidy_lines(text: str) -> list[str]:
    """The lines that hold something, less comments, with plain spaces and letters."""
    lines = (" ".join(line.split()) for line in text.translate(PLAIN_SIGNS).splitlines())
    kept = [line for line in lines if line.strip(' ,;"') and not line.startswith(("#", "```"))]
    if sum(map(len, kept)) > MOST_CHARACTERS:
        raise NotationError(reading.FAR_TOO_LONG(limit=MOST_CHARACTERS))
    return kept


def words_of(line: str) -> list[str]:
    return [word for word in re.split(r"""[\s,;|"'\[\]()]""", line.upper()) if word]


def is_cards(word: str) -> bool:
    return _WHOLE_WORD.fullmatch(word) is not None


def cards_on(line: str) -> int:
    """How many cards a line holds after any label, if it is mostly cards. It may be mistyped."""
    cards_part = line if "{" in line else line.rpartition(":")[2]
    words = re.findall("[A-Z0-9]+", cards_part.translate(PLAIN_SIGNS).upper())
    cards = _EITHER_ORDER.findall(" ".join(words))
    is_mostly_cards = 3 * len("".join(cards)) > 2 * len("".join(words))
    return len(cards) if is_mostly_cards or "{" in line else 0


def cards_of(line: str) -> list[Card]:
    """The cards of a line, with or without anything between them."""
    # A space inside a card, as in "10 H", does no harm.
    if not is_cards(joined := "".join(words := words_of(line))) and words:
        stray = next(word for word in words if not is_cards(word))
        if len(stray) > len("<10H>"):
            stray = re.sub(f"^(?:<?{CARD}>?)+", "", stray)
        raise NotationError(reading.NOT_A_CARD(text=quoted(stray)))
    return [parse_card(card.replace("10", "T")) for card in _CARDS.findall(joined)]
