"""A game as terminal text, or as data for scripts."""

import json
import os
import sys
from itertools import zip_longest

from ..cards import NOTATION, Card, is_red
from ..game import Game, positions_of
from ..moves import COLUMNS, FOUNDATIONS
from ..table import Table

_FACE_DOWN = "##"
_EMPTY = "--"
_GAP = "   "


def show(game: Game, *, as_json: bool) -> None:
    # Windows's old console shows colour codes raw. The terminals that know them say who they are.
    knows_codes = os.name != "nt" or not {"WT_SESSION", "TERM_PROGRAM"}.isdisjoint(os.environ)
    colour = knows_codes and sys.stdout.isatty() and "NO_COLOR" not in os.environ
    data = {"deal": game.number, "score": game.score, "moves": len(game.moves)}
    print(json.dumps(data | table_data(game.table)) if as_json else _text(game, colour=colour))


def _text(game: Game, *, colour: bool) -> str:
    """The table, with the status word on its last line."""
    position = positions_of(game)[-1]

    def face(card: Card) -> str:
        return f"\x1b[31m{NOTATION[card]}\x1b[0m" if colour and is_red(card) else NOTATION[card]

    fan = position.talon[: position.waste][-game.rules.draw :]
    tops = [" ".join(map(face, position.in_play(pile))) or _EMPTY for pile in FOUNDATIONS]
    columns = [
        [_FACE_DOWN] * len(down) + [*map(face, up)] or [_EMPTY]
        for down, up in zip(position.down, position.up, strict=True)
    ]
    left = position.turnovers_left
    return "\n".join(
        [
            (f"Deal {game.number}. " if game.number else "") + f"{game.rules}.",
            f"Stock {position.stock}{_GAP}Waste {' '.join(map(face, fan)) or _EMPTY}"
            + ("" if left is None else f"{_GAP}Turn-overs left {left}")
            + ("" if game.score is None else f"{_GAP}Score {game.score}"),
            "Foundations" + "".join(f"  {p}: {t}" for p, t in zip(FOUNDATIONS, tops, strict=True)),
            "",
            _GAP.join(f" {name}" for name in COLUMNS),
            *(_GAP.join(row).rstrip() for row in zip_longest(*columns, fillvalue="  ")),
            "",
            f"Home {sum(position.home)}/52, face down {position.face_down}, "
            f"moves {len(positions_of(game)) - 1}: {game.status}",
        ]
    )


def table_data(table: Table) -> dict[str, object]:
    return {
        "draw": table.rules.draw,
        "passes": table.rules.passes,
        "stock": table.stock,
        "waste": table.waste,
        "foundations": table.foundations,
        "columns": [column._asdict() for column in table.columns],
        "legal": [str(move) for move in table.legal_moves()],
        "status": table.status,
    }
