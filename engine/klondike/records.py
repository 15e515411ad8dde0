"""The text of a whole game, as a record or as the fragment of a link. See docs/formats.md."""

import re
from typing import NamedTuple

from .deals import Deck, numbered_deck, packed, parse_deal_number, parse_deck, unpacked
from .errors import NewerFormatError, NotationError
from .moves import split_moves
from .rules import Rules, parse_rules
from .text import MAX_MOVES, decode, quoted, whole_number
from .wording import reading

VERSION = 1
MAGIC = "klondike-record"
_REQUIRED = ("draw", "passes", "deck", "moves")
_FIELDS = ("deal", "score", *_REQUIRED)
_LINK_FIELDS = (*_FIELDS, "pack", "beat")
# What a sentence leaves at the end of a link. The address bar escapes what is not ASCII.
_PUNCTUATION = re.compile(r"""(?:[.,;:!?)\]}'"*]|[^\w\0-\x7f]|%[89A-F][0-9A-F]){1,20}\Z""")
_TRACKING = re.compile(r"(?:utm_\w+|[a-z]+clid)=")


class GameText(NamedTuple):
    """A game as it was read, before its moves are played."""

    rules: Rules
    deck: Deck
    number: int | None
    moves: list[str]
    beat: int | None = None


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


def write_link(
    rules: Rules,
    deck: Deck,
    number: int | None,
    moves: list[str],
    beat: int | None = None,
    *,
    hides_cards: bool = False,
) -> str:
    """With moves to `beat` it is a challenge."""
    fields = {
        "deal": number,
        "deck": None if number or hides_cards else str(deck).replace(" ", ""),
        "pack": packed(deck) if hides_cards and not number else None,
        "draw": rules.draw if rules.draw != 1 else None,
        "passes": rules.passes,
        "score": rules.score,
        "moves": ",".join(moves),
        "beat": beat,
    }
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items() if value)


def read_record(data: str | bytes) -> GameText:
    pairs = _lines_of_record(decode(data))
    if not pairs:
        raise NotationError(reading.NOT_A_RECORD(text=quoted(MAGIC)))
    version = whole_number(pairs[0][1])
    if not version:
        raise NotationError(reading.BAD_VERSION(text=quoted(pairs[0][1])))
    if version > VERSION:
        raise NewerFormatError(reading.NEWER_RECORD(version=version))
    if pairs[-1][0] != "end":
        raise NotationError(reading.CUT_SHORT())
    fields = _collect(pairs[1:-1], _FIELDS)
    for name in _REQUIRED:
        if name not in fields:
            raise NotationError(reading.MISSING_LINE(text=quoted(name)))
    return _game_text(fields)


def _lines_of_record(text: str) -> list[tuple[str, str]]:
    """Each line's name and value. An email may have quoted and wrapped them, and added its own."""
    lines = [words for line in text.splitlines() if (words := line.lstrip("> ").split())]
    starts = [at for at, words in enumerate(lines) if words[0] == MAGIC]
    if len(starts) > 1:
        raise NotationError(reading.SEVERAL_DEALS(deals=len(starts)))
    named: list[list[str]] = []
    for words in lines[starts[0] :] if starts else []:
        if named and named[-1][0] in ("deck", "moves") and words[0] not in (*_FIELDS, "end"):
            named[-1] += words
        else:
            named.append(words)
        if words[0] == "end":
            break
    return [(name, " ".join(value)) for name, *value in named]


def read_link(fragment: str) -> GameText:
    """Read what follows the # of a link."""
    unescaped = re.sub("%([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), decode(fragment))
    parts = re.split("[&?]", _PUNCTUATION.sub("", unescaped.removeprefix("#")))
    ours = (part for part in parts if part and not _TRACKING.match(part))
    fields = _collect([part.partition("=")[::2] for part in ours], _LINK_FIELDS)
    if "pack" in fields:
        fields["deck"] = str(unpacked(fields["pack"]))
    if "deal" not in fields and "deck" not in fields:
        raise NotationError(reading.NO_DEAL_IN_LINK())
    beat = whole_number(fields.get("beat", ""))
    if "beat" in fields and not 0 < (beat or 0) <= MAX_MOVES:
        raise NotationError(reading.BAD_TARGET(text=quoted(fields["beat"]), limit=MAX_MOVES))
    return _game_text(fields)._replace(beat=beat)


def _collect(pairs: list[tuple[str, str]], names: tuple[str, ...]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for name, value in pairs:
        if name not in names:
            raise NotationError(reading.UNKNOWN_PART(text=quoted(name)))
        if name in fields:
            raise NotationError(reading.GIVEN_TWICE(text=quoted(name)))
        fields[name] = value.strip()
    return fields


def _game_text(fields: dict[str, str]) -> GameText:
    moves = split_moves(fields.get("moves", ""))
    if "deal" not in fields:
        return GameText(parse_rules(fields), parse_deck(fields["deck"]), None, moves)
    number = parse_deal_number(fields["deal"])
    deck = numbered_deck(number)
    if "deck" in fields and parse_deck(fields["deck"]) != deck:
        raise NotationError(reading.WRONG_DECK(deal=str(number)))
    return GameText(parse_rules(fields), deck, number, moves)
