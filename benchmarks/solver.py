"""The solver in CPython: on the known deals, and from the middle of games."""

import time
from statistics import median
from typing import NamedTuple

from klondike import Game, Rules, Verdict, solve
from klondike.game import positions_of
from klondike.solver import Search

from .support import game_of, in_parallel, report, rows


class Outcome(NamedTuple):
    wrong: bool
    decided_at: int | None
    moves: int
    states: int
    seconds: float


def run(full: bool) -> None:
    for draw in (1, 3):
        known = rows(f"deals{draw}.tsv")[: None if full else 150]
        outcomes = in_parallel(_solve_deal, [(draw, row) for row in known])
        name = f"Draw {draw}, {len(known)} deals:"
        report(f"{name} wrong verdicts", str(sum(outcome.wrong for outcome in outcomes)))
        for limit in (10_000, 100_000):
            ours = sum(0 < (outcome.decided_at or 0) <= limit for outcome in outcomes)
            peer = sum(int(row["peer_states"]) <= limit for row in known)
            shares = f"{ours / len(known):.1%} (lonelybot {peer / len(known):.1%})"
            report(f"{name} decided within {limit:,} states", shares)
        lengths = [outcome.moves for outcome in outcomes if outcome.moves]
        report(f"{name} median moves in a winning line", f"{median(lengths):.0f}")
        speed = sum(o.states for o in outcomes) / sum(o.seconds for o in outcomes)
        report(f"{name} states a second", f"{speed:,.0f}")

    games = rows("positions.tsv")[: None if full else 100]
    for name, share in (("halfway", 0.5), ("as recorded", 1.0)):
        by_rules: dict[Rules, list[bool]] = {}
        for rules, decided in in_parallel(_solve_middle, [(share, row) for row in games]):
            by_rules.setdefault(rules, []).append(decided)
        for rules, found in sorted(by_rules.items(), key=str):
            report(f"{rules}, {name}: within 20,000", f"{sum(found)} of {len(found)}")


def _solve_deal(task: tuple[int, dict[str, str]]) -> Outcome:
    draw, row = task
    start = time.process_time()
    search = Search(positions_of(Game.from_deck(row["deck"], Rules(draw)))[-1])
    decided_at = None
    for limit in (10_000, 100_000):
        search.advance(limit - search.states)
        if search.verdict is not Verdict.UNKNOWN:
            decided_at = decided_at or search.states
    answer = search.solution()
    wrong = {answer.verdict, row["verdict"]} == {"winnable", "unwinnable"}
    return Outcome(wrong, decided_at, len(answer.line), answer.states, time.process_time() - start)


def _solve_middle(task: tuple[float, dict[str, str]]) -> tuple[Rules, bool]:
    share, row = task
    moves = row["moves"].split()
    game = game_of(row | {"moves": " ".join(moves[: round(share * len(moves))])})
    return game.rules, solve(game, 20_000).verdict is not Verdict.UNKNOWN
