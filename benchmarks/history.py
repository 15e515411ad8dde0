"""What a long history costs: 30,000 games against 30, on the same machine in one run."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from klondike import Game, solve
from klondike.history.session import Session
from tools.host import Host
from tools.project import DIST

from .moves import timed_moves
from .startup import STOPWATCH
from .support import at_rest, lasting_profile, report

_SIZES = (30, 30_000)
_DEALS_PLAYED = 30
_HOUR_MS = 3_600_000

_TIMED_PANEL = """([panel, filled]) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => document.querySelector(filled) && resolve(performance.now() - start))
    .observe(document.getElementById(panel), { subtree: true, childList: true });
  document.querySelector(`[data-open="${panel}"]`).click();
})"""
_PANELS = {"Statistics": ["statistics", "#statistics dl"], "Your games": ["games", "[data-game]"]}


def run(full: bool) -> None:
    times: dict[tuple[str, int], list[float]] = {}
    with sync_playwright() as playwright, Host(DIST) as host, tempfile.TemporaryDirectory() as home:
        profiles = {size: lasting_profile(playwright, Path(home, str(size))) for size in _SIZES}
        for size, profile in profiles.items():
            profile.add_init_script(STOPWATCH)
            export = Path(home, "export.json")
            export.write_text(_export(size))
            seconds = _import(profile, host, export)
            report(
                f"Import of {size:,} games",
                f"{export.stat().st_size / 1e6:.1f} MB, {seconds:.1f} s",
            )
        for round_number in range(12 if full else 4):
            for size, profile in profiles.items():
                for name, took in _visit(profile, host, list(_PANELS)[round_number % 2]).items():
                    times.setdefault((name, size), []).append(took)
    for name in ("First paint", "A move"):
        few, many = (median(times[name, size]) for size in _SIZES)
        report(f"{name}, 30,000 games against 30", f"{many:.1f} / {few:.1f} ms: {many / few:.2f}")
    for name in _PANELS:
        waits = times[name, _SIZES[1]]
        report(
            f"{name} opens, 30,000 games", f"{median(waits):.0f} ms, slowest {max(waits):.0f} ms"
        )


def _export(size: int) -> str:
    """Each game has a deck of its own. Its moves are another's, which no list or figure reads."""
    lines = [solve(Game.deal(number + 1), 2000).line for number in range(_DEALS_PLAYED)]
    history = []
    for index in range(size):
        line, when = lines[index % _DEALS_PLAYED], 1_600_000_000_000 + index * _HOUR_MS
        session = Session.begin(Game.deal(10**11 + index), when, "random")
        session.revise(
            when,
            session.summary._replace(began=when, played=when + 9, moves=len(line), undos=index % 5),
        )
        if line:
            session.revise(
                when, session.summary._replace(status="won", wins=[(when + 9, len(line))])
            )
        session.leave(when + 10)
        entry = session.as_entry()
        moves = " ".join(["moves", *map(str, line)])
        history.append(entry | {"record": str(entry["record"]).replace("moves", moves)})
    head = {"kind": "klondike-backup", "version": 2, "game": None, "settings": {}, "earlier": {}}
    return json.dumps(head | {"history": history})


def _open(profile: BrowserContext, host: Host) -> Page:
    page = profile.new_page()
    page.wait_for_timeout(500)
    page.goto(host.url)
    page.wait_for_selector("body[data-offline]")
    at_rest(page)
    return page


def _import(profile: BrowserContext, host: Host, export: Path) -> float:
    page, start = _open(profile, host), time.perf_counter()
    page.locator("#import + input").set_input_files(export)
    page.locator("#toast").get_by_text("Imported.").wait_for(timeout=300_000)
    page.close()
    return time.perf_counter() - start


def _visit(profile: BrowserContext, host: Host, panel: str) -> dict[str, float]:
    """The panel is the first to be opened, so nothing of the history has been read."""
    page = _open(profile, host)
    found = {"First paint": page.evaluate("times.cards")}
    found["A move"] = median(timed_moves(page, ["D"] * 20)["drawn"])
    found[panel] = page.evaluate(_TIMED_PANEL, _PANELS[panel])
    page.close()
    return found
