"""The chance against what then happens, the judging of mistakes, and a review's time."""

import time
from statistics import fmean

from klondike import Game, Rules, chance, review
from klondike.game import positions_of, up_to
from klondike.reviews.mistakes import MistakeFinder
from klondike.search.work import Memo, finished
from tools.fit_chance import game_of_hints

from .support import (
    game_of,
    in_parallel,
    link_of,
    open_game,
    percentile,
    report,
    rows,
    site_in_browser,
)

_MOVES_SAMPLED = (10, 30, 50, 70, 90)
_DRAWS = 100_000
_WARM_UP_MS = 3000
# A player has paused for so long in all, before so many last moves.
_PAUSES_MS, _LAST_MOVES = 8000, 10

_TIMED_REVIEW = """async ([link, looksFirst]) => {
  const until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  const byId = (id) => document.getElementById(id);
  // A stuck game's lesson is begun as it arrives, so the clock starts there.
  location.hash = link;
  await until(() => document.querySelector('[data-stat="moves"]').textContent !== "0");
  const start = performance.now();
  document.querySelector('[data-action="review"]').click();
  await until(() => byId("review").open);
  if (looksFirst) byId("review-look").click();
  const seconds = () => (performance.now() - start) / 1000;
  if (looksFirst) {
    await until(() => byId("review-look").hidden);
    return { "the losing move": seconds() };
  }
  await until(() => !byId("review-verdict").textContent.includes("…"));
  const first = seconds();
  await until(() => !byId("graph").matches(".growing"));
  return { "the lesson": first, "the whole review": seconds() };
}"""


def run(full: bool) -> None:
    for draw, games in ((1, 600), (3, 500)):
        _chances(Rules(draw), games if full else games // 10)
    _losing_moves(rows("mistakes.tsv")[:: 1 if full else 5])
    report(f"Review of {_DRAWS:,} draws, against one pass", _cost_of_draws())
    for draw in (1, 3):
        losses = [row for row in rows("mistakes.tsv")[3::9] if int(row["draw"]) == draw]
        _in_browser(losses[: 7 if full else 1])


def _sampled(task: tuple[int, Rules]) -> list[tuple[float, bool, float]]:
    """At each move sampled: the chance, the outcome and the seconds."""
    whole, game, found = game_of_hints(*task), Game.deal(*task), []
    for at, move in enumerate(whole.moves):
        if at in _MOVES_SAMPLED:
            # A fresh copy, so that nothing is remembered.
            fresh = Game.from_record(game.record())
            start = time.process_time()
            guess, seconds = chance(fresh), time.process_time() - start
            found.append((guess, whole.status == "won", seconds))
        game.push(move)
    return found


def _chances(rules: Rules, games: int) -> None:
    tasks = [(number, rules) for number in range(1, games + 1)]
    samples = [sample for found in in_parallel(_sampled, tasks) for sample in found]
    name, pairs = f"Draw {rules.draw}", [(guess, is_won) for guess, is_won, _ in samples]
    bands = [[pair for pair in pairs if min(9, int(10 * pair[0])) == band] for band in range(10)]
    gaps = [(abs(fmean(guess - is_won for guess, is_won in b)), len(b)) for b in bands if b]
    plain, weighted = fmean(gap for gap, _ in gaps), sum(g * n for g, n in gaps) / len(pairs)
    report(f"{name}: calibration gap; weighted by positions", f"{plain:.3f}; {weighted:.3f}")
    report(f"{name}: Brier score below a constant, {len(pairs)} positions", _skill(pairs))
    report(f"{name}: chance, mean", f"{1000 * fmean(sample[2] for sample in samples):.0f} ms")


def _skill(pairs: list[tuple[float, bool]]) -> str:
    rate = fmean(is_won for _, is_won in pairs)
    return f"{1 - fmean((guess - is_won) ** 2 for guess, is_won in pairs) / (rate - rate**2):.1%}"


def _is_mistake(row: dict[str, str]) -> bool:
    game, at = game_of(row), int(row["at"])
    seen = positions_of(game)[at].as_seen()
    return finished(MistakeFinder(Memo()).find_mistake(seen, game.moves[at], at)) is not None


def _losing_moves(losses: list[dict[str, str]]) -> None:
    costs = [
        (int(r["wins_before"]) - int(r["wins_after"])) / int(r["arrangements"]) for r in losses
    ]
    judged = list(zip(costs, in_parallel(_is_mistake, losses), strict=True))
    for name, least, most in (("40 points or more", 0.4, 1), ("3 points or less", -1, 0.03)):
        called = [is_mistake for cost, is_mistake in judged if least <= cost <= most]
        report(f"Losing moves that cost {name}: mistakes", f"{sum(called)} of {len(called)}")


def _cost_of_draws() -> str:
    seconds = []
    for draws in (25, _DRAWS):
        game = Game.deal(1)
        for _ in range(draws):
            game.push("D")
        start = time.process_time()
        review(game)
        seconds.append(time.process_time() - start)
    return f"{seconds[1]:.1f} s, {seconds[0]:.1f} s"


def _in_browser(losses: list[dict[str, str]]) -> None:
    seconds: dict[tuple[str, str], list[float]] = {}
    with site_in_browser() as (chromium, host):
        for row in losses:
            game = game_of(row)
            for looks_first, is_played in ((True, False), (False, False), (False, True)):
                page = chromium.new_page(reduced_motion="reduce")
                earlier = up_to(game, len(game.moves) - _LAST_MOVES) if is_played else Game.deal(1)
                open_game(page, host.url, earlier)
                page.wait_for_timeout(_PAUSES_MS if is_played else _WARM_UP_MS)
                page.evaluate("location.hash = '#deal=1'")
                page.wait_for_selector('[data-stat="moves"]:text-is("0")')
                timed = page.evaluate(_TIMED_REVIEW, [link_of(game), looks_first])
                for what, taken in timed.items():
                    name = what + ", after pauses in play" * is_played
                    seconds.setdefault((row["draw"], name), []).append(taken)
                page.close()
    for (draw, what), times in seconds.items():
        figures = f"{percentile(times, 0.5):.2f} s, {percentile(times, 0.95):.2f} s"
        report(f"Draw {draw}, {len(times)} games: {what}, median and p95", figures)
