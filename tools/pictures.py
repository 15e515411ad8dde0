"""Remakes the app's icons and the README's screenshots: `python build.py pictures`."""

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.support import rows
from klondike import Game, hint

from . import browser, site
from .host import Host
from .project import DIST, ROOT

_DEAL, _MOVES = 11, 62
_REVIEWED = 9
_WINDOW: ViewportSize = {"width": 1100, "height": 660}


def _icons(chromium: Browser) -> None:
    picture = (ROOT / "web/art/icon.svg").read_text("utf-8")
    for size in (192, 512):
        page = chromium.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0; line-height: 0">{picture}')
        page.screenshot(path=ROOT / f"web/icons/{size}.png")


def _screenshot(chromium: Browser) -> None:
    game = Game.deal(_DEAL)
    while (advice := hint(game)) and (len(game.moves) < _MOVES or str(advice.move) == "D"):
        game.push(advice.move)
    with Host(DIST) as host:
        page = chromium.new_page(viewport=_WINDOW, reduced_motion="reduce")
        page.goto(f"{host.url}#deal={_DEAL}&moves={','.join(map(str, game.moves))}")
        page.wait_for_selector("body[data-offline]")
        page.get_by_role("button", name="Hint").click()
        page.wait_for_selector("[data-mark]")
        page.screenshot(path=ROOT / "docs/screenshot.png")


def _review(chromium: Browser) -> None:
    row = rows("mistakes.tsv")[_REVIEWED]
    with Host(DIST) as host:
        page = chromium.new_page(viewport=_WINDOW, reduced_motion="reduce")
        moves = row["moves"].replace(" ", ",")
        page.goto(f"{host.url}#deck={row['deck'].replace(' ', '')}&moves={moves}")
        page.get_by_role("button", name="Review").click()
        page.wait_for_selector("#review-try")
        page.wait_for_selector("#graph:not(.growing)")
        page.screenshot(path=ROOT / "docs/review.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launched = browser.launch(playwright)
        _icons(launched)
        site.build(DIST)
        _screenshot(launched)
        _review(launched)
