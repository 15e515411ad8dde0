"""`klondike hint`: advice on a table that was typed, or on a game."""

import json
from argparse import Namespace

from ..errors import IllegalMoveError, NotationError
from ..game import Game, seen_in
from ..hints import hint
from ..moves import split_moves
from ..narration import show
from ..reviews import chance
from ..table import Table
from .inputs import open_game, open_table, text_of, typed_move, with_moves


def run(args: Namespace) -> None:
    table = _table(args)
    if args.json:
        print(json.dumps(hint_data(table) | {"chance": chance(table), "status": table.status}))
    else:
        print(f"{hint_text(table)}\nChance: {chance(table):.0%}")


def hint_text(game: Game | Table) -> str:
    if not (advice := hint(game)):
        return f"No hint: {game.status}."
    return f"Hint: {advice.move} ({show(seen_in(game)[0], advice.move)}). {advice.reason}"


def hint_data(game: Game | Table) -> dict[str, object]:
    if not (advice := hint(game)):
        return {"hint": None}
    line = [*map(str, advice.line)]
    return {"hint": {"move": line[0], "reason": advice.reason, "line": line}}


def _table(args: Namespace) -> Table:
    text = text_of(args.deal)
    if not (table := open_table(args, text)):
        return with_moves(open_game(args, text), args).table
    for number, word in enumerate(split_moves(" ".join(args.moves)), 1):
        try:
            if table.shows(move := typed_move(word)):
                raise NotationError("It shows a new card: use 'klondike play' to name that.")
            table = table.after(move)
        except (IllegalMoveError, NotationError) as error:
            raise NotationError(f"Move {number} is refused. {error}") from None
    return table
