"""Whoever gives `klondike play` its moves: a person at a terminal, or a script."""

import sys
from collections.abc import Callable, Iterator
from itertools import takewhile

from ..errors import NotationError
from ..moves import split_moves
from .inputs import piped_lines, standard_input

UNDO = ("undo", "u")


class Console:
    def __init__(self, script: str | None, *, as_json: bool) -> None:
        """Without a script, it reads standard input."""
        self.is_typed = script is None and standard_input().isatty()
        self.as_json = as_json
        self.before_waiting: Callable[[], None] = lambda: None
        words = self._typed() if self.is_typed else self._piped(script)
        self.words = takewhile(lambda word: word not in ("quit", "q"), map(str.lower, words))

    def say(self, text: str) -> None:
        """With --json, standard output is for the script alone."""
        print(text, file=sys.stderr if self.as_json else sys.stdout, flush=True)

    def refuse(self, reason: object, place: str = "") -> None:
        """A person is told, and goes on. A script stops, since the rest would make no sense."""
        if not self.is_typed:
            raise NotationError(f"{place}{reason}") from None
        self.say(str(reason))

    def _typed(self) -> Iterator[str]:
        try:
            while True:
                yield from split_moves(input("> "))
        except (EOFError, KeyboardInterrupt):
            print()

    def _piped(self, script: str | None) -> Iterator[str]:
        for lines in piped_lines() if script is None else [script]:
            yield from split_moves(lines)
            self.before_waiting()
