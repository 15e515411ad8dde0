"""The solver in the browser: its speed, its cost to a move, and its memory."""

import threading

from playwright.sync_api import Browser, Page

from klondike import Game, solve
from tools.host import Host

from .moves import timed_moves
from .support import open_game, percentile, report, rows, site_in_browser

_HELPERS = """() => {
  const press = (action) => document.querySelector(`[data-action="${action}"]`).click();
  const until = (isDone, ms = 60000) => new Promise((resolve) => {
    const start = performance.now();
    const poll = () => isDone() || performance.now() - start > ms
      ? resolve(performance.now() - start) : setTimeout(poll);
    poll();
  });
  const idle = () => until(() => !location.hash && !document.querySelector("[aria-busy]"));
  self.tools = {
    press,
    until,
    idle,
    async open(link) {
      press("restart");
      await idle();
      location.hash = link;
      await idle();
    },
  };
}"""

_DECIDES_IN_A_SECOND = """async (link) => {
  await tools.open(link);
  tools.press("canWin");
  const decided = () => /^(Yes|No):/.test(document.querySelector("#toast").textContent);
  return (await tools.until(decided, 1000)) <= 1000;
}"""

_PLAYS_WITH_THE_LIVE_ANSWER = """async (link) => {
  await tools.open(link);
  for (let move = 0; move < 6; move++) {
    await tools.until(() => !document.querySelector("#live").textContent.includes("looking"));
    document.querySelector('[data-pile="stock"]').click();
    await tools.idle();
  }
}"""

_KEEP_MEMORY = """() => {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.memory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
}"""


def run(full: bool) -> None:
    with site_in_browser() as (chromium, host):
        page = _page_with_memory_gauge(chromium, host)
        for draw in (1, 3):
            decks = [row["deck"] for row in rows(f"deals{draw}.tsv")[: 300 if full else 30]]
            links = (f"deck={deck}&draw={draw}" for deck in decks)
            decided = sum(page.evaluate(_DECIDES_IN_A_SECOND, link) for link in links)
            report(f"Draw {draw}: decided within a second", f"{decided} of {len(decks)}")

        page.evaluate("document.querySelector('[name=liveCoach]').click()")
        games = rows("deals3.tsv")[: 50 if full else 10]
        for row in games:
            page.evaluate(_PLAYS_WITH_THE_LIVE_ANSWER, f"deck={row['deck']}&draw=3")
        report(f"Worker's memory after {len(games)} games with the live answer", _memory(page))

        undecided = (row["deck"] for row in rows("deals1.tsv") if row["verdict"] == "unknown")
        hard = next(d for d in undecided if solve(Game.from_deck(d), 400_000).verdict == "unknown")
        page.evaluate("link => tools.open(link)", f"deck={hard}")
        waits = timed_moves(page, ["D"] * 100)["answered"]
        report("Release to answer during a search, p95", f"{percentile(waits, 0.95):.1f} ms")

        page.evaluate("document.querySelector('[name=liveCoach]').click(); tools.press('canWin')")
        for _ in range(2):
            page.get_by_role("button", name="Search longer").click(timeout=60_000)
        page.locator("#toast").get_by_text("Not sure").wait_for(timeout=120_000)
        report("Worker's memory after the longest search", _memory(page))


def _page_with_memory_gauge(chromium: Browser, host: Host) -> Page:
    page = chromium.new_page(reduced_motion="reduce")
    gauge_is_in = threading.Event()
    host.interfere = lambda path: None if not path.endswith(".whl") or gauge_is_in.wait() else ""
    with page.expect_worker() as started:
        page.goto(host.url)
    started.value.evaluate(_KEEP_MEMORY)
    gauge_is_in.set()
    open_game(page, host.url, Game.deal(1))
    page.evaluate(_HELPERS)
    return page


def _memory(page: Page) -> str:
    return f"{page.workers[0].evaluate('memory.buffer.byteLength') / 1e6:.0f} MB"
