"""Reads, compiles and updates the .po files."""

import io
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from . import Compiled, Language
from .extraction import template

FOLDER = "web/locales"
TEMPLATE = f"{FOLDER}/klondike.pot"

_HEADER = "# Klondike. docs/languages.md says how to translate it.\n#"
# A date that moved would change every file at every update.
_DATE = datetime(2026, 12, 26, tzinfo=UTC)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def written(catalog: Catalog) -> bytes:
    catalog.creation_date, catalog.version, catalog.msgid_bugs_address = _DATE, "1", "None"
    if catalog.locale is None:
        catalog.header_comment = _HEADER
    text = io.BytesIO()
    write_po(text, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return text.getvalue()


def key_of(entry: Message) -> str:
    """What the page looks a message up by."""
    english = entry.id if isinstance(entry.id, str) else entry.id[0]
    return f"{entry.context}\x04{english}" if entry.context else english


def compiled(path: Path) -> Language:
    """A message that is not translated yet stays in English."""
    catalog, locale = read(path), Locale.parse(path.stem)
    messages: dict[str, str | list[str]] = {}
    for entry in catalog:
        if not entry.id or entry.fuzzy or not entry.string or not all(entry.string):
            continue
        messages[key_of(entry)] = (
            entry.string if isinstance(entry.string, str) else list(entry.string)
        )
    forms = "".join(map(str, map(c2py(catalog.plural_expr), range(200))))
    catalogue = Compiled(direction=locale.text_direction, forms=forms, messages=messages)
    name = locale.display_name or path.stem
    return Language(path.stem.replace("_", "-"), name[0].upper() + name[1:], catalogue)


def update(root: Path, new_languages: list[str]) -> None:
    messages = template(root)
    (root / TEMPLATE).write_bytes(written(messages))
    for path in {*root.glob(f"{FOLDER}/*.po"), *(root / FOLDER / f"{n}.po" for n in new_languages)}:
        catalog = read(path) if path.exists() else _blank(path.stem)
        catalog.update(messages, update_header_comment=False)
        path.write_bytes(written(catalog))


def _blank(name: str) -> Catalog:
    return Catalog(
        name,
        project="Klondike",
        header_comment=_HEADER,
        last_translator="None",
        language_team="None",
        revision_date=_DATE,
        fuzzy=False,
    )
