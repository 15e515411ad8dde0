"""The project's own Python environment, Node, and the JavaScript tools."""

import functools
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from . import downloads
from .project import CACHE, ROOT, fingerprint, run, write_tree

_VENV = CACHE / f"python{sys.version_info.major}.{sys.version_info.minor}"
# What the pinned npm runs on. Those between also lack `process.getBuiltinModule`.
_OLDEST_NODE_20, _OLDEST_LATER_NODE = (20, 17), (22, 9)


def python(*groups: str) -> Path:
    """The environment's Python, with these dependency groups of pyproject.toml installed."""
    executable = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    installed = _VENV / "installed.txt"
    if not (installed.exists() and executable.exists()):
        failure = "Could not make a virtual environment. On Debian, install python3-venv."
        run(sys.executable, "-m", "venv", "--clear", _VENV, failure=failure)
        installed.touch()
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    present = installed.read_text("utf-8").split()
    if missing := [pin for group in groups for pin in pins[group] if pin not in present]:
        print(f"Installing {', '.join(missing)}", flush=True)
        pip = ("-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check")
        run(executable, *pip, *missing, failure="pip could not install the project's tools.")
        by_name = {pin.partition("==")[0]: pin for pin in present + missing}
        installed.write_text("\n".join(by_name.values()), "utf-8")
    return executable


@functools.cache
def node() -> Path:
    """The Node on PATH if it is new enough, or else the one that comes with Playwright."""
    if found := shutil.which("node"):
        version = subprocess.run([found, "--version"], capture_output=True, text=True, check=False)
        if not version.returncode and is_usable_node(version.stdout):
            return Path(found)
    python("browser")
    return next(_VENV.rglob("playwright/driver/node" + (".exe" if os.name == "nt" else "")))


def is_usable_node(version: str) -> bool:
    major, minor = map(int, version.removeprefix("v").split(".")[:2])
    return (major, minor) >= (_OLDEST_NODE_20 if major == 20 else _OLDEST_LATER_NODE)


def install_node_modules(*, linters_too: bool = False) -> None:
    """Run `npm ci` with a pinned npm, since the machine may have none."""
    wanted = fingerprint({"lock": (ROOT / "package-lock.json").read_bytes()})
    everything = ROOT / "node_modules" / f".installed-{wanted}"
    stamp = everything if linters_too else everything.with_suffix(".build")
    if everything.exists() or stamp.exists():
        return
    npm = CACHE / f"npm-{downloads.NPM.version}"
    write_tree(npm, downloads.unpack(downloads.NPM))
    flags = (
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--loglevel=error",
        "--include=dev" if linters_too else "--omit=dev",
    )
    run(node(), npm / "bin/npm-cli.js", "ci", *flags, failure="npm could not install the tools.")
    stamp.touch()


def ensure_browser() -> None:
    run(python("browser"), "-m", "tools.browser", failure="There is no browser to run in.")


def run_with_browser(module: str, *args: str, groups: tuple[str, ...] = ()) -> None:
    """Run a module of the project in its environment, with a browser ready to drive."""
    python("build", "browser", *groups)
    ensure_browser()
    run_module(module, *args)


def run_module(module: str, *args: str) -> None:
    os.environ["PYTHONPATH"] = str(ROOT / "engine")
    run(python(), "-m", module, *args, failure=f"{module} failed.")
