import argparse
import platform

from tools import site
from tools.project import DIST

from . import (
    coach,
    deals,
    habits,
    hints,
    history,
    library,
    method,
    moves,
    practice,
    progress,
    puzzles,
    review,
    sampling,
    solver,
    startup,
    stuck,
)

BENCHMARKS = {
    "stuck": stuck.run,
    "solver": solver.run,
    "library": library.run,
    "startup": startup.run,
    "coach": coach.run,
    "hints": hints.run,
    "sampling": sampling.run,
    "method": method.run,
    "review": review.run,
    "habits": habits.run,
    "practice": practice.run,
    "puzzles": puzzles.run,
    "progress": progress.run,
    "deals": deals.run,
    "history": history.run,
    "moves": moves.run,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python build.py bench")
    parser.add_argument("--full", action="store_true", help="all the data, not a sample")
    parser.add_argument("--only", action="append", choices=BENCHMARKS)
    args = parser.parse_args()
    site.build(DIST)
    print(f"CPython {platform.python_version()} on {platform.machine()}")
    for name in args.only or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        BENCHMARKS[name](args.full)
