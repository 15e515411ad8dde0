"""`klondike solve`: one deal, or many on every core."""

import json
import os
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from multiprocessing import Pool

from ..deals import parse_deal_number
from ..errors import NotationError
from ..game import Game
from ..solver import Solution, solve
from ..text import quoted, whole_number
from .inputs import given_rules, open_games, with_moves


def run(args: Namespace) -> None:
    if (max_states := whole_number(args.max_states)) is None:
        raise NotationError(f"--max-states must be a whole number, not {quoted(args.max_states)}.")
    games: Iterable[Game]
    if (span := re.fullmatch(r"(\d+)-(\d+)", args.deal)) and not os.path.exists(args.deal):
        first, last = map(parse_deal_number, span.groups())
        if first > last:
            raise NotationError(f"The range {quoted(args.deal)} must start with its lowest deal.")
        rules, count = given_rules(args), last + 1 - first
        games = (Game.deal(number, rules) for number in range(first, last + 1))
    elif (count := len(games := open_games(args))) == 1:
        answer = solve(with_moves(games[0], args), max_states, shortest=args.shortest)
        print(json.dumps(_data(answer)) if args.json else _text(answer))
        return
    if args.moves:
        raise NotationError("Moves can follow only a single deal.")
    _solve_all(games, count, max_states, shortest=args.shortest)


def _solve_all(games: Iterable[Game], count: int, max_states: int, *, shortest: bool) -> None:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    work = partial(_json_line, max_states=max_states, shortest=shortest)
    # Ctrl+C reaches every process, and only this one should answer it.
    with Pool(min(cores, count), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            _show_progress(f"0 of {count:,} deals")
            for done, line in enumerate(pool.imap(work, games), 1):
                _show_progress("")
                print(line, end="", flush=True)
                _show_progress(f"{done:,} of {count:,} deals")
        finally:
            _show_progress("")


def _json_line(game: Game, max_states: int, *, shortest: bool) -> str:
    answer = solve(game, max_states, shortest=shortest)
    return json.dumps({"deal": game.number, "deck": str(game.deck), **_data(answer)}) + "\n"


def _show_progress(words: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{words:<48}\r", end="", file=sys.stderr, flush=True)


def _data(answer: Solution) -> dict[str, object]:
    return {"verdict": answer.verdict, "states": answer.states, "line": [*map(str, answer.line)]}


def _text(answer: Solution) -> str:
    states = f"{answer.states:,} states"
    if not answer.line:
        return f"{answer.verdict} ({states})"
    return (
        f"{' '.join(map(str, answer.line))}\n{answer.verdict} ({len(answer.line)} moves, {states})"
    )
