"""Following only hints, from the deal to the end; and the wait for one in the browser."""

import math
import time
from statistics import mean, median

from klondike import Game, Rules, Status
from klondike.moves import DRAW
from tools.fit_chance import game_of_hints

from .support import in_parallel, open_game, percentile, report, site_in_browser

_TIMED_HINT = """async () => {
  const start = performance.now();
  document.querySelector('[data-action="hint"]').click();
  while (!document.querySelector("#toast button")) {
    await new Promise((resolve) => {
      new MutationObserver((_, self) => resolve(self.disconnect()))
        .observe(document.body, { subtree: true, attributes: true });
    });
  }
  const waited = performance.now() - start;
  const pile = (mark) => document.querySelector(`[data-marked="${mark}"]`);
  // A game that is seen to be lost has no move marked.
  if (!pile("hint")) return [waited, false];
  for (const chosen of [pile("hint"), pile("hint-target")]) chosen?.click();
  while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
  return [waited, document.body.dataset.state === "playing"];
}"""


# Tuning takes its deals from 10^9 up.
_FIRST_DEAL = 1
# By draw and passes, which for the last two are those of Vegas.
_DEALS = {(1, 0): 2000, (3, 0): 2000, (1, 3): 400, (1, 1): 400, (3, 3): 400}


def run(full: bool) -> None:
    for (draw, passes), count in _DEALS.items():
        rules, count = Rules(draw, passes or None, "standard"), count if full else count // 40
        print(f"{Rules(draw, passes or None)}, {count} deals")
        _report_games(in_parallel(_follow_hints, [(_FIRST_DEAL + n, rules) for n in range(count)]))
    _in_the_browser(full)


def _in_the_browser(full: bool) -> None:
    with site_in_browser() as (chromium, host):
        for draw in (1, 3):
            waits = []
            for number in range(1, 6 if full else 2):
                page = chromium.new_page(reduced_motion="reduce")
                open_game(page, host.url, Game.deal(number, Rules(draw)))
                goes_on = True
                while goes_on:
                    waited, goes_on = page.evaluate(_TIMED_HINT)
                    waits.append(waited)
                page.close()
            result = f"p95 {percentile(waits, 0.95):.0f} ms, slowest {max(waits):.0f} ms"
            report(f"Draw {draw}: {len(waits)} hints in the browser", result)


def _follow_hints(task: tuple[int, Rules]) -> tuple[float, str]:
    """The seconds that a game took, and its record."""
    start = time.process_time()
    game = game_of_hints(*task)
    return time.process_time() - start, game.record()


def _report_games(results: list[tuple[float, str]]) -> None:
    games = [(took, Game.from_record(record)) for took, record in results]
    wins = [game for _, game in games if game.status is Status.WON]
    share = len(wins) / len(games)
    low, high = wilson_interval(share, len(games))
    seconds = mean(took for took, _ in games)
    report("  Won", f"{share:.2%} (95%: {low:.1%} to {high:.1%}), {seconds:.2f} s a game")
    if wins:
        rows = [(len(game.moves), game.moves.count(DRAW), game.score or 0) for game in wins]
        medians = map(median, zip(*rows, strict=True))
        report("  Median win", "{} moves, {} draws, Standard score {}".format(*medians))


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    weight = 1.96**2 / count
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return middle - margin, middle + margin
