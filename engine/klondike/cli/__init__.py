"""The `klondike` command."""

import argparse
import errno
import io
import json
import os
import sys
from concurrent.futures import BrokenExecutor
from typing import NoReturn

from ..errors import IllegalMoveError, NotationError
from ..formats import WRITERS, write_deal
from . import hinting, play, solving
from .board import show
from .complaints import abandon, complain
from .inputs import open_game, with_moves
from .reviewing import print_review

BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # On Windows, a file or a pipe would otherwise get an encoding with no suit signs.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, "It is closed")
        try:
            args = _arguments(argv)
            args.run(args)
        finally:
            sys.stdout.flush()
    except (IllegalMoveError, NotationError) as error:
        complain(str(error))
        return BAD_INPUT
    except BrokenExecutor:
        complain("A worker died, perhaps for lack of memory. Only the deals above are solved.")
        return 1
    except OSError as error:
        abandon(sys.stdout)
        # On Windows, a closed pipe can give EINVAL.
        if not (
            isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL)
        ):
            complain(f"A standard stream failed: {error.strerror}.")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _deal(args: argparse.Namespace) -> None:
    game = open_game(args)
    if args.json:
        print(json.dumps({"deal": game.number, "deck": str(game.deck)}))
    else:
        print(write_deal(game.deck, args.format), end="")


def _replay(args: argparse.Namespace) -> None:
    show(with_moves(open_game(args), args), as_json=args.json)


def _review(args: argparse.Namespace) -> None:
    print_review(with_moves(open_game(args), args), as_json=args.json)


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = _parser()
    # Before Python 3.13.1, argparse leaves over the moves that follow an option.
    args, rest = parser.parse_known_args(argv)
    if rest and ("moves" not in args or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    args.moves = [*getattr(args, "moves", []), *rest]
    return args


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise NotationError(f"{' '.join(message.split())} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="klondike", description="Klondike solitaire.")
    commands = parser.add_subparsers(required=True, dest="command", metavar="command")
    for name, run, summary in (
        ("play", play.run, "play a game or a typed table, by hand or from a pipe"),
        ("deal", _deal, "print the deck of a deal"),
        ("hint", hinting.run, "give a hint and the chance, for a game or a typed table"),
        ("solve", solving.run, "find a win, or prove that there is none, with every card known"),
        ("replay", _replay, "play out a record, or moves on a deal, and show the result"),
        ("review", _review, "find a game's mistakes and slips, and the move that lost it"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        command.add_argument(
            "deal",
            nargs="?" if name in ("play", "deal") else None,
            help="a deal number, a link, a file with a deal or a game, or - for standard input",
        )
        command.add_argument("--draw", metavar="1|3", help="cards turned by a draw (default 1)")
        command.add_argument("--passes", metavar="N", help="passes through the stock (unlimited)")
        command.add_argument("--score", metavar="standard|vegas", help="keep a score (none)")
        command.add_argument("--json", action="store_true", help="print JSON, for scripts")
    commands.choices["deal"].add_argument("--format", choices=WRITERS, default="deck")
    commands.choices["play"].add_argument(
        "--save", metavar="FILE", help="save after each move; with no deal, resume this file"
    )
    commands.choices["play"].add_argument(
        "--cards", action="store_true", help="advise on real cards, asking for each that appears"
    )
    for name in ("hint", "solve", "replay", "review"):
        commands.choices[name].add_argument("moves", nargs="*", default=[], help="further moves")
    solver = commands.choices["solve"]
    solver.epilog = "A range such as 1-1000, or a file of many deals, gives a JSON line for each."
    solver.add_argument("--max-states", metavar="N", default="100000", help="for each deal")
    solver.add_argument("--shortest", action="store_true", help="spend them on a shorter line")
    return parser
