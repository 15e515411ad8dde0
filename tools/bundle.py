"""The page's scripts and styles, each joined into one small file by esbuild."""

import json
import os
import subprocess
from pathlib import Path

from . import environment
from .project import ROOT, BuildError

# Those that Pyodide asks for.
_BROWSERS = "--target=chrome112,firefox115,safari16.4"


def bundled(entry: Path, **texts: str) -> str:
    """Each of `texts` takes the place of the string "{{name}}" in the source."""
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
    bundle = done.stdout.decode().strip()
    for name, text in texts.items():
        bundle = bundle.replace(f'"{{{{{name}}}}}"', json.dumps(text))
    return bundle
