"""A game with Redo, and with moves that undo as one."""

from collections.abc import Mapping
from typing import Any

from ..errors import IllegalMoveError, NotationError
from ..game import Game, positions_of
from ..moves import Move, split_moves
from ..text import MAX_MOVES
from ..wording import refusals
from . import stored


def check_steps(save: Mapping[str, object]) -> None:
    is_redo = stored.list_of(lambda step: isinstance(step, str) and step.split())
    if not (stored.list_of(stored.is_amount)(save.get("joined")) and is_redo(save.get("redo"))):
        raise stored.damaged_game()


class UndoStack:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._joined: list[int] = []
        """The moves, counted from 1, that are undone together with the one before."""
        self._redo: list[str] = []
        """The undone steps, next one last."""

    def restore(self, save: Mapping[str, Any]) -> None:
        check_steps(save)
        self._joined = sorted({n for n in save["joined"] if 1 < n <= self._move_count})
        self._redo = list(save["redo"])
        moves = split_moves(" ".join(reversed(self._redo)))
        try:
            for move in moves:
                self._game.push(move)
        except (IllegalMoveError, NotationError):
            raise stored.damaged_game() from None
        for _ in moves:
            self._game.pop()

    def to_json(self) -> dict[str, object]:
        return {"joined": list(self._joined), "redo": list(self._redo)}

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def before_last_step(self) -> int:
        """The count of moves that Undo goes back to."""
        last = self._move_count
        for joined in reversed(self._joined):
            if joined != last:
                break
            last -= 1
        return last - 1

    def play(self, move: Move, *, join: bool) -> None:
        self._push(move, join=join)
        self._redo.clear()

    def rewind(self, move_count: int) -> None:
        """Go back to when so many moves had been made, as one step for Redo."""
        if not 0 <= move_count < self._move_count:
            raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
        step = [self._game.pop() for _ in range(self._move_count - move_count)]
        while self._joined and self._joined[-1] > move_count:
            self._joined.pop()
        self._redo.append(" ".join(map(str, reversed(step))))

    def redo(self) -> None:
        for index, move in enumerate(self.next_redo()):
            self._push(move, join=index > 0)
        self._redo.pop()

    def next_redo(self) -> list[Move]:
        if not self._redo:
            raise IllegalMoveError(refusals.NOTHING_TO_REDO())
        return [Move.parse(move) for move in self._redo[-1].split()]

    @property
    def _move_count(self) -> int:
        return len(positions_of(self._game)) - 1

    def _push(self, move: Move, *, join: bool) -> None:
        # A longer game could be stored, but never opened again.
        if self._move_count >= MAX_MOVES:
            raise IllegalMoveError(refusals.GAME_TOO_LONG(limit=MAX_MOVES))
        self._game.push(move)
        if join and self._move_count > 1:
            self._joined.append(self._move_count)
