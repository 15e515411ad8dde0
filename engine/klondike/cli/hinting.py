"""`klondike hint`: advice on a table that was typed, or on a game."""

import json
from argparse import Namespace

from ..errors import IllegalMoveError, NotationError
from ..game import seen_in
from ..hints import Hint, hint
from ..moves import split_moves
from ..narration import show
from ..reviews import chance
from ..status import status_of
from ..table import Table
from .inputs import open_game, open_table, text_of, typed_move, with_moves


def run(args: Namespace) -> None:
    table = _table(args)
    advice, win_chance, (seen, _) = hint(table), chance(table), seen_in(table)
    if args.json:
        print(
            json.dumps({"hint": hint_data(advice), "chance": win_chance, "status": status_of(seen)})
        )
    elif advice:
        print(f"Hint: {advice.move} ({show(seen, advice.move)}). {advice.reason}")
        print(f"Chance: {win_chance:.0%}")
    else:
        print(f"No hint: {status_of(seen)}.\nChance: {win_chance:.0%}")


def hint_data(advice: Hint | None) -> dict[str, object] | None:
    if advice is None:
        return None
    return {"move": str(advice.move), "reason": advice.reason, "line": [*map(str, advice.line)]}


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
