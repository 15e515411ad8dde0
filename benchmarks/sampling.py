"""Would sampling the unseen cards improve the hints? Two rivals play the same deals as they do."""

import time

from klondike import Rules, Verdict
from klondike.cards import CARDS
from klondike.deals import numbered_deck
from klondike.hints.strategy import from_here
from klondike.position import UNSEEN, Position
from klondike.shuffle import Shuffler
from klondike.solver import Search
from tools.tune_hints import advanced, after_steps, choices, wins

from .support import in_parallel, report

# As much as fits in the time that a hint may take.
_PLANS, _SAMPLES, _STATES = 3, 10, 150
_CONVINCING_LEAD = 2


def run(full: bool) -> None:
    count = 300 if full else 20
    for draw in (1, 3):
        games = in_parallel(_play_all_ways, [(draw, number + 1) for number in range(count)])
        shortest, tuned, sampled, seconds = (sum(column) for column in zip(*games, strict=True))
        report(f"Draw {draw}, won of {count}: shortest plan", f"{shortest:.0f}")
        report(f"Draw {draw}, won of {count}: tuned evaluation", f"{tuned:.0f}")
        cost = f"{sampled:.0f}, at {seconds / count:.2f} s a game"
        report(f"Draw {draw}, won of {count}: tuned, then sampled", cost)


def _play_all_ways(task: tuple[int, int]) -> tuple[float, float, float, float]:
    draw, number = task
    dealt = Position.dealt(numbered_deck(number), Rules(draw))
    shortest, tuned = _wins(dealt, sample=False), wins(dealt)
    start = time.process_time()
    return shortest, tuned, _wins(dealt, sample=True), time.process_time() - start


def _wins(position: Position | None, *, sample: bool) -> bool:
    while position and position.face_down:
        knowledge, plans = choices(position)
        if len(plans) < 2:
            position = advanced(position)
        elif sample:
            lines = [from_here(knowledge, plan) for plan in plans[:_PLANS]]
            worlds = [_guessed(position, knowledge.unseen, seed) for seed in range(_SAMPLES)]
            scores = [sum(_is_won(after_steps(w, line)) for w in worlds) for line in lines]
            scores[0] += _CONVINCING_LEAD - 1
            position = after_steps(position, lines[scores.index(max(scores))])
        else:
            plan = min(plans, key=lambda plan: len(plan.steps))
            position = after_steps(position, from_here(knowledge, plan))
    return wins(position)


def _guessed(position: Position, unseen: int, seed: int) -> Position:
    """The position as seen, with the unseen cards dealt at random."""
    guesses = iter(Shuffler(unseen + seed).shuffled(c for c in CARDS if unseen >> c & 1))
    seen = position.as_seen()
    return seen._replace(
        down=tuple(tuple(next(guesses) for _ in column) for column in seen.down),
        talon=tuple(next(guesses) if card == UNSEEN else card for card in seen.talon),
    )


def _is_won(position: Position) -> bool:
    search = Search(position, shorten=False)
    search.advance(_STATES)
    return search.verdict is Verdict.WINNABLE
