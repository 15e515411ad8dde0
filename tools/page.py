"""Fills in web/index.html, for the site and for the single file alike."""

import base64
import hashlib
import json
import re
from collections.abc import Callable

from .project import Files


def render(web: Files, **values: str) -> bytes:
    """The page, with each {{include path}} and {{name}} replaced."""

    def expand(match: re.Match[str]) -> str:
        name = match[1]
        if name.startswith("include "):
            return fill(web[name.removeprefix("include ")].decode()).rstrip()
        return values[name]

    def fill(text: str) -> str:
        return re.sub(r"\{\{(.+?)\}\}", expand, text)

    return fill(web["index.html"].decode()).encode()


def styles(css: str, address_of: Callable[[str], str]) -> str:
    """With the pictures' addresses. Styles go inline, so that the table shows at once."""
    return re.sub(r'url\("?(art/.+?)"?\)', lambda match: f'url("{address_of(match[1])}")', css)


def data_script(name: str, data: object) -> str:
    return f'<script id="{name}" type="application/json">{json.dumps(data)}</script>'


def sha256(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def policy(source: str, *, scripts: list[str], style: str) -> str:
    """A Content-Security-Policy that allows `source`, and these inline scripts and style."""
    hashes = " ".join(f"'sha256-{sha256(script.encode())}'" for script in scripts)
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src {source} 'wasm-unsafe-eval' {hashes}",
            f"style-src 'sha256-{sha256(style.encode())}'",
            *(f"{kind}-src {source}" for kind in ("connect", "font", "img", "manifest")),
            f"worker-src {source} blob:",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
