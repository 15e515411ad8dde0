"""`klondike review`."""

import json
from dataclasses import asdict

from ..game import Game, positions_of
from ..narration import show
from ..reviews import Cause, Mistake, Review, review
from ..reviews.hindsight import LOST_BY
from ..reviews.timeline import lessons_in
from ..rules import wins_are_rare
from ..wording import review as words

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 72
_NO_LOSING_MOVE = {
    None: "No move has lost this game.",
    Cause.DEAL: "Nobody could have won this deal.",
    Cause.UNKNOWN: "It is not known whether any move lost this game.",
}


def print_review(game: Game, *, as_json: bool) -> None:
    report = review(game)
    if as_json:
        print(json.dumps(_as_json(report)))
        return
    chances = report.chances
    bars = (_BARS[round(7 * chance)] for chance in chances[:: 1 + len(chances) // _WIDTH])
    print(f"Chance: {chances[0]:.0%} {''.join(bars)} {chances[-1]:.0%}")
    errors = [*report.mistakes, *report.slips, *filter(None, [report.gave_up])]
    for lesson in lessons_in(errors)[:1]:
        print("Lesson:", lesson.told())
    for error in sorted(errors, key=lambda it: it.at):
        print(_heading(game, report, error))
        print(f"  {error.reason}\n  In notation:", *error.better)
    if not errors:
        print(words.NO_ERROR())
    if (at := report.lost_at) is None:
        print(_NO_LOSING_MOVE[report.cause])
    else:
        move = show(positions_of(game)[at], game.moves[at])
        print(LOST_BY[report.cause or Cause.UNKNOWN](lost=at + 1, move=move))


def _heading(game: Game, report: Review, error: Mistake) -> str:
    points = f"{100 * error.cost:.0f} points"
    if error is report.gave_up:
        return f"After move {error.at} it only looks stuck. Giving up would cost {points}."
    move = game.moves[error.at]
    made = f"Move {error.at + 1} ({move}, {show(positions_of(game)[error.at], move)})"
    if error in report.mistakes:
        return f"{made} cost {points}."
    if wins_are_rare(game.rules):
        return f"{made} was a slip, which costs {52 * error.cost:.1f} cards home on average."
    return f"{made} was a slip, which costs {100 * error.cost:.1f} points on average."


def _as_json(report: Review) -> dict[str, object]:
    def entry(it: Mistake) -> dict[str, object]:
        return {**asdict(it), "better": [*map(str, it.better)]}

    return {
        "chances": report.chances,
        "mistakes": [*map(entry, report.mistakes)],
        "lost_at": report.lost_at,
        "cause": report.cause,
        "slips": [*map(entry, report.slips)],
        "gave_up": entry(report.gave_up) if report.gave_up else None,
    }
