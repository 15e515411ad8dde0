"""`python build.py test`: linters, type checkers, engine tests and browser tests."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import environment, project, site
from .project import DIST

# Browser tests wait a good deal, so two cores keep three busy.
_IN_PARALLEL = ("-n", "3", "--dist", "worksteal")


def run(pytest_args: list[str]) -> None:
    # Some machines set this, and then each of the tests' many Pythons compiles everything again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    is_full, chosen = "--full" in pytest_args, [arg for arg in pytest_args if arg != "--full"]
    environment.python("build")
    node = environment.node()
    environment.install_node_modules(linters_too=True)
    with ThreadPoolExecutor() as pool:
        building = pool.submit(site.build, DIST)
        python = environment.python("browser", "test")
        finding = pool.submit(environment.ensure_browser)
        if not chosen:
            _check_sources(python, node)
        building.result()
        finding.result()
    environment.run_module("pytest", *(chosen or _IN_PARALLEL), *["--full"] * is_full)


def _check_sources(python: Path, node: Path) -> None:
    tsc = "node_modules/typescript/bin/tsc"
    biome = "node_modules/@biomejs/biome/bin/biome"
    commands: dict[str, tuple[str | Path, ...]] = {
        "ruff check": (python, "-m", "ruff", "check"),
        "ruff format": (python, "-m", "ruff", "format", "--check"),
        "mypy": (python, "-m", "mypy"),
        "Biome": (node, biome, "ci", "--error-on-warnings"),
        "tsc (page)": (node, tsc, "-p", "tsconfig.json"),
        "tsc (workers)": (node, tsc, "-p", "tsconfig.workers.json"),
        "Node's tests": (node, "--test", *project.ROOT.glob("tests/web/*.test.js")),
    }
    for name, command in commands.items():
        print(f"== {name}", flush=True)
        project.run(*command, failure=f"{name} found faults.")
