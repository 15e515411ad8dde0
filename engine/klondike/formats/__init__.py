"""Deals as other programs and people write them. docs/formats.md describes each format."""

import re

from ..deals import Deck
from ..errors import NotationError
from ..game import Game
from ..records import MAGIC
from ..rules import Rules
from ..text import decode, quoted
from ..wording import reading
from . import pysol, shootme, solvitaire
from .one_deal import deck_in, game_in
from .splitting import RANGE, split

_RECORD_IN_JSON = re.compile(rf'"({MAGIC} \d+\\n[^"]*)"')
_KPATIENCE = re.compile(r"\s*<(\?xml|!DOCTYPE|kpat-game)")
# Enough to tell that a text holds several deals.
_MOST_PARTS_READ = 60

WRITERS = {
    "deck": lambda deck: f"{deck}\n",
    "pysol": pysol.write,
    "shootme": shootme.write,
    "solvitaire": solvitaire.write,
}


def read_deal(data: str | bytes) -> Deck:
    """Read one deal in any supported format, or raise `NotationError`."""
    text = decode(data)
    if saved := saved_game(text, with_exports=False):
        return saved.deck
    _refuse_several(text)
    return deck_in(text)


def read_game(data: str | bytes, rules: Rules | None = None) -> Game:
    """A game with its moves, from a record, a link, a deal or another program's saved game.

    The rules are used as far as the text gives none.
    """
    text = decode(data)
    if saved := saved_game(text):
        return saved
    _refuse_several(text)
    return game_in(text, rules or Rules())


def saved_game(text: str, *, with_exports: bool = True) -> Game | None:
    """From a file that a program saved whole, and which is therefore never split."""
    if _KPATIENCE.match(text):
        # It brings the XML parser, which a page that starts from a link must not wait for.
        from . import kpatience

        return kpatience.read(text)
    # In an export, the game on the table comes first.
    found = _RECORD_IN_JSON.search(text) if with_exports else None
    return Game.from_record(found[1].replace("\\n", "\n")) if found else None


def _refuse_several(text: str) -> None:
    """One deal may be given twice, as in a solver's output, but two games may not."""
    parts = [part for part in split(text) if part.kind != "words"]
    if len(parts) < 2 or _is_one_deck_in_digits(text, {part.kind for part in parts}):
        return
    first, second, *others = parts
    # A number that ends a title, with a blank line between it and the one deal.
    if first.kind == "number" and second.kind in ("deck", "board") and not others:
        lines = [line.strip() for line in text.splitlines()[: second.line]]
        if any(line[:1].isalpha() for line in lines[: first.line]) and not lines[first.line]:
            return
    decks, games, links = set(), 0, set()
    for part in parts[:_MOST_PARTS_READ]:
        try:
            decks.add(part.text if RANGE.fullmatch(part.text) else game_in(part.text, Rules()).deck)
        except NotationError:
            continue
        games += part.kind == "record"
        links |= {part.text} if part.kind == "link" else set()
    if max(len(decks), games, len(links)) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=len(parts)))


def _is_one_deck_in_digits(text: str, kinds: set[str]) -> bool:
    """ShootMe's digits, a few to a line, look like a list of deal numbers."""
    try:
        return kinds == {"number"} and bool(deck_in(text))
    except NotationError:
        return False


def write_deal(deck: Deck, format: str = "deck") -> str:
    """The deal as the text of a file: "deck", "pysol", "shootme" or "solvitaire"."""
    if format not in WRITERS:
        raise NotationError(reading.NOT_A_FORMAT(text=quoted(format), formats=", ".join(WRITERS)))
    return WRITERS[format](deck)
