"""The whole game as one HTML file that plays from disk."""

import base64
import gzip
import html
import json
import posixpath
import re
from pathlib import PurePosixPath

from . import page
from .project import Files
from .serve import CONTENT_TYPES

NAME = "klondike.html"

_BINARIES = ("wasm", "stdlib", "wheel")


def build(web: Files, engine: Files, notices: str, release_id: str) -> bytes:
    """`engine` holds the files that the page hands to its worker, by the part that each plays."""
    files = {
        part: {
            "url": _data_url("a.gz", gzip.compress(data, mtime=0))
            if part in _BINARIES
            else _data_url("a.js", data),
            "size": len(data),
        }
        for part, data in engine.items()
    }
    # A data: URL has no folder for relative imports, so every module gets a name in a map.
    imports = {
        f"klondike/{name}": _data_url(name, _with_mapped_imports(name, source))
        for name, source in page.modules(web).items()
    }
    import_map = json.dumps({"imports": imports})
    guard = web["guard.js"].decode()
    start = 'import "klondike/main.js";'
    style = page.styles(web, lambda name: _data_url(name, web[name]))
    icon = _data_url("icon.svg", web["art/icon.svg"])
    rendered = page.render(
        web,
        policy=page.policy("data:", scripts=[import_map, guard, start], style=style),
        head=f'<link rel="icon" href="{icon}">\n<style>{style}</style>',
        footer=f"<details><summary>Notices</summary><pre>{html.escape(notices)}</pre></details>",
        scripts=f"<script>{guard}</script>\n"
        + page.release_script({"id": release_id, "embedded": True, "files": files})
        + f'\n<script type="importmap">{import_map}</script>'
        + f'\n<script type="module">{start}</script>',
    )
    return rendered.replace(b"<html ", b"<html data-single-file ", 1)


def _with_mapped_imports(name: str, source: bytes) -> bytes:
    def mapped(match: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[1]))
        return f'from "klondike/{path}"'

    return re.sub(r'from "(\.\.?/.+?)"', mapped, source.decode()).encode()


def _data_url(name: str, data: bytes) -> str:
    kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
