"""Data, statistics and a browser for the benchmarks."""

import csv
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import Pool
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from klondike import Game, Rules
from tools import browser
from tools.host import Host
from tools.project import DIST, ROOT

T = TypeVar("T")
R = TypeVar("R")


def rows(name: str) -> list[dict[str, str]]:
    with open(ROOT / "tests/data" / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def game_of(row: dict[str, str]) -> Game:
    """The game of a row of positions.tsv or mistakes.tsv."""
    passes = int(row["passes"]) if row.get("passes") else None
    game = Game.from_deck(row["deck"], Rules(int(row["draw"]), passes))
    for move in row["moves"].split():
        game.push(move)
    return game


def in_parallel(work: Callable[[T], R], tasks: Sequence[T]) -> list[R]:
    """Map over all cores, with a running count on standard error."""
    results = []
    with Pool() as pool:
        for result in pool.imap(work, tasks):
            results.append(result)
            if len(results) % 50 == 0:
                print(f"  {len(results)} of {len(tasks)}", end="\r", file=sys.stderr, flush=True)
    return results


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report(name: str, value: str) -> None:
    print(f"{name:<62} {value}", flush=True)


@contextmanager
def site_in_browser() -> Iterator[tuple[Browser, Host]]:
    with sync_playwright() as playwright, Host(DIST) as host:
        yield browser.launch(playwright), host


def lasting_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """A profile on disk, since a private one keeps no file as large as the interpreter."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=browser.find(playwright), args=browser.FLAGS
    )


def link_of(game: Game) -> str:
    deck = str(game.deck).replace(" ", "")
    passes = game.rules.passes or "unlimited"
    moves = ",".join(map(str, game.moves))
    return f"#deck={deck}&draw={game.rules.draw}&passes={passes}&moves={moves}"


def open_game(page: Page, url: str, game: Game) -> None:
    """Open a game in a page that has none under way, and let the page come to rest."""
    page.goto(url + link_of(game))
    page.wait_for_selector("body[data-offline]")
    at_rest(page)


def at_rest(page: Page) -> None:
    page.evaluate(
        """async () => {
          while (document.querySelector("[aria-busy]") || document.getAnimations().length) {
            await new Promise(requestAnimationFrame);
          }
        }"""
    )
