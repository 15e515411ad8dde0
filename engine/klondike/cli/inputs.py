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
from ..formats import diagram, read_game, unread_in
from ..formats.one_deal import LINK
from ..formats.tidying import tidy_lines, without_echo
from ..game import Game, game_from_text
from ..moves import split_moves
from ..records import GameText
from ..rules import Rules, parse_rules
from ..table import Table
from ..table.notation import has_columns, read_table
from ..text import MAX_INPUT_BYTES, decode, quoted
from ..wording import reading
from .complaints import complain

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
    data, done = b"", 0
    while arrived := standard_input().read1():
        data += arrived
        lines = decode(data).rpartition("\n")[0]
        yield lines[done:]
        done = len(lines)
    yield decode(data)[done:]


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


def text_of(argument: str) -> str:
    """A number or a link stands for itself; anything else names a file."""
    if _LOOKS_LIKE_A_NUMBER.fullmatch(argument):
        # Only other programs' deals have so many digits.
        return argument if len(argument) >= 60 else str(parse_deal_number(argument))
    is_link = LINK.search(argument) or "greenfelt.net/" in argument
    return argument if is_link and not os.path.exists(argument) else read_text(argument)


def open_game(args: Namespace, text: str | None = None) -> Game:
    """The game that the arguments name. `text` stands in for the contents of their file."""
    rules = given_rules(args)
    if args.deal is None:
        return Game.new(rules)
    text = text_of(args.deal) if text is None else text
    game = read_game(text, rules)
    check_flags(game.rules, args)
    tell_unread(game, text, args)
    return game


def tell_unread(game: Game, text: str, args: Namespace) -> None:
    if not game.moves and (unread := unread_in(text)):
        said = reading.ONLY_THE_DEAL(text=quoted(unread))
        if args.command == "review" and not args.moves:
            raise NotationError(f"{said} Give moves such as D W3 4F after the file's name.")
        complain(said)


def open_table(args: Namespace, text: str) -> Table | None:
    """None if the text is no typed table, though it may be a deal whose lines are numbered."""
    if not has_columns(text):
        return None
    try:
        table = Table(read_table(text, rule_flags(args)))
    except NotationError:
        if _is_a_deal(text):
            return None
        raise
    check_flags(table.rules, args)
    return table


def _is_a_deal(text: str) -> bool:
    try:
        return bool(read_game(text))
    except NotationError:
        return diagram.recognises(tidy_lines(without_echo(text)))


def with_moves(game: Game, args: Namespace) -> Game:
    moves = [*map(str, game.moves), *map(typed_move, split_moves(" ".join(args.moves)))]
    return game_from_text(GameText(game.rules, game.deck, game.number, moves))


def typed_move(word: str) -> str:
    """A move in either case, as notation has it."""
    return "D" if word in ("d", "D") else word.lower().replace("w", "W").replace("f", "F")


def check_flags(rules: Rules, args: Namespace) -> None:
    """No flag may contradict the rules that came with a game."""
    if any(getattr(given_rules(args), name) != getattr(rules, name) for name in rule_flags(args)):
        raise NotationError(f"That game has its own rules ({rules}): leave out the flags.")


def given_rules(args: Namespace) -> Rules:
    return parse_rules(rule_flags(args))


def rule_flags(args: Namespace) -> dict[str, str]:
    return {name: value for name in ("draw", "passes", "score") if (value := getattr(args, name))}


def split_deal_from_moves(text: str) -> tuple[str, str]:
    """Split piped text into a record or a deal, and the moves and commands that follow it."""
    lines = text.splitlines()
    # The wrapped moves of a record are part of it.
    after = next((at for at, line in enumerate(lines) if line.strip() == "end"), 0)
    plays = (at for at, line in enumerate(lines) if at >= after and _PLAY.fullmatch(line))
    start = next(plays, len(lines))
    return "\n".join(lines[:start]), "\n".join(lines[start:])
