"""The page's scripts and styles, each joined into one small file by esbuild."""

import os
import subprocess
from pathlib import Path

from . import environment
from .project import ROOT, BuildError

# Those that Pyodide asks for.
_BROWSERS = "--target=chrome112,firefox114,safari16.4"


def bundled(entry: Path) -> str:
    environment.install_node_modules()
    # One small program for each platform, which npm has chosen.
    program = next(p for p in ROOT.glob("node_modules/@esbuild/*/**/esbuild*") if p.is_file())
    flags = ("--bundle", "--minify", "--format=iife", "--charset=utf8", "--external:art/*")
    done = subprocess.run(
        [program, entry, *flags, _BROWSERS, "--log-level=warning"],
        env={**os.environ, "NODE_PATH": str(ROOT / "node_modules")},
        stdout=subprocess.PIPE,
        check=False,
    )
    if done.returncode:
        raise BuildError(f"esbuild could not bundle {entry.name}; see above.")
    return done.stdout.decode().strip()
