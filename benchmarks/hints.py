"""Following only hints, from the deal to the end; and the wait for one in the browser."""

import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from klondike import Game, Rules, Status
from klondike.moves import DRAW
from tools.project import ROOT

from .support import open_game, percentile, report, site_in_browser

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


_FIRST_RELEASE = "dbf45b4"
# Tuning takes its deals from 10^9 up.
_FIRST_DEAL = 1
# By draw and passes, which for the last two are those of Vegas.
_DEALS = {(1, 0): 2000, (3, 0): 2000, (1, 3): 400, (1, 1): 400, (3, 3): 400}


def run(full: bool) -> None:
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", _FIRST_RELEASE, "engine"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=old, check=True)
        for (draw, passes), count in _DEALS.items():
            count = count if full else count // 40
            print(f"{Rules(draw, passes or None)}, {count} deals")
            for name, root in (("Now", ROOT), ("The first release", Path(old))):
                _report_games(name, _follow_hints(root, draw, passes, count))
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


def _follow_hints(root: Path, draw: int, passes: int, count: int) -> list[tuple[float, Game]]:
    script = Path(__file__).with_name("follow_hints.py")
    command = [sys.executable, "-P", str(script), *map(str, (draw, passes, _FIRST_DEAL, count))]
    output = subprocess.check_output(
        command, env={**os.environ, "PYTHONPATH": str(root / "engine")}
    )
    # Today's engine replays them, so both are scored by the same rule.
    return [(took, Game.from_record(record)) for took, record in json.loads(output)]


def _report_games(name: str, games: list[tuple[float, Game]]) -> None:
    wins = [game for _, game in games if game.status is Status.WON]
    share = len(wins) / len(games)
    low, high = wilson_interval(share, len(games))
    seconds = mean(took for took, _ in games)
    report(f"  {name}: won", f"{share:.2%} (95%: {low:.1%} to {high:.1%}), {seconds:.2f} s a game")
    if wins:
        rows = [(len(game.moves), game.moves.count(DRAW), game.score or 0) for game in wins]
        medians = map(median, zip(*rows, strict=True))
        report(f"  {name}: median win", "{} moves, {} draws, Standard score {}".format(*medians))


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    weight = 1.96**2 / count
    middle = (share + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return middle - margin, middle + margin
