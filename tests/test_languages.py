"""Every message is in every catalogue, with its blanks; and none bypasses the catalogues."""

import ast
import re

import pytest

from tools.languages.catalogues import FOLDER, TEMPLATE, compiled, key_of, read, written
from tools.languages.extraction import template
from tools.project import ROOT

CATALOGUES = sorted(ROOT.glob(f"{FOLDER}/*.po"))
MESSAGES = template(ROOT)
NOT_FOR_PLAYERS = re.compile(r"/\*(?s:.*?)\*/|(?<!:)//.*|new Error\(.*")
PROSE = re.compile(r"[A-Z][a-z]+( [a-z$]|[.!?…:]$)|[a-z]{2,} [a-z]{2,}[.!?…]")


def blanks(text):
    return set(re.findall(r"\{.*?\}|[{}]", text)), re.findall("<.*?>", text)


def test_the_template_is_up_to_date():
    assert (ROOT / TEMPLATE).read_bytes() == written(MESSAGES), "Run: python build.py words"


def test_the_languages_are_there():
    tags = {compiled(path).tag for path in CATALOGUES}
    assert tags >= {"ar", "de", "es", "fr", "it", "ja", "pt-BR", "ru", "zh-Hans"}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_no_message_is_missing_and_no_blank_lost_or_invented(path):
    catalogue, plurals, faults = compiled(path).catalogue, read(path).num_plurals, []
    for key, english in ((key_of(entry), entry.id) for entry in MESSAGES if entry.id):
        if isinstance(english, str):
            words = catalogue["messages"].get(key)
            faults += [english] * (words is None or blanks(words) != blanks(english))
            continue
        forms = catalogue["messages"].get(key, [])
        faults += [english] * (len(forms) != plurals)
        for index, words in enumerate(forms):
            # A form for just one number may spell it out.
            is_for_one = catalogue["forms"].count(str(index)) == 1
            implied = "{count}" * (is_for_one and "{count}" in english[1])
            faults += [words] * (blanks(words + implied) != blanks(english[1]))
    assert faults == []


def test_no_script_says_anything_outside_the_catalogue():
    found = []
    for path in ROOT.glob("web/**/*.js"):
        source = NOT_FOR_PLAYERS.sub("", path.read_text("utf-8"))
        if path.name != "words.js":
            strings = (text for _, text in re.findall(r"([\"'`])(.*?)\1", source))
            found += [(path.name, text) for text in strings if PROSE.search(text)]
    assert found == []


def test_the_engine_says_nothing_to_the_page_outside_the_catalogue():
    package, found = ROOT / "engine/klondike", []
    for path in package.rglob("*.py"):
        if path.relative_to(package).parts[0] in ("wording", "cli", "table"):
            continue
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in ("Text", "NotationError", "IllegalMoveError"):
                literals = (it for it in call.args if isinstance(it, ast.Constant | ast.JoinedStr))
                found += [(path.name, it.lineno) for it in literals]
    assert found == []


def test_the_page_speaks_no_jargon():
    jargon = re.compile(r"(?i)\b(lines?|solver|par|engine|worker|in 100)\b")
    # The messages about files speak of their lines of text.
    spoken = (it for it in MESSAGES if it.id and "reading.py" not in it.locations[0][0])
    assert [it.id for it in spoken if jargon.search(str(it.id))] == []
