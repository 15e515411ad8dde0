"""Joins the page's modules into one script, each in its own scope and otherwise as written.

Through a service worker, fetching them one by one took half of a returning player's wait. This
knows only the forms that the page uses, and refuses any other.
"""

import posixpath
import re
from graphlib import TopologicalSorter

from .project import BuildError, Files

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "(.+?)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def link(web: Files, entry: str) -> str:
    needs: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in needs:
            paths = [path for _, path in _IMPORT.findall(web[name].decode())]
            needs[name] = [_resolved(name, path) for path in paths]
            waiting += needs[name]
    scopes = (_scope(name, web[name].decode()) for name in TopologicalSorter(needs).static_order())
    return "const modules = {};\n\n" + "\n".join(scopes)


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _scope(name: str, source: str) -> str:
    exported = ", ".join(export for _, export in _EXPORT.findall(source))
    body = _IMPORT.sub(lambda it: f'const {it[1]} = modules["{_resolved(name, it[2])}"];', source)
    body = _EXPORT.sub(r"\1", body)
    if other := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
        raise BuildError(f"web/{name} has a form that cannot be linked: {other[0]}")
    return f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'
