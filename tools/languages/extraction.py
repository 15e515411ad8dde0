"""Finds every message: in the engine, the page's scripts, its markup and its manifest."""

import json
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import TypeAlias

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_javascript, extract_python

from . import MANIFEST_TEXTS

Id: TypeAlias = str | tuple[str, ...]

# web/platform/markup.js finds the same units in the live page.
_ATTRIBUTES = ("aria-label", "placeholder")
_VOID = ("input", "meta", "link", "br")


def template(root: Path) -> Catalog:
    catalog = Catalog(project="Klondike", charset="utf-8", fuzzy=False)
    for path, message, context in _messages(root):
        # Without line numbers, a catalogue changes only when its words do.
        catalog.add(message, locations=[(path.relative_to(root).as_posix(), 0)], context=context)
    for entry in catalog:
        entry.flags.discard("python-format")
    return catalog


def _messages(root: Path) -> Iterator[tuple[Path, Id, str | None]]:
    for pattern, extract, keyword in (
        ("engine/klondike/wording/*.py", extract_python, "Text"),
        ("web/wording/*.js", extract_javascript, "text"),
    ):
        for path in sorted(root.glob(pattern)):
            with path.open("rb") as file:
                for _, name, texts, _ in extract(file, {keyword: None, "textFor": None}, [], {}):
                    forms = (texts,) if isinstance(texts, str) else tuple(filter(None, texts or ()))
                    if forms and name == "textFor":
                        yield path, forms[1], forms[0]
                    elif forms:
                        yield path, forms if len(forms) > 1 else forms[0], None
    for path in sorted(root.glob("web/**/*.html")):
        markup = _Markup()
        markup.feed(re.sub(r"\{\{.+?\}\}", "<br>", path.read_text("utf-8")))
        yield from ((path, text, context) for text, context in markup.found)
    manifest = root / "web/manifest.webmanifest"
    yield from (
        (manifest, json.loads(manifest.read_bytes())[name], None) for name in MANIFEST_TEXTS
    )


class _Markup(HTMLParser):
    """A message is a run of text, which may hold <b>, or an attribute that is read out."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[str, str | None]] = []
        self._contexts: list[str | None] = [None]
        self._run = ""
        self._is_skipped = [False]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "b" and not attrs:
            self._run += "<b>"
            return
        self._end_run()
        self._is_skipped.append(self._is_skipped[-1] or given.get("translate") == "no")
        self._contexts.append(given.get("data-context"))
        for name in (*_ATTRIBUTES, *["content"] * (given.get("name") == "description")):
            self._note(given.get(name) or "")
        if tag in _VOID:
            self._is_skipped.pop()
            self._contexts.pop()

    def handle_endtag(self, tag: str) -> None:
        if tag == "b" and self._run.count("<b>") > self._run.count("</b>"):
            self._run += "</b>"
        elif tag not in _VOID:
            self._end_run()
            self._is_skipped.pop()
            self._contexts.pop()

    def handle_data(self, data: str) -> None:
        self._run += data

    def _end_run(self) -> None:
        self._note(self._run, self._contexts[-1])
        self._run = ""

    def _note(self, text: str, context: str | None = None) -> None:
        if re.search("[a-z]", text) and not self._is_skipped[-1]:
            self.found.append((" ".join(text.split()), context))
