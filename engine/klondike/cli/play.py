"""`klondike play`: a game in the terminal, typed or piped."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator

from ..errors import IllegalMoveError, NotationError
from ..game import Game, positions_of
from ..hints import hint
from ..moves import split_moves
from ..status import Status
from ..text import MAX_MOVES
from ..wording import refusals
from .board import board_data, board_text
from .hinting import hint_data
from .inputs import typed_move

HELP = """\
D      draw, or turn the waste over    W3     waste to column 3
4F     column 4 to its foundation      27:3   three cards from column 2 to column 7
h5     hearts foundation to column 5
undo, restart, hint, moves (list the legal ones), help, quit"""

_ENDINGS = {
    Status.WON: "You won! Type quit to leave.",
    Status.STUCK: "No sequence of moves makes progress. Type undo, restart or quit.",
}


def show(game: Game, *, as_json: bool) -> None:
    # Windows's old console shows colour codes raw. The terminals that know them say who they are.
    knows_codes = os.name != "nt" or not {"WT_SESSION", "TERM_PROGRAM"}.isdisjoint(os.environ)
    colour = knows_codes and sys.stdout.isatty() and "NO_COLOR" not in os.environ
    print(json.dumps(board_data(game)) if as_json else board_text(game, colour=colour))


def play_typed(game: Game, save: Callable[[], None], *, as_json: bool) -> None:
    """Play until the player quits. A refused move is explained, and play goes on."""
    print(HELP, end="\n\n")
    show(game, as_json=as_json)
    for word in typed_words():
        if word.lower() in ("quit", "q"):
            break
        try:
            answer = _obey(game, word, as_json=as_json)
        except (IllegalMoveError, NotationError) as error:
            answer = str(error)
        if answer is None:
            try:
                save()
            except NotationError as error:
                print(f"{error} The next move will try again.")
            print()
            show(game, as_json=as_json)
            answer = _ENDINGS.get(game.status)
        if answer:
            print(answer)
    save()
    print(game.status)


def play_piped(game: Game, text: Iterable[str], save: Callable[[], None], *, as_json: bool) -> None:
    """Play a script. It stops at a refused move, since the rest would make no sense."""
    count = 0
    try:
        for lines in text:
            for word in split_moves(lines):
                if word.lower() in ("quit", "q"):
                    return
                count += 1
                try:
                    if answer := _obey(game, word, as_json=as_json):
                        print(answer)
                except (IllegalMoveError, NotationError) as error:
                    raise NotationError(f"Move {count:,} is refused. {error}") from None
            save()
    finally:
        save()
        show(game, as_json=as_json)


def typed_words() -> Iterator[str]:
    try:
        while True:
            yield from input("> ").split()
    except (EOFError, KeyboardInterrupt):
        print()


def _obey(game: Game, word: str, *, as_json: bool) -> str | None:
    """Carry out a move or command. Return its answer, or None if it changed the table."""
    match word.lower():
        case "undo" | "u":
            if len(positions_of(game)) == 1:
                raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
            game.pop()
        case "restart":
            game.restart()
        case "hint" | "h":
            return _hint_text(game, as_json=as_json)
        case "moves":
            legal = [str(move) for move in game.legal_moves()]
            return json.dumps({"legal": legal}) if as_json else " ".join(legal) or "None."
        case "help" | "?":
            return json.dumps({"help": HELP}) if as_json else HELP
        case move:
            # A longer game could be saved, but never read again.
            if len(positions_of(game)) > MAX_MOVES:
                raise IllegalMoveError(refusals.GAME_TOO_LONG(limit=MAX_MOVES))
            game.push(typed_move(move))
    return None


def _hint_text(game: Game, *, as_json: bool) -> str:
    advice = hint(game)
    if as_json:
        return json.dumps({"hint": hint_data(advice)})
    return f"Hint: {advice.move}. {advice.reason}" if advice else f"No hint: {game.status}."
