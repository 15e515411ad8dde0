"""Pyodide as the site ships it: its standard library trimmed and precompiled."""

import functools
import json
import tempfile
from pathlib import Path

from .. import downloads, environment
from ..archives import unzipped, zipped
from ..project import CACHE, Files, fingerprint, read_tree, run, write_tree, write_whole

STDLIB = "python_stdlib.zip"

_HERE = Path(__file__).parent
_NEEDED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", STDLIB)


def as_published() -> Files:
    return downloads.unpack(downloads.PYODIDE, _NEEDED.__contains__)


@functools.cache
def lock_file() -> str:
    """Pyodide's own, less every package."""
    name = "pyodide-lock.json"
    info = json.loads(downloads.unpack(downloads.PYODIDE, name.__eq__)[name])["info"]
    return json.dumps({"info": info, "packages": {}})


def command(folder: Path, script: str, *args: str) -> tuple[str | Path, ...]:
    """Runs a script in the Pyodide of a folder, under Node."""
    return environment.node(), _HERE / "run.mjs", folder, lock_file(), script, *args


def build() -> Files:
    pyodide = as_published()
    cached = CACHE / "runtime" / f"{fingerprint(pyodide | read_tree(_HERE))}.zip"
    if not cached.exists():
        print("Precompiling Python's standard library", flush=True)
        library = unzipped(pyodide[STDLIB])
        lines = (_HERE / "modules.txt").read_text("utf-8").splitlines()
        sources = {name: library[name] for name in lines if name and not name.startswith("#")}
        write_whole(cached, zipped(compile_with(pyodide, sources | read_tree(_HERE / "stand_ins"))))
    return pyodide | {STDLIB: cached.read_bytes()}


def compile_with(pyodide: Files, sources: Files, *then_import: str) -> Files:
    """Bytecode for `sources`, made by this Pyodide's own Python under Node.

    Importing modules afterwards proves that the library has all that they need.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(folder, pyodide)
        write_tree(folder / "sources", sources)
        script = (_HERE / "precompile.py").read_text("utf-8")
        failure = "Pyodide could not compile or import the Python code; see above."
        run(*command(folder, script, *then_import), failure=failure)
        files = read_tree(folder / "sources")
    return {path: data for path, data in files.items() if path.endswith(".pyc")}
