"""What each way of choosing among plans is worth: all three play the same deals."""

from klondike import Rules
from klondike.deals import numbered_deck
from klondike.hints.strategy import from_here
from klondike.position import Position
from tools.tune_hints import advanced, after_steps, choices, wins

from .support import in_parallel, report

_WAYS = ("shortest plan", "tuned evaluation", "tuned, then sampled")


def run(full: bool) -> None:
    count = 1000 if full else 50
    games = in_parallel(_play_all_ways, range(1, count + 1))
    for way, results in zip(_WAYS, zip(*games, strict=True), strict=True):
        report(f"Draw three, won of {count}: {way}", str(sum(results)))


def _play_all_ways(number: int) -> tuple[bool, bool, bool]:
    dealt = Position.dealt(numbered_deck(number), Rules(3))
    return _shortest_plans_win(dealt), wins(dealt), wins(dealt, sample=True)


def _shortest_plans_win(position: Position | None) -> bool:
    while position and position.face_down:
        knowledge, plans = choices(position)
        if len(plans) < 2:
            position = advanced(position)
        else:
            plan = min(plans, key=lambda plan: len(plan.steps))
            position = after_steps(position, from_here(knowledge, plan))
    return wins(position)
