"""The engine's wheel, as the site serves it."""

import base64
import hashlib
import tempfile
from pathlib import Path

from . import environment, runtime
from .archives import unzipped, zipped
from .project import ROOT, BuildError, Files, run

_BUILD = "import sys, hatchling.build; hatchling.build.build_wheel(sys.argv[1])"


def build(pyodide: Files, root: Path = ROOT) -> tuple[str, bytes]:
    """The wheel's name and bytes.

    Beside each module but the command line's lies its bytecode for Pyodide's Python, which
    `zipimport` prefers. Any other Python ignores it, so the wheel still installs anywhere.
    """
    with tempfile.TemporaryDirectory() as folder:
        failure = "Could not build the engine's wheel."
        run(environment.python("build"), "-c", _BUILD, folder, failure=failure, cwd=root)
        built = next(Path(folder).glob("*.whl"), None)
        if built is None:
            raise BuildError(failure)
        files = unzipped(built.read_bytes())
    sources = {
        name: data
        for name, data in files.items()
        if name.endswith(".py") and not name.startswith("klondike/cli/")
    }
    modules = (name[:-3].removesuffix("/__init__").replace("/", ".") for name in sources)
    in_page = [name for name in modules if name.startswith("klondike.page")]
    bytecode = runtime.compile_with(pyodide, sources, *in_page)
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    files[record] += "".join(_record_line(*entry) for entry in bytecode.items()).encode()
    return built.name, zipped(bytecode | files)


def _record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"
