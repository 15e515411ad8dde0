"""Whether puzzles can be passed blind, have two answers, are right, and get harder by level."""

import random
from collections.abc import Callable
from statistics import mean, stdev

from klondike import Habit, Move
from klondike.game import positions_of
from klondike.habits import UNPRACTISED
from klondike.history.progress import LEVELS
from klondike.moves import DRAW, WASTE
from klondike.position import Position
from klondike.practice.choices import new_choice
from klondike.practice.judge import Judge, Line, Question
from klondike.practice.ways import level_of, new_way, shortest_ways
from klondike.search.work import Memo, finished
from klondike.shuffle import Shuffler

from .support import in_parallel, report

_FIRST_SEED = 1_000_000
_BLIND_MOVES = 30
_GUESSES = 4
# Two kinds of player: the lines that each imagines, and how many such players try a puzzle.
_SIGHTS = ((8, 40), (60, 12))

_BLIND: dict[str, Callable[[Position], Move]] = {
    "draw": lambda _: DRAW,
    "waste": lambda seen: next((it for it in seen.legal_moves() if it.source == WASTE), DRAW),
    "deepest": lambda seen: max([DRAW, *seen.legal_moves()], key=seen.cards_under),
    "first": lambda seen: next((it for it in seen.legal_moves() if it != DRAW), DRAW),
}


def run(full: bool) -> None:
    for habit in Habit:
        if habit not in UNPRACTISED:
            report_habit(
                habit, in_parallel(tried, [(habit, it) for it in range(300 if full else 10)])
            )
    report_levels(in_parallel(solved, range(300 if full else 50)))


def report_habit(habit: Habit, results: list[dict[str, float]]) -> None:
    def shares(*names: str) -> str:
        return ", ".join(f"{mean(it[name] for it in results):.0%}" for name in names)

    report(f"{habit}, {len(results)} puzzles: passed by {', '.join(_BLIND)}", shares(*_BLIND))
    if habit is not Habit.GAVE_UP:
        report("  judged wrong: making the move, leaving it", shares("made", "left"))
        gains = [100 * it["gain"] for it in results]
        error = stdev(gains) / len(gains) ** 0.5
        report("  right answer less tempting one, points", f"{mean(gains):+.1f} ± {error:.1f}")


def report_levels(results: list[tuple[float, ...]]) -> None:
    for level in sorted({it[0] for it in results}):
        plays, near, far = zip(*(it[1:] for it in results if it[0] == level), strict=True)
        name = f"Level {level}, {len(plays)} puzzles: plays, solved in 8 lines, in 60"
        report(name, f"{mean(plays):.1f}, {mean(near):.0%}, {mean(far):.0%}")


def tried(task: tuple[Habit, int]) -> dict[str, float]:
    """Half are of each draw. A coin decides whether the moment has come, as it does in the page."""
    (habit, number), judge = task, Judge(Memo())
    shuffler, draw = Shuffler(_FIRST_SEED + number), (1, 3)[number % 2]
    if habit is Habit.GAVE_UP:
        game, asked = finished(new_way(shuffler, draw, 1 + number // 2 % LEVELS, 2, False)), None
    else:
        game, asked = finished(new_choice(shuffler, draw, habit, shuffler.below(2) == 1, judge))
    question = Question(positions_of(game)[-1], asked)
    result: dict[str, float] = {
        name: _passes(judge, question, choose) for name, choose in _BLIND.items()
    }
    if asked:
        seen, answer = question.seen(), finished(judge.answer(question))
        turn_ups = [
            it
            for it in seen.legal_moves()
            if seen.cards_under(it) not in (0, seen.cards_under(asked))
        ]
        other = max(turn_ups, key=seen.cards_under) if habit is Habit.SHORT_COLUMN else DRAW
        for name, move in (("made", asked), ("left", other)):
            result[name] = finished(judge.verdict(question, (move,))).state == "wrong"
        right, tempting = (
            mean(finished(judge.finder.estimator.outcomes(seen, line, _GUESSES)))
            for line in (answer, (asked,) if result["made"] else (other,))
        )
        result["gain"] = right - tempting
    return result


def _passes(judge: Judge, question: Question, choose: Callable[[Position], Move]) -> bool:
    line: Line = ()
    while len(line) < _BLIND_MOVES:
        seen = question.seen(line)
        if (move := choose(seen)) not in seen.legal_moves():
            break
        line += (move,)
        if question.asked or seen.cards_under(move):
            state = finished(judge.verdict(question, line)).state
            if state != "open":
                return state == "right"
    return False


def solved(number: int) -> tuple[float, ...]:
    """A puzzle's level and plays, and the shares of players with limited sight who solve it."""
    shuffler, draw, level = Shuffler(_FIRST_SEED + number), (1, 3)[number % 2], number // 2 % LEVELS
    seen = positions_of(finished(new_way(shuffler, draw, 1 + level, 2, False)))[-1].as_seen()
    ways, shares = finished(shortest_ways(seen)), []
    known: dict[Position, list[Position]] = {}
    for lines, players in _SIGHTS:
        rng = random.Random(number)
        shares.append(
            mean(_is_found(seen, ways[0].plays, lines, rng, known) for _ in range(players))
        )
    return level_of(seen, ways), ways[0].plays, *shares


def _is_found(
    start: Position,
    plays: int,
    lines: int,
    rng: random.Random,
    known: dict[Position, list[Position]],
) -> bool:
    """The player imagines random lines of the stated length, and sees any play that ends one."""

    def after_a_play(position: Position) -> list[Position]:
        if position not in known:
            drawn = [position, *(position._replace(waste=i + 1) for i in position.draws_to_reach())]
            known[position] = [
                it.after(move)
                for it in drawn
                for move in it.legal_moves()
                if move != DRAW and (it is position) != (move.source == WASTE)
            ]
        return known[position]

    for _ in range(lines):
        position = start
        for _ in range(plays - 1):
            position = rng.choice(after_a_play(position) or [position])
        if any(map(position.cards_under, position.legal_moves())):
            return True
    return False
