"""Games from the command line's arguments, files and standard input."""

import re
import sys
from argparse import Namespace

from ..deals import parse_deal_number
from ..errors import NotationError
from ..formats import read_deal
from ..game import Game
from ..records import MAGIC
from ..rules import parse_rules
from ..text import MAX_INPUT_BYTES, decode, quoted

_LOOKS_LIKE_A_NUMBER = re.compile(r"[-+]?\d[\d.,_e]*")
# A line that starts with a move or a command. No line of a deal or of a record does.
_PLAY = re.compile(
    r"\s*(d|[w1-7cdhs][1-7f](:\d+)?|undo|u|hint|h|restart|quit|q)([\s,].*)?", re.IGNORECASE
)


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`. It never reads far past the limit."""
    if name == "-":
        return decode(sys.stdin.buffer.read(MAX_INPUT_BYTES + 1))
    try:
        with open(name, "rb") as file:
            return decode(file.read(MAX_INPUT_BYTES + 1))
    except OSError as error:
        raise NotationError(
            f"{quoted(name)} is not a deal number, and cannot be read as a file: {error.strerror}."
        ) from None


def open_game(args: Namespace, text: str | None = None) -> Game:
    """The game that the arguments name. `text` stands in for the contents of their file."""
    given = {name: value for name in ("draw", "passes", "score") if (value := getattr(args, name))}
    rules = parse_rules(given)
    if args.deal is None:
        return Game.new(rules)
    if _LOOKS_LIKE_A_NUMBER.fullmatch(args.deal):
        return Game.deal(parse_deal_number(args.deal), rules)
    text = read_text(args.deal) if text is None else text
    if not text.lstrip().startswith(MAGIC):
        return Game.from_deck(read_deal(text), rules)
    game = Game.from_record(text)
    if any(getattr(rules, name) != getattr(game.rules, name) for name in given):
        raise NotationError(f"The record has its own rules ({game.rules}): leave out the flags.")
    return game


def split_deal_from_moves(text: str) -> tuple[str, str]:
    """Split piped text into a record or a deal, and the moves and commands that follow it."""
    lines = text.splitlines()
    start = next((at for at, line in enumerate(lines) if _PLAY.fullmatch(line)), len(lines))
    return "\n".join(lines[:start]), "\n".join(lines[start:])
