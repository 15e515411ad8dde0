"""What a long history costs: 30,000 games against 30, on the same machine in one run."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from klondike import Game, solve
from klondike.history.session import Device, Session
from tools.host import Host
from tools.project import DIST

from .moves import timed_moves
from .startup import STOPWATCH
from .support import at_rest, lasting_profile, report

_SIZES = (30, 30_000)
_DEALS_PLAYED = 30
_HOUR_MS = 3_600_000
# Sooner than a hand could. Any sooner, and a move waits for the frame that takes the menu away.
_TO_REACH_A_CARD_MS = 100

_TIMED_PANEL = """([panel, filled]) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => document.querySelector(filled) && resolve(performance.now() - start))
    .observe(document.getElementById(panel), { subtree: true, childList: true });
  document.querySelector(`[data-open="${panel}"]`).click();
})"""
# The panel is closed again at once, so the move is made while its figures are being worked out.
_OPEN_AND_CLOSE = """(panel) => {
  document.querySelector(`[data-open="${panel}"]`).click();
  document.getElementById(panel).close();
}"""
_TIMED_DIALOG = """([button, filled]) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => document.querySelector(filled) && resolve(performance.now() - start))
    .observe(document.body, { subtree: true, childList: true });
  document.querySelector(button).click();
})"""
_MENU = ['[data-open="menu"]', "#today:not(:empty)"]
_RESULT = ['[data-action="finish"]', "#result[open] #win-moves:not(:empty)"]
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
        for round_number in range(6 if full else 2):
            for size, profile in profiles.items():
                panel = list(_PANELS)[round_number % 2]
                found = _visit(profile, host, panel) | _busy_visit(profile, host, panel)
                for name, took in found.items():
                    times.setdefault((name, size), []).append(took)
    plain = median(times["A move", _SIZES[1]])
    for name in ("start-up", "the menu", "a panel"):
        waits = times[f"A move after {name}", _SIZES[1]]
        figures = f"{median(waits) / plain:.1f}, slowest {max(waits) / plain:.1f}"
        report(f"A move after {name} against a plain one, 30,000 games", figures)
    for name in ("First paint", "A move", "The menu", "The result"):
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
        session = Session.begin(Game.deal(10**11 + index), "random")
        session.device, end = Device(now=when, tab="benchmark"), when + 9
        session.revise(
            session.summary._replace(
                status="won" if line else "playing",
                moves=len(line),
                counts_from=when,
                last_change=end,
                last_move=end,
                last_act=end,
                left=not line,
                wins=[(end, len(line))] if line else (),
                undos=index % 5,
            )
        )
        entry = session.as_entry()
        moves = " ".join(["moves", *map(str, line)])
        history.append(entry | {"record": str(entry["record"]).replace("moves", moves)})
    head = {"kind": "klondike-backup", "version": 3, "game": None, "settings": {}, "earlier": {}}
    return json.dumps(head | {"history": history})


def _open(profile: BrowserContext, host: Host, *, rests: bool = True) -> Page:
    """Unless it `rests`, a page with a long history is still reading the index."""
    page = profile.new_page()
    page.wait_for_timeout(500)
    page.goto(host.url)
    page.wait_for_selector("body[data-offline]")
    if rests:
        at_rest(page)
    return page


def _import(profile: BrowserContext, host: Host, export: Path) -> float:
    page, start = _open(profile, host), time.perf_counter()
    page.locator("#import + input").set_input_files(export)
    page.locator("#toast").get_by_text("Imported.").wait_for(timeout=300_000)
    page.close()
    return time.perf_counter() - start


def _visit(profile: BrowserContext, host: Host, panel: str) -> dict[str, float]:
    page = _open(profile, host, rests=False)
    found = {"First paint": page.evaluate("times.cards")}
    found["A move after start-up"] = median(timed_moves(page, ["D"] * 5)["drawn"])
    at_rest(page)
    found["A move"] = median(timed_moves(page, ["D"] * 20)["drawn"])
    found["The menu"] = page.evaluate(_TIMED_DIALOG, _MENU)
    page.keyboard.press("Escape")
    page.wait_for_timeout(_TO_REACH_A_CARD_MS)
    found["A move after the menu"] = timed_moves(page, ["D"])["drawn"][0]
    found[panel] = page.evaluate(_TIMED_PANEL, _PANELS[panel])
    page.close()
    return found


def _busy_visit(profile: BrowserContext, host: Host, panel: str) -> dict[str, float]:
    """A move while a panel's figures are worked out; and a win, in a tab just opened."""
    page = _open(profile, host)
    page.evaluate(_OPEN_AND_CLOSE, _PANELS[panel][0])
    found = {"A move after a panel": timed_moves(page, ["D"])["drawn"][0]}
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Restart").click()
    game, keys = _a_win_by_keys()
    page.evaluate("hash => { location.hash = hash }", f"#deal={game.number}")
    page.wait_for_selector(f"#app:has([data-card='{game.table.columns[6].up[0]}'][data-in='7'])")
    at_rest(page)
    page.keyboard.type("".join(keys[:-1]))
    page.wait_for_selector('[data-stat="foundation"]:text-is("51")')
    at_rest(page)
    page.close()
    page = _open(profile, host)
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_timeout(_TO_REACH_A_CARD_MS)
    found["The result"] = page.evaluate(_TIMED_DIALOG, _RESULT)
    page.get_by_role("dialog").get_by_role("button", name="New game").click()
    at_rest(page)
    page.close()
    return found


def _a_win_by_keys() -> tuple[Game, list[str]]:
    """A fresh deal, and the keys for each move of its win. No key names a foundation's card."""
    while True:
        game = Game.new()
        line = solve(game, 1000).line
        if line and not any(move.source in "cdhs" for move in line):
            return game, [f"{move.source}{move.target}".lower() for move in line]
