"""The method against the hints, what each of its steps adds, and the time to judge a game."""

import time
from statistics import mean, median

from klondike import Game, Rules, Status
from klondike.game import positions_of
from klondike.method import Skill, Step, next_move, steps_for
from klondike.reviews.breaches import breach
from klondike.search.work import finished
from tools import players
from tools.fit_chance import game_of_hints

from .support import in_parallel, percentile, report

# Tuning takes its deals from 4 * 10^9 up.
_FIRST_DEAL = 1
_RULES = (Rules(1), Rules(3), Rules(1, 3), Rules(1, 1), Rules(3, 3), Rules(3, 1))


def run(full: bool) -> None:
    numbers = range(_FIRST_DEAL, _FIRST_DEAL + (1000 if full else 10))
    for rules in _RULES:
        print(f"{rules}, {len(numbers)} deals")
        deals = [(number, rules) for number in numbers]
        hints = sum(in_parallel(_hints_win, deals))
        report("  The hints", f"won {hints / len(deals):.1%}")
        for part in (None, *steps_for(rules), *Skill):
            name = f"  Without {part.name}" if part else "  The method"
            report(name, _summary(in_parallel(_follow, [(*it, part) for it in deals]), hints))
        waits = in_parallel(_time_to_judge, deals[:200])
        result = f"median {median(waits):.0f} ms, p95 {percentile(waits, 0.95):.0f} ms"
        report("  Judging every move of a steady player's game", result)


def _hints_win(deal: tuple[int, Rules]) -> bool:
    return game_of_hints(*deal).status is Status.WON


def _follow(task: tuple[int, Rules, Step | Skill | None]) -> tuple[int, int]:
    """The cards sent home, and the moves."""
    number, rules, part = task
    position, moves = positions_of(Game.deal(number, rules))[0], 0
    while move := finished(next_move(position.as_seen(), [part] if part else [])):
        position, moves = position.after(move), moves + 1
    return sum(position.home), moves


def _summary(games: list[tuple[int, int]], hints: int) -> str:
    wins = [moves for home, moves in games if home == 52]
    text = f"won {len(wins) / len(games):.1%}, {mean(home for home, _ in games):.1f} cards home"
    if wins and hints:
        text += f", {len(wins) / hints:.2f} of the hints' wins, median {median(wins)} moves"
    return text


def _time_to_judge(deal: tuple[int, Rules]) -> float:
    game = players.play(Game.deal(*deal), players.by_rules(players.steady))
    start = time.process_time()
    for position, move in zip(positions_of(game), game.moves, strict=False):
        finished(breach(position.as_seen(), move))
    return 1000 * (time.process_time() - start)
