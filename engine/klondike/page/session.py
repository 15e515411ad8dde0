"""A game as the page keeps it: with redo, and with several moves that undo as one step."""

from typing import NotRequired, TypedDict

from ..errors import IllegalMoveError, NotationError
from ..game import Game, positions_of
from ..moves import Move, split_moves
from ..position import Position
from ..text import MAX_MOVES


class Save(TypedDict):
    """All that the page stores of a game. It is opaque to JavaScript."""

    record: str
    joined: list[int]
    """The moves, counted from 1, that are undone together with the one before."""
    redo: list[str]
    """The undone steps, next one last."""
    proved: NotRequired[str]
    """For a deal that was proved winnable: "winnable", its level, or the date that it is for."""


class Session:
    def __init__(self, game: Game, proved: str | None = None) -> None:
        self.game = game
        self.proved = proved
        self._joined: list[int] = []
        self._redo: list[str] = []

    @staticmethod
    def restore(save: Save) -> "Session":
        if not (
            isinstance(save, dict)
            and isinstance(save.get("record"), str)
            and isinstance(save.get("proved", ""), str)
            and _is_list_of(int, save.get("joined"))
            and _is_list_of(str, save.get("redo"))
        ):
            raise NotationError("The saved game has a part missing.")
        session = Session(Game.from_record(save["record"]), save.get("proved"))
        session._joined = sorted({n for n in save["joined"] if 1 < n <= session.move_count})
        session._redo = list(save["redo"])
        session._check_redo()
        return session

    def _check_redo(self) -> None:
        moves = split_moves(" ".join(reversed(self._redo)))
        if not all(step.split() for step in self._redo):
            raise NotationError("The saved game has an empty step to redo.")
        for move in moves:
            self.game.push(move)
        for _ in moves:
            self.game.pop()

    def save(self) -> Save:
        save: Save = {"record": self.game.record(), "joined": self._joined, "redo": self._redo}
        if self.proved:
            save["proved"] = self.proved
        return save

    @property
    def position(self) -> Position:
        return positions_of(self.game)[-1]

    @property
    def move_count(self) -> int:
        return len(positions_of(self.game)) - 1

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def play(self, move: Move, *, join: bool = False) -> None:
        self._push(move, join=join)
        self._redo.clear()

    def undo(self) -> None:
        if not self.move_count:
            raise IllegalMoveError("There is no move to undo.")
        last = self.move_count
        for joined in reversed(self._joined):
            if joined != last:
                break
            last -= 1
        self.rewind(last - 1)

    def rewind(self, move_count: int) -> None:
        """Go back to when so many moves had been made, as one step for Redo."""
        step = [self.game.pop() for _ in range(self.move_count - move_count)]
        while self._joined and self._joined[-1] > move_count:
            self._joined.pop()
        self._redo.append(" ".join(map(str, reversed(step))))

    def redo(self) -> None:
        for index, move in enumerate(self.next_redo()):
            self._push(move, join=index > 0)
        self._redo.pop()

    def next_redo(self) -> list[Move]:
        if not self._redo:
            raise IllegalMoveError("There is no move to redo.")
        return [Move.parse(move) for move in self._redo[-1].split()]

    def _push(self, move: Move, *, join: bool) -> None:
        # A longer game could be stored, but never opened again.
        if self.move_count >= MAX_MOVES:
            raise IllegalMoveError(f"A game holds at most {MAX_MOVES:,} moves. Undo or restart.")
        self.game.push(move)
        if join and self.move_count > 1:
            self._joined.append(self.move_count)


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)
