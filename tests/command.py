"""Runs the `klondike` command."""

import os
import subprocess
import sys

from tools.project import ROOT

COMMAND = [sys.executable, "-m", "klondike"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "engine"), "PYTHONUTF8": "1"}


def klondike(*args, text=""):
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(
        command, input=text, env=ENVIRONMENT, capture_output=True, encoding="utf-8", check=False
    )
