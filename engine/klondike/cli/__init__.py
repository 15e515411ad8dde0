"""The `klondike` command."""

import argparse
import io
import json
import os
import sys
from pathlib import Path
from typing import NoReturn

from ..errors import IllegalMoveError, NotationError
from ..formats import WRITERS, write_deal
from ..game import Game, replay
from ..moves import split_moves
from ..records import GameText
from ..solver import solve
from ..text import quoted, whole_number
from .inputs import open_game, read_text, split_deal_from_moves
from .play import play_piped, play_typed, show

BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parser().parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except (IllegalMoveError, NotationError) as error:
        print(f"klondike: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has gone; without this, Python's last flush would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _play(args: argparse.Namespace) -> None:
    deal, script = split_deal_from_moves(read_text("-")) if args.deal == "-" else (None, None)
    game = open_game(args, deal)
    # Saving first reports a path that cannot be written before there is a game to lose.
    _save(game, args.save)
    try:
        if script is None and sys.stdin.isatty():
            play_typed(game, as_json=args.json)
        else:
            play_piped(game, read_text("-") if script is None else script, as_json=args.json)
    finally:
        _save(game, args.save)


def _save(game: Game, path: str | None) -> None:
    if path is None:
        return
    try:
        Path(path).write_text(game.record(), encoding="utf-8")
    except OSError as error:
        raise NotationError(f"The record cannot be saved: {error.strerror}.") from None


def _deal(args: argparse.Namespace) -> None:
    game = open_game(args)
    if args.json:
        print(json.dumps({"deal": game.number, "deck": str(game.deck)}))
    else:
        print(write_deal(game.deck, args.format), end="")


def _after_moves(args: argparse.Namespace) -> Game:
    game = open_game(args)
    moves = [*map(str, game.moves), *split_moves(" ".join(args.moves))]
    return replay(GameText(game.rules, game.deck, game.number, moves))


def _replay(args: argparse.Namespace) -> None:
    show(_after_moves(args), as_json=args.json)


def _solve(args: argparse.Namespace) -> None:
    if (max_states := whole_number(args.max_states)) is None:
        raise NotationError(f"--max-states must be a whole number, not {quoted(args.max_states)}.")
    answer = solve(_after_moves(args), max_states)
    line = [str(move) for move in answer.line]
    if args.json:
        print(json.dumps({"verdict": answer.verdict, "states": answer.states, "line": line}))
        return
    if line:
        print(*line)
    print(f"{answer.verdict} ({f'{len(line)} moves, ' if line else ''}{answer.states:,} states)")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise NotationError(f"{' '.join(message.split())} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="klondike", description="Klondike solitaire.")
    commands = parser.add_subparsers(required=True, metavar="command")
    for name, run, summary in (
        ("play", _play, "play a game, typed or from a pipe"),
        ("deal", _deal, "print the deck of a deal"),
        ("solve", _solve, "find a win, or prove that there is none, with every card known"),
        ("replay", _replay, "play out a record, or moves on a deal, and show the result"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        command.add_argument(
            "deal",
            nargs=None if name in ("solve", "replay") else "?",
            help="a deal number, a file with a deal or a record, or - for standard input",
        )
        command.add_argument("--draw", metavar="1|3", help="cards turned by a draw (default 1)")
        command.add_argument("--passes", metavar="N", help="passes through the stock (unlimited)")
        command.add_argument("--score", metavar="standard|vegas", help="keep a score (none)")
        command.add_argument("--json", action="store_true", help="print JSON, for scripts")
    commands.choices["deal"].add_argument("--format", choices=WRITERS, default="deck")
    commands.choices["play"].add_argument("--save", metavar="FILE", help="write the record here")
    for name in ("solve", "replay"):
        commands.choices[name].add_argument("moves", nargs="*", default=[], help="further moves")
    commands.choices["solve"].add_argument("--max-states", metavar="N", default="100000")
    return parser
