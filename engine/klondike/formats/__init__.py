"""Deals as other programs and people write them. docs/formats.md describes each format."""

from ..deals import Deck
from ..errors import NotationError
from ..text import decode, quoted
from ..wording import reading
from . import diagram, plain, pysol, seeds, shootme, sigoden, solvitaire
from .tidying import tidy_lines

WRITERS = {
    "deck": lambda deck: f"{deck}\n",
    "pysol": pysol.write,
    "shootme": shootme.write,
    "solvitaire": solvitaire.write,
}


def read_deal(data: str | bytes) -> Deck:
    """Read one deal in any supported format, or raise `NotationError`."""
    lines = tidy_lines(diagram.without_replay(decode(data)))
    for reader in (pysol, sigoden, diagram, shootme, seeds, solvitaire):
        if reader.recognises(lines):
            deck: Deck = reader.read(lines)
            return deck
    return plain.read(lines)


def write_deal(deck: Deck, format: str = "deck") -> str:
    """The deal as the text of a file: "deck", "pysol", "shootme" or "solvitaire"."""
    if format not in WRITERS:
        raise NotationError(reading.NOT_A_FORMAT(text=quoted(format), formats=", ".join(WRITERS)))
    return WRITERS[format](deck)
