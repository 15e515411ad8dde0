"""The `klondike` command."""

import argparse
import errno
import io
import json
import os
import sys
from concurrent.futures import BrokenExecutor
from typing import NoReturn, TextIO

from ..errors import IllegalMoveError, NotationError
from ..formats import WRITERS, write_deal
from ..game import Game
from ..moves import split_moves
from ..table import Table
from . import hinting, solving
from .inputs import (
    check_flags,
    given_rules,
    open_game,
    open_table,
    piped_lines,
    read_text,
    split_deal_from_moves,
    standard_input,
    text_of,
    with_moves,
)
from .play import play_piped, play_typed, show, typed_words
from .real_cards import RealCards
from .reviewing import print_review
from .saving import SaveFile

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
            args = _parser().parse_args(argv)
            args.run(args)
        finally:
            sys.stdout.flush()
    except (IllegalMoveError, NotationError) as error:
        _complain(str(error))
        return BAD_INPUT
    except BrokenExecutor:
        _complain("A worker died, perhaps for lack of memory. Only the deals above are solved.")
        return 1
    except OSError as error:
        _abandon(sys.stdout)
        # On Windows, a closed pipe can give EINVAL.
        if not (
            isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL)
        ):
            _complain(f"A standard stream failed: {error.strerror}.")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _complain(message: str) -> None:
    try:
        if sys.stderr:
            print(f"klondike: {message}", file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO | None) -> None:
    """Without this, Python's last flush would complain of a stream that has failed."""
    if stream:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _play(args: argparse.Namespace) -> None:
    file = SaveFile(args.save) if args.save else None
    if args.cards and args.deal is not None:
        raise NotationError("--cards asks for a fresh deal, so leave out the other one.")
    is_resumed = bool(file and file.has_contents and args.deal is None and not args.cards)
    text, script = None, None
    if args.deal == "-":
        text, script = split_deal_from_moves(read_text("-"))
    elif args.deal is not None or is_resumed:
        text = read_text(args.save) if is_resumed else text_of(args.deal)
    table = open_table(args, text) if text else None
    if table or args.cards:
        _play_on_a_table(args, table, script, file, is_resumed=is_resumed)
        return
    if is_resumed:
        game = Game.from_record(text or "")
        check_flags(game.rules, args)
    else:
        game = open_game(args, text)
        _make_room(file, game, args)

    def save() -> None:
        if file:
            file.write(game)

    # Saving first reports a path that cannot be written before there is a game to lose.
    save()
    if script is None and standard_input().isatty():
        play_typed(game, save, as_json=args.json)
    else:
        play_piped(game, piped_lines() if script is None else [script], save, as_json=args.json)


def _play_on_a_table(
    args: argparse.Namespace,
    table: Table | None,
    script: str | None,
    file: SaveFile | None,
    *,
    is_resumed: bool,
) -> None:
    is_typed = script is None and standard_input().isatty()
    lines = piped_lines() if script is None else [script]
    words = typed_words() if is_typed else (word for it in lines for word in split_moves(it))
    cards = RealCards(words, is_typed=is_typed, as_json=args.json)
    table = table or cards.fresh_deal(given_rules(args))
    if not is_resumed:
        _make_room(file, table, args)
    cards.play(table, file.write if file else lambda _: None)


def _make_room(file: SaveFile | None, game: Game | Table, args: argparse.Namespace) -> None:
    if file and (backup := file.keep_other_game(game)):
        _complain(f"What {args.save} held is kept in {backup.name}.")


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


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise NotationError(f"{' '.join(message.split())} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="klondike", description="Klondike solitaire.")
    commands = parser.add_subparsers(required=True, metavar="command")
    for name, run, summary in (
        ("play", _play, "play a game or a typed table, by hand or from a pipe"),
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
