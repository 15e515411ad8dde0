"""A table that lies elsewhere. It plays like a `Game`, but must be told each new card."""

from ..cards import NOTATION
from ..errors import NotationError
from ..formats.tidying import cards_of
from ..moves import COLUMNS
from ..rules import Rules
from ..table import Table
from ..table.notation import read_table
from ..text import PLAIN_SIGNS, quoted
from .console import UNDO, Console


class RealCards:
    def __init__(self, table: Table, console: Console) -> None:
        self.table, self.earlier, self._console = table, list[Table](), console

    def push(self, move: str) -> None:
        count, shown = self.table.shows(move), list[str]()
        while len(shown) < count:
            which = f" ({len(shown) + 1} of {count}, as drawn)" if count > 1 else ""
            unseen = self.table.unseen - set(shown)
            if not (card := _ask(self._console, f"Which card appears{which}?", unseen)):
                self._console.say("That move was not made.")
                return
            shown.append(card)
        self.earlier.append(self.table)
        self.table = self.table.after(move, shown)

    def pop(self) -> None:
        self.table = self.earlier.pop()

    def restart(self) -> None:
        while self.earlier:
            self.pop()


def fresh_deal(console: Console, rules: Rules) -> Table:
    """Asks for the seven face-up cards."""
    cards: list[str] = []
    while len(cards) < len(COLUMNS):
        question = f"Which card is face up in column {len(cards) + 1}?"
        card = _ask(console, question, frozenset(NOTATION) - set(cards))
        cards = [*cards, card] if card else cards[:-1]
    columns = "".join(f"{at + 1}: {at} {card}\n" for at, card in enumerate(cards))
    return Table(read_table(columns, {})._replace(rules=rules))


def _ask(console: Console, question: str, unseen: frozenset[str]) -> str | None:
    """None if the answer is undo."""
    while True:
        console.say(question)
        if (word := next(console.words, None)) is None:
            raise NotationError(f"No answer came to the question: {question}")
        if word in UNDO:
            return None
        try:
            (card,) = cards_of(word.translate(PLAIN_SIGNS))
        except ValueError:
            console.refuse(f"{quoted(word)} is not a card. Write one such as 7H, 10S or QD.")
            continue
        if NOTATION[card] in unseen:
            return NOTATION[card]
        console.refuse(f"{NOTATION[card]} has been seen already.")
