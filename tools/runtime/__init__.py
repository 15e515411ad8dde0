"""Pyodide as the site ships it: its standard library trimmed and precompiled."""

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


def compile_with(pyodide: Files, sources: Files, then_import: str = "") -> Files:
    """Bytecode for `sources`, made by this Pyodide's own Python under Node.

    Importing a module afterwards proves that the library has all that the module needs.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(folder, pyodide)
        write_tree(folder / "sources", sources)
        script = (_HERE / "precompile.py").read_text("utf-8")
        failure = "Pyodide could not compile or import the Python code; see above."
        command = (environment.node(), _HERE / "run.mjs", folder, script, then_import)
        run(*command, failure=failure)
        files = read_tree(folder / "sources")
    return {path: data for path, data in files.items() if path.endswith(".pyc")}
