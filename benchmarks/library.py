"""What a programmer waits for: shorter wins, many deals on every core, and the docs' bot."""

import os
import re
import subprocess
import sys
import time
from statistics import median

from klondike import Game, Rules, solve
from tools.project import ROOT

from .support import in_parallel, report, rows


def run(full: bool) -> None:
    for draw in (1, 3):
        winnable = [row["deck"] for row in rows(f"deals{draw}.tsv") if row["verdict"] == "winnable"]
        tasks = [(deck, draw) for deck in winnable[: 200 if full else 10]]
        lengths = zip(*(pair for pair in in_parallel(_lengths, tasks) if all(pair)), strict=True)
        figures = ", ".join(f"{median(moves):g}" for moves in lengths)
        report(f"Draw {draw}, {len(tasks)} deals: median moves; with shortest", figures)
    (bot,) = re.findall("```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    report("The docs' bot, 200 games", f"{_seconds('-c', bot):.1f} s")
    if sys.platform == "linux" and len(cores := os.sched_getaffinity(0)) > 1:
        ratios = []
        for _ in range(3 if full else 1):
            seconds = []
            for count in (1, 2):
                os.sched_setaffinity(0, sorted(cores)[:count])
                seconds.append(_seconds("-m", "klondike", "solve", "1-250"))
            ratios.append(seconds[0] / seconds[1])
        os.sched_setaffinity(0, cores)
        report("Solving a range: two cores against one, median", f"{median(ratios):.2f}")


def _lengths(task: tuple[str, int]) -> tuple[int, int]:
    game = Game.from_deck(task[0], Rules(task[1]))
    return len(solve(game).line), len(solve(game, shortest=True).line)


def _seconds(*arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=ROOT / "engine", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start
