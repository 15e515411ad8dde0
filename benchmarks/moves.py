"""In the browser: the wait for a move's answer, and the frames of a drag."""

import bisect
import json
from statistics import median

from playwright.sync_api import Browser, Page

from klondike import Game, Move

from .support import open_game, percentile, report, rows, site_in_browser

_FRAME_MS = 16.7

_STOPWATCH = """() => {
  const isRunning = "waits" in self;
  self.waits = { answered: [], drawn: [] };
  if (isRunning) return;
  let released;
  addEventListener("pointerup", () => { released = performance.now(); }, true);
  addEventListener("pointerdown", () => { released = Infinity; }, true);
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const isTurn = text.startsWith('{"reply":{"save"') && text.includes('"view"');
    if (isTurn) waits.answered.push(Math.max(0, performance.now() - released));
    return parse(text);
  };
  new MutationObserver(() => waits.drawn.push(performance.now() - released))
    .observe(document.querySelector('[data-stat="moves"]'), { childList: true });
}"""


def run(full: bool) -> None:
    with site_in_browser() as (chromium, host):
        for taps, press_ms in (("instant taps", 0), ("taps of 50 ms", 50)):
            answered, drawn = [], []
            for row in rows("lines1.tsv")[: 4 if full else 1]:
                page = chromium.new_page()
                open_game(page, host.url, Game.from_deck(row["deck"]))
                waits = timed_moves(page, row["line"].split()[:-1], press_ms)
                answered += waits["answered"]
                drawn += waits["drawn"]
                page.close()
            for name, times in (("answer", answered), ("stored and placed", drawn)):
                p95 = f"{percentile(times, 0.95):.1f} ms"
                report(f"Release to {name}, {taps}, p95 of {len(times)}", p95)
        early, late = (_cost_at(chromium, host.url, move) for move in (20, 2000))
        report("Move 2,000 against move 20", f"{late:.1f} / {early:.1f} ms: {late / early:.2f}")
        frames = _drag_frames(chromium, host.url)
        within = sum(frame <= _FRAME_MS for frame in frames) / len(frames)
        report(
            f"Frames of a drag within {_FRAME_MS} ms, CPU throttled 4x",
            f"{within:.1%} of {len(frames)}; p95 {percentile(frames, 0.95):.1f} ms",
        )


def timed_moves(page: Page, moves: list[str], press_ms: int = 0) -> dict[str, list[float]]:
    """Play by real drags, and return the waits in milliseconds."""
    page.evaluate(_STOPWATCH)
    for move in map(Move.parse, moves):
        if move.source == "D":
            page.mouse.click(*_spot(page, '[data-pile="stock"]'), delay=press_ms)
        else:
            pile = move.source.replace("W", "waste")
            page.mouse.move(*_spot(page, f'[data-in="{pile}"] >> nth={-move.count}'))
            page.mouse.down()
            page.mouse.move(*_spot(page, f'[data-pile="{move.target.replace("F", "c")}"]'), steps=2)
            page.mouse.up()
        page.wait_for_selector("#table:not([aria-busy])")
        page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    waits: dict[str, list[float]] = page.evaluate("waits")
    assert len(waits["drawn"]) == len(moves), "a move was lost"
    return waits


def _spot(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.15


def _cost_at(chromium: Browser, url: str, move: int) -> float:
    game = Game.deal(1)
    for _ in range(move - 15):
        game.push("D")
    page = chromium.new_page()
    open_game(page, url, game)
    waits = timed_moves(page, ["D"] * 30)["drawn"]
    page.close()
    return median(waits)


def _drag_frames(chromium: Browser, url: str) -> list[float]:
    """The main thread's work in each frame, in milliseconds, as a long run is dragged about."""
    row = rows("lines1.tsv")[0]
    game = Game.from_deck(row["deck"])
    for notation in row["line"].split():
        if (move := Move.parse(notation)).count >= 9:
            break
        game.push(move)
    page = chromium.new_page(viewport={"width": 390, "height": 844}, device_scale_factor=3)
    open_game(page, url, game)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.mouse.move(*_spot(page, f'[data-in="{move.source}"] >> nth={-move.count}'))
    chromium.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    page.mouse.down()
    for x, y in [(30, 200), (360, 260), (200, 60), (40, 500), (350, 400)] * 2:
        page.mouse.move(x, y, steps=30)
    events = json.loads(chromium.stop_tracing())["traceEvents"]
    page.close()
    commits = [event for event in events if event["name"] == "Commit"]
    thread = commits[-1]["pid"], commits[-1]["tid"]
    ends = sorted(event["ts"] for event in commits)
    frames = [0.0] * (len(ends) + 1)
    for event in events:
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread:
            frames[bisect.bisect_left(ends, event["ts"])] += event.get("dur", 0) / 1000
    return frames[:-1]
