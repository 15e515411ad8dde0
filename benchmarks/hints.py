"""Following only hints, from the deal to the end; and the wait for one in the browser."""

import math
import time

from klondike import Game, Rules, Status, hint

from .support import in_parallel, open_game, percentile, report, site_in_browser

_TIMED_HINT = """async () => {
  const start = performance.now();
  document.querySelector('[data-action="hint"]').click();
  while (!document.querySelector('[data-mark="hint"]')) {
    await new Promise((resolve) => {
      new MutationObserver((_, self) => resolve(self.disconnect()))
        .observe(document.body, { subtree: true, attributes: true });
    });
  }
  const waited = performance.now() - start;
  const pile = (mark) => document.querySelector(`[data-marked="${mark}"]`);
  for (const chosen of [pile("hint"), pile("hint-target")]) chosen?.click();
  while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
  return waited;
}"""


def run(full: bool) -> None:
    count = 1000 if full else 100
    for draw in (1, 3):
        games = in_parallel(_follow_hints, [(draw, number + 1) for number in range(count)])
        share = sum(won for won, _ in games) / count
        low, high = wilson_interval(share, count)
        report(f"Draw {draw}: won, of {count}", f"{share:.1%} (95%: {low:.1%} to {high:.1%})")
        report(f"Draw {draw}: a game of hints", f"{sum(took for _, took in games) / count:.2f} s")
    with site_in_browser() as (chromium, host):
        for draw in (1, 3):
            waits = []
            for number in range(1, 6 if full else 2):
                page = chromium.new_page(reduced_motion="reduce")
                open_game(page, host.url, Game.deal(number, Rules(draw)))
                while page.get_attribute("body", "data-state") == "playing":
                    waits.append(page.evaluate(_TIMED_HINT))
                page.close()
            result = f"p95 {percentile(waits, 0.95):.0f} ms, slowest {max(waits):.0f} ms"
            report(f"Draw {draw}: {len(waits)} hints in the browser", result)


def _follow_hints(task: tuple[int, int]) -> tuple[bool, float]:
    draw, number = task
    start = time.process_time()
    game = Game.deal(number, Rules(draw))
    while advice := hint(game):
        game.push(advice.move)
    return game.status is Status.WON, time.process_time() - start


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    weight = 1.96**2 / count
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return middle - margin, middle + margin
