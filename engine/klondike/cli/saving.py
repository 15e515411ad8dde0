"""The file of `klondike play --save`. It always holds a whole game, and no game is overwritten."""

import os
from itertools import count
from pathlib import Path

from ..errors import NotationError
from ..game import Game
from ..table import Table


class SaveFile:
    def __init__(self, name: str) -> None:
        self._path = Path(os.path.realpath(name))

    @property
    def has_contents(self) -> bool:
        return os.path.isfile(self._path) and self._path.stat().st_size > 0

    def keep_other_game(self, game: Game | Table) -> Path | None:
        """Copy what the file holds to a free name beside it, unless it is this game."""
        try:
            held = self._path.read_bytes() if self.has_contents else b""
            if held in (b"", _as_bytes(game)):
                return None
            names = (Path(f"{self._path}.bak{number if number > 1 else ''}") for number in count(1))
            backup = next(name for name in names if not name.exists())
            _write_whole(backup, held)
        except OSError as error:
            raise _cannot_save(error) from None
        return backup

    def write(self, game: Game | Table) -> None:
        try:
            _write_whole(self._path, _as_bytes(game))
        except OSError as error:
            raise _cannot_save(error) from None


def _as_bytes(game: Game | Table) -> bytes:
    return (game.record() if isinstance(game, Game) else f"{game}\n").encode()


def _write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():
        # A device or a pipe cannot be replaced.
        path.write_bytes(data)
        return
    partial = Path(f"{path}.{os.getpid()}.part")
    try:
        partial.write_bytes(data)
        if path.exists():
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _cannot_save(error: OSError) -> NotationError:
    return NotationError(f"The record cannot be saved: {error.strerror}.")
