"""`klondike review`."""

import json

from ..game import Game, positions_of
from ..narration import show
from ..reviews import Cause, review

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 72
_CAUSES = {
    None: "No move has lost this game.",
    Cause.DEAL: "Nobody could have won this deal.",
    Cause.UNKNOWN: "It is not known whether any move lost this game.",
    Cause.MISTAKE: "Move {number} lost the game, and was a mistake.",
    Cause.LUCK: "Move {number} lost the game, by bad luck.",
}


def print_review(game: Game, *, as_json: bool) -> None:
    report = review(game)
    if as_json:
        mistakes = [
            {"at": it.at, "better": [*map(str, it.better)], "cost": it.cost, "reason": it.reason}
            for it in report.mistakes
        ]
        found = {"lost_at": report.lost_at, "cause": report.cause}
        print(json.dumps({"chances": report.chances, "mistakes": mistakes, **found}))
        return
    chances = report.chances
    bars = (_BARS[round(7 * chance)] for chance in chances[:: 1 + len(chances) // _WIDTH])
    print(f"Chance: {chances[0]:.0%} {''.join(bars)} {chances[-1]:.0%}")
    for mistake in report.mistakes:
        move = game.moves[mistake.at]
        made = show(positions_of(game)[mistake.at], move)
        print(f"Move {mistake.at + 1} ({move}, {made}) cost {100 * mistake.cost:.0f} points.")
        print(f"  {mistake.reason}\n  Better:", *mistake.better)
    if not report.mistakes:
        print("No mistakes.")
    print(_CAUSES[report.cause].format(number=(report.lost_at or 0) + 1))
