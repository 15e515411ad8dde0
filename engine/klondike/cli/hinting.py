"""`klondike hint`: advice on a table that was typed, or on a game."""

import json
import re
from argparse import Namespace

from ..errors import NotationError
from ..formats import diagram
from ..formats.tidying import tidy_lines
from ..game import seen_in, status_of
from ..hints import Hint, hint
from ..narration import show
from ..reviews import chance
from ..table import Table
from ..table.notation import read_table
from .inputs import check_flags, open_game, rule_flags, text_of, with_moves

_A_COLUMN = re.compile(r"^[ \t\xa0]*(column ?)?[1-7] ?:", re.IGNORECASE | re.MULTILINE)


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
    if not _A_COLUMN.search(text) or diagram.recognises(tidy_lines(diagram.without_replay(text))):
        return with_moves(open_game(args, text), args).table
    if args.moves:
        raise NotationError("Moves cannot follow a table: type it as it stands after them.")
    table = Table(read_table(text, rule_flags(args)))
    check_flags(table.rules, args)
    return table
