"""Games from the command line's arguments, files and standard input."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from io import BufferedReader
from typing import cast

from ..deals import parse_deal_number
from ..errors import NotationError
from ..formats.games import read_game
from ..game import Game
from ..rules import parse_rules
from ..text import MAX_INPUT_BYTES, decode, quoted
from ..wording import reading

_LOOKS_LIKE_A_NUMBER = re.compile(r"[-+]?\d[\d.,_e]*")
# A line that starts with a move or a command. No line of a deal or of a record does.
_PLAY = re.compile(
    r"\s*(d|[w1-7cdhs][1-7f](:\d+)?|undo|u|hint|h|restart|quit|q)([\s,].*)?", re.IGNORECASE
)


def standard_input() -> BufferedReader:
    if sys.stdin is None:
        raise NotationError("Standard input is closed.")
    return cast(BufferedReader, sys.stdin.buffer)


def piped_lines() -> Iterator[str]:
    """Standard input in whole lines, as many at a time as have arrived."""
    stream, unfinished, size = standard_input(), b"", 0
    while arrived := stream.read1():
        if (size := size + len(arrived)) > MAX_INPUT_BYTES:
            raise NotationError(reading.OVER_THE_LIMIT())
        # Moves are ASCII, so without its zeros UTF-16 can be cut at any line.
        lines, _, unfinished = (
            (unfinished + arrived).translate(None, b"\0\xff\xfe").rpartition(b"\n")
        )
        yield decode(lines)
    yield decode(unfinished)


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`. It never reads far past the limit."""
    if name == "-":
        return decode(standard_input().read(MAX_INPUT_BYTES + 1))
    try:
        with open(name, "rb") as file:
            return decode(file.read(MAX_INPUT_BYTES + 1))
    except OSError as error:
        raise NotationError(
            f"{quoted(name)} is not a deal number, and cannot be read as a file: {error.strerror}."
        ) from None


def open_game(args: Namespace, text: str | None = None) -> Game:
    """The game that the arguments name. `text` stands in for the contents of their file."""
    rules = parse_rules(_given_rules(args))
    if args.deal is None:
        return Game.new(rules)
    if _LOOKS_LIKE_A_NUMBER.fullmatch(args.deal):
        return Game.deal(parse_deal_number(args.deal), rules)
    if text is None:
        is_link = re.search("#(deal|deck)=", args.deal) and not os.path.exists(args.deal)
        text = args.deal if is_link else read_text(args.deal)
    game, has_rules = read_game(text, rules)
    return own_rules(game, args) if has_rules else game


def own_rules(game: Game, args: Namespace) -> Game:
    """A game that came with rules, which no flag may contradict."""
    given = _given_rules(args)
    if any(getattr(parse_rules(given), name) != getattr(game.rules, name) for name in given):
        raise NotationError(f"That game has its own rules ({game.rules}): leave out the flags.")
    return game


def _given_rules(args: Namespace) -> dict[str, str]:
    return {name: value for name in ("draw", "passes", "score") if (value := getattr(args, name))}


def split_deal_from_moves(text: str) -> tuple[str, str]:
    """Split piped text into a record or a deal, and the moves and commands that follow it."""
    lines = text.splitlines()
    # The wrapped moves of a record are part of it.
    after = next((at for at, line in enumerate(lines) if line.strip() == "end"), 0)
    plays = (at for at, line in enumerate(lines) if at >= after and _PLAY.fullmatch(line))
    start = next(plays, len(lines))
    return "\n".join(lines[:start]), "\n".join(lines[start:])
