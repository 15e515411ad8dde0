"""The page's languages: a gettext catalogue each, in web/locales/. docs/languages.md explains."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple, TypedDict

from .. import environment
from ..project import ROOT, BuildError, Files

MANIFEST_TEXTS = ("name", "short_name", "description")


class Compiled(TypedDict):
    """What the page loads. `forms` has the index of the plural form for each count below 200."""

    direction: str
    forms: str
    messages: dict[str, str | list[str]]


class Language(NamedTuple):
    tag: str
    name: str
    catalogue: Compiled


def build(root: Path) -> list[Language]:
    """Babel is only in the project's own environment, so it runs there."""
    command = (environment.python("build"), "-m", "tools.languages", "compile", root)
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise BuildError("Could not compile the catalogues; see above.")
    return [Language(*language) for language in json.loads(done.stdout)]


def as_files(languages: list[Language]) -> Files:
    return {f"{language.tag}.json": _as_json(language.catalogue) for language in languages}


def manifests(languages: list[Language], english: bytes) -> Files:
    """For a folder one below the page."""
    files = {}
    for language in languages:
        manifest = json.loads(english) | {"lang": language.tag, "start_url": "../", "scope": "../"}
        manifest["dir"] = language.catalogue["direction"]
        for field in MANIFEST_TEXTS:
            manifest[field] = language.catalogue["messages"].get(manifest[field], manifest[field])
        for icon in manifest["icons"]:
            icon["src"] = f"../{icon['src']}"
        files[f"{language.tag}.webmanifest"] = _as_json(manifest)
    return files


def options(languages: list[Language]) -> str:
    names = sorted([("English", "en"), *((language.name, language.tag) for language in languages)])
    return "".join(
        f'<option value="{tag}" lang="{tag}" translate="no">{name}</option>' for name, tag in names
    )


def _as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
