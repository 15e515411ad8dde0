"""The whole game as one HTML file that plays from disk."""

import base64
import html
import zlib
from pathlib import PurePosixPath

from . import languages, page
from .project import Files
from .serve import CONTENT_TYPES

NAME = "klondike.html"

_BINARIES = ("wasm", "stdlib", "wheel")
# Asked of zlib, as the header that the gzip module writes differs between Pythons.
_GZIP = 16 + zlib.MAX_WBITS


def build(
    web: Files, engine: Files, notices: str, release_id: str, spoken: list[languages.Language]
) -> bytes:
    """`engine` holds the files that the page hands to its worker, by the part that each plays."""
    files = {
        part: {
            "url": _data_url("a.gz", zlib.compress(data, 9, _GZIP))
            if part in _BINARIES
            else _data_url("a.js", data),
            "size": len(data),
        }
        for part, data in engine.items()
    }
    early, guard = (web[f"platform/{name}.js"].decode() for name in ("early", "guard"))
    style = page.styles(web["main.css"].decode(), lambda name: _data_url(name, web[name]))
    icon = _data_url("icon.svg", web["art/icon.svg"])
    catalogues = languages.as_files(spoken).items()
    addresses = {name.removesuffix(".json"): _data_url(name, data) for name, data in catalogues}
    rendered = page.render(
        web,
        policy=page.policy("data:", scripts=[early, guard], style=style),
        head=f'<link rel="icon" href="{icon}">\n<style>{style}</style>\n'
        f"{page.data_script('languages', addresses)}\n<script>{early}</script>",
        languages=languages.options(spoken),
        footer="<details><summary>Licences and notices</summary>"
        f'<pre lang="en" dir="ltr" translate="no">{html.escape(notices)}</pre></details>',
        scripts=page.data_script(
            "release", {"id": release_id, "embedded": True, "files": files, "art": []}
        )
        + f"\n<script>{guard}</script>"
        + f'\n<script type="module" src="{_data_url("main.js", web["main.js"])}"></script>',
    )
    return rendered.replace(b"<html ", b"<html data-single-file ", 1)


def _data_url(name: str, data: bytes) -> str:
    kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
