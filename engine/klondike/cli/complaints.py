"""What goes to standard error."""

import os
import sys
from typing import TextIO


def complain(message: str) -> None:
    try:
        if sys.stderr:
            print(f"klondike: {message}", file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO | None) -> None:
    """Without this, Python's last flush would complain of a stream that has failed."""
    if stream:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
