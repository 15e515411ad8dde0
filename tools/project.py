"""Where things are, and what every step shares."""

import hashlib
import os
import subprocess
from pathlib import Path
from typing import TypeAlias

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
CACHE = Path(os.environ.get("KLONDIKE_CACHE") or ROOT / ".cache").resolve()

Files: TypeAlias = dict[str, bytes]
"""File contents by relative path, with forward slashes."""


class BuildError(Exception):
    """A failure that one line explains."""


def run(*command: str | Path, failure: str, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        raise BuildError(failure)


def read_tree(folder: Path) -> Files:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in sorted(paths, key=Path.as_posix)
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that an interruption never leaves part of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    partial.write_bytes(data)
    partial.replace(path)


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]
