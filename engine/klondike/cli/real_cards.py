"""`klondike play` on a table that lies elsewhere: it advises, and is told each new card."""

import json
import sys
from collections.abc import Callable, Iterator

from ..cards import NOTATION
from ..errors import IllegalMoveError, NotationError
from ..formats.tidying import cards_of
from ..hints import hint
from ..moves import COLUMNS
from ..narration import show
from ..rules import Rules
from ..table import Table, position_of
from ..table.notation import read_table
from ..text import PLAIN_SIGNS
from ..wording import refusals
from .board import table_data
from .hinting import hint_data
from .inputs import typed_move
from .play import HELP

_QUIT, _UNDO = ("quit", "q"), ("undo", "u")
_HELP = f"{HELP}, ok (play the hint)"


class _CancelledError(Exception):
    """The player typed undo, in place of a card."""


class RealCards:
    def __init__(self, words: Iterator[str], *, is_typed: bool, as_json: bool) -> None:
        self._words, self._is_typed, self._as_json = words, is_typed, as_json
        self._tables: list[Table] = []

    def fresh_deal(self, rules: Rules) -> Table:
        """Asks for the seven face-up cards."""
        cards: list[str] = []
        while len(cards) < len(COLUMNS):
            unseen = frozenset(NOTATION) - set(cards)
            try:
                cards.append(
                    self._card(f"Which card is face up in column {len(cards) + 1}?", unseen)
                )
            except _CancelledError:
                del cards[-1:]
            except EOFError:
                raise NotationError(f"A deal has 7 face-up cards, not {len(cards)}.") from None
        columns = "".join(f"{at + 1}: {at} {card}\n" for at, card in enumerate(cards))
        return Table(read_table(columns, {})._replace(rules=rules))

    def play(self, table: Table, save: Callable[[Table], None]) -> None:
        """Typed, a refused move is explained. In a script it ends the game."""
        self._tables = [table]
        self._say(_HELP)
        try:
            save(table)
            self._advise()
            while True:
                before = self._tables[-1]
                self._obey_or_explain(self._word())
                if self._tables[-1] is not before:
                    save(self._tables[-1])
                    self._advise()
        except EOFError:
            pass
        finally:
            last = self._tables[-1]
            print(
                json.dumps(table_data(last) | {"table": str(last)})
                if self._as_json
                else last.status
            )

    def _obey_or_explain(self, word: str) -> None:
        try:
            self._obey(word.lower())
        except _CancelledError:
            self._say("That move was not made.")
        except (IllegalMoveError, NotationError) as error:
            if not self._is_typed:
                raise
            self._say(str(error))

    def _obey(self, word: str) -> None:
        table = self._tables[-1]
        if word in _UNDO:
            if len(self._tables) == 1:
                raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
            self._tables.pop()
        elif word == "restart":
            del self._tables[1:]
        elif word in ("hint", "h"):
            self._advise()
            if self._as_json:
                print(json.dumps({"hint": hint_data(hint(table))}))
        elif word == "moves":
            self._say(" ".join(map(str, table.legal_moves())) or "None.")
        elif word in ("help", "?"):
            self._say(_HELP)
        elif word == "ok" and (advice := hint(table)):
            self._move(str(advice.move))
        else:
            self._move(typed_move(word))

    def _move(self, move: str) -> None:
        table, shown = self._tables[-1], list[str]()
        count = table.shows(move)
        while len(shown) < count:
            which = f" ({len(shown) + 1} of {count}, as drawn)" if count > 1 else ""
            shown.append(self._card(f"Which card appears{which}?", table.unseen - set(shown)))
        self._tables.append(table.after(move, shown))

    def _card(self, question: str, unseen: frozenset[str]) -> str:
        while True:
            self._say(question)
            if (word := self._word()).lower() in _UNDO:
                raise _CancelledError
            try:
                (card,) = cards_of(word.translate(PLAIN_SIGNS))
            except ValueError:
                self._say("That is not a card. Write one such as 7H, 10S or QD.")
                continue
            if NOTATION[card] in unseen:
                return NOTATION[card]
            self._say(f"{NOTATION[card]} has been seen already.")

    def _word(self) -> str:
        if (word := next(self._words, _QUIT[0])).lower() in _QUIT:
            raise EOFError
        return word

    def _advise(self) -> None:
        table = self._tables[-1]
        self._say(f"\n{table}\n")
        if advice := hint(table):
            made = show(position_of(table), advice.move)
            self._say(f"Hint: {advice.move} ({made}). {advice.reason}")
        else:
            self._say(f"No hint: {table.status}.")

    def _say(self, text: str) -> None:
        """With --json, standard output is for the script alone."""
        print(text, file=sys.stderr if self._as_json else sys.stdout, flush=True)
