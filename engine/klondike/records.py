"""The text of a whole game, as a record or as the fragment of a link. See docs/formats.md."""

from typing import NamedTuple

from .deals import Deck, numbered_deck, parse_deal_number, parse_deck
from .errors import NotationError
from .moves import split_moves
from .rules import Rules, parse_rules
from .text import decode, quoted, whole_number

VERSION = 1
MAGIC = "klondike-record"
_REQUIRED = ("draw", "passes", "deck", "moves")
_FIELDS = ("deal", "score", *_REQUIRED)


class NewerFormatError(NotationError):
    """Data that a later release wrote."""


class GameText(NamedTuple):
    """A game as it was read, before its moves are played."""

    rules: Rules
    deck: Deck
    number: int | None
    moves: list[str]


def write_record(rules: Rules, deck: Deck, number: int | None, moves: str) -> str:
    lines = [
        f"{MAGIC} {VERSION}",
        f"draw {rules.draw}",
        f"passes {rules.passes or 'unlimited'}",
        *([f"score {rules.score}"] if rules.score else []),
        *([f"deal {number}"] if number else []),
        f"deck {deck}",
        f"moves{moves}",
        "end",
    ]
    return "\n".join(lines) + "\n"


def write_link(rules: Rules, deck: Deck, number: int | None, moves: list[str]) -> str:
    fields = {
        "deal": number,
        "deck": None if number else str(deck).replace(" ", ""),
        "draw": rules.draw if rules.draw != 1 else None,
        "passes": rules.passes,
        "score": rules.score,
        "moves": ",".join(moves),
    }
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items() if value)


def read_record(data: str | bytes) -> GameText:
    lines = (line.split() for line in decode(data).splitlines())
    pairs = [(words[0], " ".join(words[1:])) for words in lines if words]
    if not pairs or pairs[0][0] != MAGIC:
        raise NotationError(f"This is not a game record: it does not start with '{MAGIC}'.")
    version = whole_number(pairs[0][1])
    if not version:
        raise NotationError(f"The record's version {quoted(pairs[0][1])} is not a number.")
    if version > VERSION:
        raise NewerFormatError(f"The record has format {version}, from a newer release.")
    if pairs[-1][0] != "end":
        raise NotationError("The record is cut short: its last line is not 'end'.")
    fields = _collect("record", pairs[1:-1])
    for name in _REQUIRED:
        if name not in fields:
            raise NotationError(f"The record has no '{name}' line.")
    return _game_text("record", fields)


def read_link(fragment: str) -> GameText:
    """Read what follows the # of a link, with its percent escapes already undone."""
    parts = decode(fragment).removeprefix("#").split("&")
    fields = _collect("link", [part.partition("=")[::2] for part in parts if part])
    if "deal" not in fields and "deck" not in fields:
        raise NotationError("The link names no deal and no deck.")
    return _game_text("link", fields)


def _collect(kind: str, pairs: list[tuple[str, str]]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, value in pairs:
        if name not in _FIELDS:
            raise NotationError(f"The {kind} has an unknown part, {quoted(name)}.")
        if name in fields:
            raise NotationError(f"The {kind} gives '{name}' twice.")
        fields[name] = value.strip()
    return fields


def _game_text(kind: str, fields: dict[str, str]) -> GameText:
    moves = split_moves(fields.get("moves", ""))
    if "deal" not in fields:
        return GameText(parse_rules(fields), parse_deck(fields["deck"]), None, moves)
    number = parse_deal_number(fields["deal"])
    deck = numbered_deck(number)
    if "deck" in fields and parse_deck(fields["deck"]) != deck:
        raise NotationError(f"The {kind}'s deck is not that of deal {number}.")
    return GameText(parse_rules(fields), deck, number, moves)
