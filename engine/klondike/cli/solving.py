"""`klondike solve`: one deal, or many on every core."""

import json
import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from functools import partial
from itertools import islice

from ..errors import NotationError
from ..game import Game
from ..solver import Solution, solve
from ..text import quoted, whole_number
from .inputs import check_flags, given_rules, tell_unread, text_of, with_moves
from .many import RANGE, each_game, read_games

# Windows allows no more.
_MOST_WORKERS = 60
# So that one hard deal does not leave the other workers idle.
_DEALS_AHEAD = 50


def run(args: Namespace) -> None:
    if (max_states := whole_number(args.max_states)) is None:
        raise NotationError(f"--max-states must be a whole number, not {quoted(args.max_states)}.")
    is_a_range = RANGE.fullmatch(args.deal) and not os.path.exists(args.deal)
    rules = given_rules(args)
    text = args.deal if is_a_range else text_of(args.deal)
    games = read_games(text, rules)
    for game in games:
        if isinstance(game, Game):
            check_flags(game.rules, args)
    if len(games) == 1 and isinstance(games[0], Game):
        tell_unread(games[0], text, args)
        answer = solve(with_moves(games[0], args), max_states, shortest=args.shortest)
        print(json.dumps(_data(answer)) if args.json else _text(answer))
        return
    if args.moves:
        raise NotationError("Moves can follow only a single deal.")
    count = sum(1 if isinstance(it, Game) else len(it) for it in games)
    work = partial(_json_line, max_states=max_states, shortest=args.shortest)
    try:
        _show_progress(f"0 of {count:,} deals")
        for done, line in enumerate(_on_every_core(work, each_game(games, rules), count), 1):
            _show_progress("")
            print(line, end="", flush=True)
            _show_progress(f"{done:,} of {count:,} deals")
    finally:
        _show_progress("")
        for worker in multiprocessing.active_children():
            worker.terminate()


def _on_every_core(work: Callable[[Game], str], games: Iterator[Game], count: int) -> Iterator[str]:
    """In order. If a worker dies, it raises `BrokenExecutor`."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores, count, _MOST_WORKERS)
    # Ctrl+C reaches every process, and only this one should answer it.
    pool = ProcessPoolExecutor(workers, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    begun = deque[Future[str]]()
    while True:
        room = workers * _DEALS_AHEAD - len(begun)
        begun += (pool.submit(work, game) for game in islice(games, room))
        if not begun:
            return pool.shutdown()
        # On Windows, Ctrl+C cannot interrupt a wait that has no time limit.
        if wait([begun[0]], timeout=0.2).done:
            yield begun.popleft().result()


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
