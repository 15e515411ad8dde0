"""Puts small faults into the engine, one at a time, and lists those that its tests let through.

`python build.py mutants` runs it. The faults are Cosmic Ray's, and are made in a copy of the tree.
"""

import argparse
import ast
import difflib
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

from .project import ROOT

# For each part of the engine, the tests that are nearest to it, quickest first.
TESTS = {
    "history": "figures history devices stored_formats page lessons progress history_model",
    "reviews": "lessons reasons pinned errors review",
    "practice": "judge practice pinned",
    "method": "method pinned",
}
_FITTED = ("prices.py", "calibration.py")
_SECONDS_FOR_A_TEST = 60


def places(path: Path) -> Iterator[list[tuple[Any, int]]]:
    """For each place in a file, the faults that can be made there. Types are left alone."""
    source = path.read_text("utf-8")
    types = [
        ((it.lineno, it.col_offset), (it.end_lineno, it.end_col_offset))
        for node in ast.walk(ast.parse(source))
        for it in (getattr(node, "annotation", None), getattr(node, "returns", None))
        if it
    ]
    nodes, found = list(ast_nodes(get_ast(source))), dict[object, list[tuple[Any, int]]]()
    for kind in map(plugins.get_operator, sorted(plugins.operator_names())):
        spans = (span for node in nodes for span in kind().mutation_positions(node))
        for occurrence, span in enumerate(() if kind.arguments() else spans):
            if not any(start <= span[0] < end for start, end in types):
                found.setdefault(span, []).append((kind(), occurrence))
    yield from found.values()


def is_caught(copy: Path, part: str) -> bool:
    files = [f"tests/test_{name}.py" for name in TESTS[part].split()]
    command = [sys.executable, "-m", "pytest", "-x", f"--timeout={_SECONDS_FOR_A_TEST}", *files]
    # Python would take a fault for the last one, if it is as long and made in the same second.
    fresh = os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONPATH": "engine"}
    done = subprocess.run(command, cwd=copy, env=fresh, capture_output=True, check=False)
    return done.returncode != 0


def try_part(copy: Path, part: str, count: int, rng: random.Random) -> int:
    if is_caught(copy, part):
        sys.exit(f"The tests of {part} fail without any fault.")
    module = copy / "engine/klondike" / part
    paths = sorted(module.glob("*.py")) or [module.with_suffix(".py")]
    every = [(path, it) for path in paths if path.name not in _FITTED for it in places(path)]
    caught = 0
    for path, faults in rng.sample(every, count):
        source = path.read_text("utf-8")
        mutant = mutate_code(source, *rng.choice(faults))
        path.write_text(mutant, "utf-8")
        if is_caught(copy, part):
            caught += 1
        else:
            name, lines = f"{part}: {path.name}", (source.splitlines(), mutant.splitlines())
            print(*difflib.unified_diff(*lines, name, "survives", n=0, lineterm=""), sep="\n")
        path.write_text(source, "utf-8")
    return caught


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py mutants", description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(TESTS), help=", ".join(TESTS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=20, help="mutants in each part")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as copy:
        ignored = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist")
        shutil.copytree(ROOT, copy, ignore=ignored, dirs_exist_ok=True)
        for part in args.parts:
            caught = try_part(Path(copy), part, args.count, random.Random(f"{args.seed} {part}"))
            print(f"{part}: the tests caught {caught} of {args.count}", flush=True)


if __name__ == "__main__":
    main()
