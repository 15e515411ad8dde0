"""Start-up, in one run beside Pyodide as shipped."""

import tempfile
from collections import defaultdict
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
const request = JSON.stringify({ op: "new", save: null, now: 1, rules });
postMessage(pyodide.pyimport("klondike.page.protocol").start()(request));"""

STOPWATCH = """
self.times = {};
new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") times.ready ??= performance.now();
  if (!("cards" in times) && document.querySelector("[data-card]")) {
    times.cards = null;
    // A task after the next frame is the first moment at which they have been painted.
    requestAnimationFrame(() => setTimeout(() => { times.cards = performance.now(); }));
  }
}).observe(document, { subtree: true, attributes: true, childList: true });"""


def run(full: bool) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        _write_plain_site(Path(folder))
        with Host(Path(folder)) as plain, Host(DIST) as ours:
            # The first round only fills the servers' gzip caches.
            for round_number in range(11 if full else 4):
                for name, host in (("plain", plain), ("ours", ours)):
                    host.sent.clear()
                    for figure, value in _two_visits(playwright, host, name == "ours").items():
                        times[f"{name} {figure}"] += [value] * bool(round_number)
    mid = {name: median(values) for name, values in times.items()}
    for name, figure, baseline in (
        ("First visit", "first", "first"),
        ("Later visit", "later", "later"),
        ("Own cards on a later visit", "cards", "later"),
    ):
        own, other = mid[f"ours {figure}"], mid[f"plain {baseline}"]
        report(name, f"{own:.0f} ms against {other:.0f} ms: {own / other:.2f}")
    sizes = (mid[f"{name} bytes"] / 1e6 for name in ("ours", "plain"))
    report("First visit's download", "{:.2f} MB against {:.2f} MB".format(*sizes))


def _write_plain_site(folder: Path) -> None:
    wheel = unzipped(next(DIST.glob("engine-*/*.whl")).read_bytes())
    sources = zipped({name: data for name, data in wheel.items() if not name.endswith(".pyc")})
    ours = {"index.html": _PLAIN_PAGE, "worker.js": _PLAIN_WORKER, "engine.whl": sources}
    write_tree(folder, downloads.unpack(downloads.PYODIDE) | ours)


def _two_visits(playwright: Playwright, host: Host, goes_offline: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as profile:
        context = lasting_profile(playwright, Path(profile))
        context.add_init_script(STOPWATCH)
        first = _visit(context, host, goes_offline)
        size = sum(size for _, size in host.sent)
        later = _visit(context, host, goes_offline)
        context.close()
    cards = later.get("cards", 0)
    return {"first": first["ready"], "later": later["ready"], "cards": cards, "bytes": size}


def _visit(context: BrowserContext, host: Host, goes_offline: bool) -> dict[str, float]:
    page = context.new_page()
    # Lets the browser finish its own start-up work, which would be charged to the page.
    page.wait_for_timeout(1000)
    page.goto(host.url)
    done = "body[data-offline]" if goes_offline else 'body[data-state="playing"]'
    page.wait_for_selector(done, state="attached")
    times: dict[str, float] = page.evaluate("times")
    page.close()
    return times
