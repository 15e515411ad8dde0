"""The time from one puzzle to the next in the browser, against the engine's start-up."""

from playwright.sync_api import Page

from .support import at_rest, percentile, report, site_in_browser

_THINKING_MS = 5000

_TIMED_NEXT = """async () => {
  const start = performance.now();
  document.getElementById("practice-next").click();
  const { dataset } = document.getElementById("practice");
  while (dataset.attempt !== "open") await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def run(full: bool) -> None:
    with site_in_browser() as (chromium, host):
        for draw in ("Draw one", "Draw three"):
            page = chromium.new_page(reduced_motion="reduce")
            page.goto(host.url)
            page.wait_for_selector('body[data-state="playing"]')
            start_up = page.evaluate("performance.now()")
            page.wait_for_selector("body[data-offline]")
            page.click('[data-open="menu"]')
            page.click('[data-open="settings"]')
            page.get_by_role("group", name="Cards in a draw").get_by_label(draw).check()
            page.keyboard.press("Escape")
            page.click('[data-open="menu"]')
            page.click('[data-action="practice"]')
            times = [_to_the_next(page) for _ in range(20 if full else 5)]
            slow = percentile(times, 0.95)
            figures = f"{percentile(times, 0.5):.0f} ms, {slow:.0f} ms, {slow / start_up:.2f}"
            report(f"{draw}: next puzzle, median, p95, p95 / start-up", figures)
            page.close()


def _to_the_next(page: Page) -> float:
    page.wait_for_selector("#practice-help")
    page.wait_for_timeout(_THINKING_MS)
    for _ in range(3):
        page.click("#practice-help")
        at_rest(page)
    page.wait_for_selector("#practice-next")
    return float(page.evaluate(_TIMED_NEXT))
