"""Winnable deals: whether their levels predict a fair player's wins, and the wait for one."""

from klondike import Game, Rules, Status, hint
from klondike.dealer.levels import LEVELS, METER, wrong_turns_allowed
from klondike.search.work import finished

from .support import in_parallel, open_game, report, site_in_browser

_CHOICES = {
    "Draw one, any": {"draw": "1", "passes": "unlimited", "deals": "winnable"},
    "Draw one, hard": {"draw": "1", "passes": "unlimited", "deals": "hard"},
    "Draw three, hard": {"draw": "3", "passes": "unlimited", "deals": "hard"},
    "Draw one, one pass, easy": {"draw": "1", "passes": "1", "deals": "easy"},
    "Draw three, three passes, easy": {"draw": "3", "passes": "3", "deals": "easy"},
    "Draw three, one pass, any": {"draw": "3", "passes": "1", "deals": "winnable"},
}

_TIMED_NEW_GAME = """() => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => resolve(performance.now() - start))
    .observe(document.querySelector("#deal"), { childList: true });
  document.querySelector('#controls [data-action="new"]').click();
})"""

_SECONDS_BEFORE_THE_FIRST = 5
_SECONDS_BETWEEN_DEALS = 2


def run(full: bool) -> None:
    count = 400 if full else 60
    for rules in (Rules(1), Rules(3), Rules(1, 1), Rules(3, 3)):
        games = in_parallel(_level_and_result, [(rules, number + 1) for number in range(count)])
        results = {level: [won for found, won in games if found == level] for level in LEVELS}
        shares = (f"{level} {sum(wins)}/{len(wins)}" for level, wins in results.items())
        report(f"{rules}: won by hints", ", ".join(shares))
    with site_in_browser() as (chromium, host):
        for name, settings in _CHOICES.items():
            page = chromium.new_page(reduced_motion="reduce")
            open_game(page, host.url, Game.deal(1))
            for field, value in settings.items():
                page.locator(f'[name="{field}"][value="{value}"]').dispatch_event("click")
            page.wait_for_timeout(1000 * _SECONDS_BEFORE_THE_FIRST)
            waits = []
            for _ in range(5 if full else 2):
                page.wait_for_timeout(1000 * _SECONDS_BETWEEN_DEALS)
                waits.append(page.evaluate(_TIMED_NEW_GAME))
            page.close()
            report(f"{name}: slowest of {len(waits)} new games", f"{max(waits):.0f} ms")


def _level_and_result(task: tuple[Rules, int]) -> tuple[str | None, bool]:
    rules, number = task
    turns = finished(METER.wrong_turns(number, rules, wrong_turns_allowed(rules, "winnable").stop))
    level = next((name for name in LEVELS if turns in wrong_turns_allowed(rules, name)), None)
    game = Game.deal(number, rules)
    while level and (advice := hint(game)):
        game.push(advice.move)
    return level, game.status is Status.WON
