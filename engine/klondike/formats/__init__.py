"""Deals as other programs and people write them. docs/formats.md describes each format."""

import json
import re

from ..deals import Deck
from ..errors import NotationError
from ..game import Game
from ..rules import Rules
from ..text import decode, quoted
from ..wording import reading
from . import shootme, solvitaire, talon
from .one_deal import STATED_DRAW, deck_in, game_in, refuse_several
from .tidying import tidy_lines

WRITERS = {
    "deck": lambda deck: f"{deck}\n",
    "pysol": talon.write,
    "shootme": shootme.write,
    "solvitaire": solvitaire.write,
}


def read_deal(data: str | bytes) -> Deck:
    """Read one deal in any supported format, or raise `NotationError`."""
    if saved := saved_game(text := decode(data)):
        return saved.deck
    refuse_several(text)
    return deck_in(text)


def read_game(data: str | bytes, rules: Rules | None = None) -> Game:
    """A game with its moves, from a record, a link, a deal or another program's saved game.

    The rules are used as far as the text gives none.
    """
    if saved := saved_game(text := decode(data)):
        return saved
    refuse_several(text)
    return game_in(text, rules or Rules())


def saved_game(text: str) -> Game | None:
    """From a file that a program saved whole: KPatience's, or an export of the page."""
    if re.search("<(!DOCTYPE )?kpat", text[:200]):
        # It brings the XML parser, which a page that starts from a link must not wait for.
        from . import kpatience

        return kpatience.read(text)
    if '"klondike-backup"' not in text[:200]:
        return None
    try:
        record = json.loads(text)["game"]["record"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise NotationError(reading.DAMAGED_PART(text=quoted("game"))) from None
    return Game.from_record(str(record))


def unread_in(text: str) -> str | None:
    """A part of a deal's file that is no part of the deal, as another program's moves are not."""
    if option := re.search(r"(?<!\S)-M +\S+", text):
        return option[0]
    lines = re.sub(shootme.DEAL, r"\g<0>\n", text).splitlines()
    try:
        *before, last = (line.strip() for line in lines if tidy_lines(line))
        # A label with nothing after it says nothing.
        last = before.pop() if before and last[-1] == ":" else last
        read_deal("\n".join(before))
    except ValueError:
        return None
    return None if last[-1] == ":" or STATED_DRAW.search(last) else last


def write_deal(deck: Deck, format: str = "deck") -> str:
    """The deal as the text of a file: "deck", "pysol", "shootme" or "solvitaire"."""
    if format not in WRITERS:
        raise NotationError(reading.NOT_A_FORMAT(text=quoted(format), formats=", ".join(WRITERS)))
    return WRITERS[format](deck)
