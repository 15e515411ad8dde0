"""A game as terminal text, or as data for scripts."""

from itertools import zip_longest

from ..cards import NOTATION, Card, is_red
from ..game import Game, positions_of
from ..moves import COLUMNS, FOUNDATIONS

_FACE_DOWN = "##"
_EMPTY = "--"
_GAP = "   "


def board_text(game: Game, *, colour: bool) -> str:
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


def board_data(game: Game) -> dict[str, object]:
    """What a player may know of the game."""
    table = game.table
    return {
        "deal": game.number,
        "draw": game.rules.draw,
        "passes": game.rules.passes,
        "score": game.score,
        "stock": table.stock,
        "waste": table.waste,
        "foundations": table.foundations,
        "columns": [column._asdict() for column in table.columns],
        "moves": len(positions_of(game)) - 1,
        "legal": [str(move) for move in game.legal_moves()],
        "status": game.status,
    }
