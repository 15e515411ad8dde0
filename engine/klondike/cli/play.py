"""`klondike play`: a game in the terminal, or advice on real cards."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable

from ..errors import IllegalMoveError, NotationError
from ..game import Game, positions_of
from ..hints import hint
from ..status import Status
from ..table import Table
from ..text import MAX_MOVES
from ..wording import refusals
from . import inputs
from .board import show, table_data
from .console import UNDO, Console
from .hinting import hint_data, hint_text
from .real_cards import RealCards, fresh_deal
from .saving import SaveFile

_HELP = """\
D      draw, or turn the waste over    W3     waste to column 3
4F     column 4 to its foundation      27:3   three cards from column 2 to column 7
h5     hearts foundation to column 5
undo, restart, hint, ok (play the hint), moves (list the legal ones), help, quit"""

_ENDINGS = {
    Status.WON: "You won! Type quit to leave.",
    Status.STUCK: "No sequence of moves makes progress. Type undo, restart or quit.",
}


def run(args: Namespace) -> None:
    file = SaveFile(args.save) if args.save else None
    if args.cards and args.deal is not None:
        raise NotationError("--cards asks for a fresh deal, so leave out the other one.")
    is_resumed = bool(file and file.has_contents and args.deal is None and not args.cards)
    text, script = "", None
    if args.deal == "-":
        text, script = inputs.split_deal_from_moves(inputs.read_text("-"))
    elif args.deal is not None or is_resumed:
        text = inputs.read_text(args.save) if is_resumed else inputs.text_of(args.deal)
    console = Console(script, as_json=args.json)
    game: Game | RealCards
    if (table := inputs.open_table(args, text)) or args.cards:
        game = RealCards(table or fresh_deal(console, inputs.given_rules(args)), console)
    elif is_resumed:
        game = Game.from_record(text)
        inputs.check_flags(game.rules, args)
    else:
        game = inputs.open_game(args, text)
    if file and not is_resumed and (backup := file.keep_other_game(_now(game))):
        print(f"klondike: What {args.save} held is kept in {backup.name}.", file=sys.stderr)
    _play(game, console, lambda: file.write(_now(game)) if file else None)


def _play(game: Game | RealCards, console: Console, save: Callable[[], None]) -> None:
    # Saving first reports a path that cannot be written before there is a game to lose.
    save()
    console.before_waiting = save
    if shows_each_move := console.is_typed or isinstance(game, RealCards):
        console.say(_HELP)
        _show(game, console)
    try:
        for count, word in enumerate(console.words, 1):
            try:
                if answer := _obey(game, word, as_json=console.as_json):
                    print(answer, flush=True)
                elif shows_each_move:
                    try:
                        save()
                    finally:
                        _show(game, console)
            except (IllegalMoveError, NotationError) as error:
                console.refuse(error, place=f"Move {count:,} is refused. ")
    finally:
        save()
        if isinstance(game, RealCards) and console.as_json:
            print(json.dumps(table_data(game.table) | {"table": str(game.table)}))
        elif isinstance(game, RealCards) or console.is_typed:
            print(_now(game).status)
        else:
            show(game, as_json=console.as_json)


def _now(game: Game | RealCards) -> Game | Table:
    return game if isinstance(game, Game) else game.table


def _show(game: Game | RealCards, console: Console) -> None:
    console.say("")
    if isinstance(game, RealCards):
        console.say(f"{game.table}\n\n{hint_text(game.table)}")
    else:
        show(game, as_json=console.as_json)
    if ending := _ENDINGS.get(_now(game).status):
        console.say(ending)


def _obey(game: Game | RealCards, word: str, *, as_json: bool) -> str | None:
    """Carry out a move or command. Return its answer, or None if it changed the table."""
    moves_made = len(positions_of(game)) - 1 if isinstance(game, Game) else len(game.earlier)
    if word in UNDO:
        if not moves_made:
            raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
        game.pop()
    elif word == "restart":
        game.restart()
    elif word in ("hint", "h"):
        return json.dumps(hint_data(_now(game))) if as_json else hint_text(_now(game))
    elif word == "moves":
        legal = [str(move) for move in _now(game).legal_moves()]
        return json.dumps({"legal": legal}) if as_json else " ".join(legal) or "None."
    elif word in ("help", "?"):
        return json.dumps({"help": _HELP}) if as_json else _HELP
    # A longer game could be saved, but never read again.
    elif moves_made >= MAX_MOVES:
        raise IllegalMoveError(refusals.GAME_TOO_LONG(limit=MAX_MOVES))
    else:
        advice = hint(_now(game)) if word == "ok" else None
        game.push(str(advice.move) if advice else inputs.typed_move(word))
    return None
