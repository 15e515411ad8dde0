import doctest
import re

import pytest

import klondike
from tools.project import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_examples_run_as_shown(name):
    text = (ROOT / name).read_text("utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted > 0) == (0, True)


def test_the_bot_prints_the_rate_that_the_docs_give(capsys):
    (bot,) = re.findall("```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    exec(bot, {})
    assert bot.endswith(f"  # {capsys.readouterr().out}")


def test_every_public_name_is_documented():
    api = (ROOT / "docs/api.md").read_text("utf-8")
    assert [name for name in klondike.__all__ if f"`{name}" not in api] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
