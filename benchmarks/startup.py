"""Start-up, in one run beside Pyodide as shipped."""

import os
import signal
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tools import downloads
from tools.archives import unzipped, zipped
from tools.host import Host
from tools.project import DIST, write_tree

from .support import lasting_profile, report

_PLAIN_PAGE = b"""<!doctype html><body data-state="loading"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.body.dataset.state = "playing";
};</script>"""

_PLAIN_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("engine.whl").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "zip");
const rules = { draw: "1", passes: "unlimited", score: "none" };
const device = { now: 1, today: "2027-01-01", tab: "plain", carries: false };
const request = JSON.stringify({ op: "start", save: null, migrated: null, rules, ...device });
postMessage(pyodide.pyimport("klondike.page.protocol").start()(request));"""

STOPWATCH = """
self.times = {};
new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") times.ready ??= performance.now();
  if (!("cards" in times) && document.querySelector("[data-card]")) {
    times.cards = null;
    // A task after the next frame is the first moment at which they have been painted.
    requestAnimationFrame(() => {
      times.frame = performance.now();
      setTimeout(() => { times.cards = performance.now(); });
    });
  }
}).observe(document, { subtree: true, attributes: true, childList: true });"""

# All that had been asked for by that frame, whole, with the pictures that it asks for itself.
_BEFORE_THE_CARDS = """() => performance.getEntries()
  .filter((entry) => entry.transferSize)
  .filter((entry) => entry.startTime < (entry.initiatorType === "css" ? times.cards : times.frame))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""

_SLOW_BYTES_A_SECOND = 10e6 / 8
_SLOWDOWN = 4


def run(full: bool) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        _write_plain_site(Path(folder))
        with Host(Path(folder)) as plain, Host(DIST) as ours:
            # The first visits only fill the servers' gzip caches.
            _compare(playwright, plain, ours, rounds=1)
            _report(_compare(playwright, plain, ours, rounds=5 if full else 2))
            if full and os.name == "posix":
                print("At 10 Mbit/s, with the processor slowed four times:")
                plain.bytes_a_second = ours.bytes_a_second = _SLOW_BYTES_A_SECOND
                _report(_compare(playwright, plain, ours, rounds=1))


def _compare(playwright: Playwright, plain: Host, ours: Host, rounds: int) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(rounds):
        for name, host in (("plain", plain), ("ours", ours)):
            host.sent.clear()
            for figure, value in _visits(playwright, host, name == "ours").items():
                times[f"{name} {figure}"].append(value)
    return {name: median(values) for name, values in times.items()}


def _report(mid: dict[str, float]) -> None:
    for name, figure, baseline in (
        ("First visit", "first ready", "first ready"),
        ("Cards on a first visit", "first cards", "first ready"),
        ("Later visit", "later ready", "later ready"),
        ("Third visit, with compiled code kept", "third ready", "third ready"),
        ("Own cards on a later visit", "later cards", "later ready"),
    ):
        own, other = mid[f"ours {figure}"], mid[f"plain {baseline}"]
        report(name, f"{own:.0f} ms against {other:.0f} ms: {own / other:.2f}")
    report("Downloaded before a newcomer sees cards", f"{mid['ours first early'] / 1e3:.0f} KB")
    sizes = (mid[f"{name} bytes"] / 1e6 for name in ("ours", "plain"))
    report("First visit's download", "{:.2f} MB against {:.2f} MB".format(*sizes))


def _write_plain_site(folder: Path) -> None:
    wheel = unzipped(next(DIST.glob("engine-*/*.whl")).read_bytes())
    sources = zipped({name: data for name, data in wheel.items() if not name.endswith(".pyc")})
    ours = {"index.html": _PLAIN_PAGE, "worker.js": _PLAIN_WORKER, "engine.whl": sources}
    write_tree(folder, downloads.unpack(downloads.PYODIDE) | ours)


def _visits(playwright: Playwright, host: Host, goes_offline: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as profile:
        context = lasting_profile(playwright, Path(profile))
        context.add_init_script(STOPWATCH)
        first = _visit(context, host, goes_offline)
        size = sum(size for _, size in host.sent)
        later = _visit(context, host, goes_offline)
        third = _visit(context, host, goes_offline)
        context.close()
    visits = {"first": first, "later": later, "third": third}.items()
    return {"bytes": size} | {f"{v} {n}": x for v, times in visits for n, x in times.items()}


def _visit(context: BrowserContext, host: Host, goes_offline: bool) -> dict[str, float]:
    page = context.new_page()
    # Lets the browser finish its own start-up work, which would be charged to the page.
    page.wait_for_timeout(1000)
    with _slowed(context) if host.bytes_a_second else nullcontext():
        page.goto(host.url)
        done = "body[data-offline]" if goes_offline else 'body[data-state="playing"]'
        page.wait_for_selector(done, state="attached", timeout=120_000)
    times: dict[str, float] = page.evaluate("times") | {"early": page.evaluate(_BEFORE_THE_CARDS)}
    # The browser stores compiled code a while after it was made.
    page.wait_for_timeout(2500)
    page.close()
    return times


@contextmanager
def _slowed(context: BrowserContext) -> Iterator[None]:
    """Stops the pages' processes three quarters of the time. DevTools cannot slow a worker."""
    assert context.browser
    session, done = context.browser.new_browser_cdp_session(), threading.Event()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]

    def stutter() -> None:
        while not done.wait(0.005):
            for order in (signal.SIGSTOP, signal.SIGCONT):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, order)
                time.sleep(0.005 * (_SLOWDOWN - 1) * (order == signal.SIGSTOP))

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
