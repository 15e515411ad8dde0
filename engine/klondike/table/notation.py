"""A table as text, for people to type. docs/formats.md describes it.

Only the library and the command line read it, so its messages are not translated.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import pairwise

from ..cards import CARDS, NOTATION, RANK, SUIT, Card, card_of, fits_on, parse_card
from ..errors import NotationError
from ..moves import COLUMNS
from ..position import DEALT_TO_COLUMNS, UNSEEN, UNSEEN_CARD, Cards, Position, names
from ..rules import Rules, parse_rules
from ..text import CARD, PLAIN_SIGNS, decode, quoted, whole_number

_RULES = ("draw", "passes", "score")
_LABELS = (*_RULES, "turn-overs", "most home", "foundations", "stock", "waste", *COLUMNS)
_OTHER_NAMES = {"foundation": "foundations", "home": "foundations", "turnovers": "turn-overs"}
_FILLERS = r"FACE.DOWN|HIDDEN|UNSEEN|DOWN|CARDS?|EMPTY|NONE|(?<!\S)-+(?!\S)|[,;|()\[\]]"
_COLUMN = re.compile(r"(?i)(?:column|col\.?|t)? ?([1-7]) ?(?::|[.)](?!\d))")
_HIDDEN = r"(?<!\S)[?X](?!\S)|XX|##"
_DASHES = str.maketrans("\u2010\u2012\u2013\u2014\u2212", "-----")
_IN_WORDS = {"one": "1", "three": "3"}
_MOST_IN_TALON = len(CARDS) - DEALT_TO_COLUMNS


def write_table(seen: Position) -> str:
    rules, stock = seen.rules, seen.talon[seen.waste :]
    tops = (card_of(height, suit) for suit, height in enumerate(seen.home) if height)
    unseen = (f"{seen.undrawn} unseen",) if seen.undrawn else ()
    facts = {
        "Draw": rules.draw,
        "Passes": rules.passes or "unlimited",
        "Score": rules.score,
        "Turn-overs": seen.turnovers,
        "Most home": seen.most_home > sum(seen.home) and seen.most_home,
    }
    piles = {
        "Foundations": names(tuple(tops)),
        "Stock": names(stock[: len(stock) - seen.undrawn]) + unseen,
        "Waste": names(seen.talon[: seen.waste]),
        **{name: names(seen.down[at] + seen.up[at]) for at, name in enumerate(COLUMNS)},
    }
    lines = [f"{label}: {value}" for label, value in facts.items() if value]
    return "\n".join(lines + [f"{name}: {' '.join(pile) or '-'}" for name, pile in piles.items()])


def read_table(data: str | bytes, usual_rules: dict[str, str]) -> Position:
    """`usual_rules` are for those that the text leaves out."""
    sheet = _Sheet(decode(data))
    rules, home = _rules(sheet, usual_rules), _home(sheet)
    down, up = zip(*(_column(sheet, name) for name in COLUMNS), strict=True)
    waste, stock = _talon(sheet, sum(home) + sum(map(len, down + up)))
    with sheet.line("turn-overs") as text:
        turnovers = _number(text or "0")
        if rules.passes and turnovers >= rules.passes:
            raise NotationError(f"The rules allow only {rules.passes - 1} turn-overs.")
    with sheet.line("waste"):
        if UNSEEN in waste and rules.passes == turnovers + 1:
            raise NotationError("On the last pass, every card of the waste must be named.")
    with sheet.line("most home") as text:
        most_home = _number(text) if text else sum(home)
        if not sum(home) <= most_home <= len(CARDS):
            raise NotationError(f"It must be from {sum(home)}, which are home now, to 52.")
    undrawn = next((at for at, card in enumerate(stock[::-1]) if card != UNSEEN), len(stock))
    return Position(rules, down, up, home, waste + stock, len(waste), undrawn, turnovers, most_home)


class _Sheet:
    """The lines by their labels, and where each card has been met."""

    def __init__(self, text: str) -> None:
        self.lines: dict[str, tuple[int, str]] = {}
        self.title = ""
        self._places: dict[Card, str] = {}
        for number, line in _tidy_lines(text):
            column = _COLUMN.match(line)
            labelled = f"{column[1]}:{line[column.end() :]}" if column else line
            label, colon, value = labelled.partition(":")
            label = _OTHER_NAMES.get(label.lower().strip(), label.lower().strip())
            if not colon or label not in _LABELS:
                if not self.lines and _is_a_title(line):
                    self.title += f" {line}"
                    continue
                raise NotationError(
                    f"Line {number}: {quoted(line)} must start with a label, "
                    "such as 'Stock:', 'Waste:', 'Foundations:' or '1:'."
                )
            if label in self.lines:
                raise NotationError(f"Line {number}: {quoted(label)} is given twice.")
            self.lines[label] = number, value.strip()

    @contextmanager
    def line(self, label: str) -> Iterator[str]:
        """Its text, if it has any. A problem found meanwhile is put down to that line."""
        number, text = self.lines.get(label, (0, ""))
        try:
            yield text
        except NotationError as error:
            raise NotationError(f"Line {number}: {error}" if number else str(error)) from None

    def claim(self, cards: Cards, place: str) -> Cards:
        for card in cards:
            if card in self._places:
                raise NotationError(f"{NOTATION[card]} is already {self._places[card]}.")
            if card != UNSEEN:
                self._places[card] = place
        return cards


def has_columns(text: str) -> bool:
    """Whether the text may be meant as a table."""
    return any(_COLUMN.match(line) for _, line in _tidy_lines(text))


def _tidy_lines(text: str) -> Iterator[tuple[int, str]]:
    """With their numbers, and without comments or an email's quoting."""
    for number, line in enumerate(text.translate(PLAIN_SIGNS | _DASHES).splitlines(), 1):
        line = " ".join(line.split()).lstrip("> ")
        if line and not line.startswith(("#", "```")):
            yield number, re.sub(" #(?!#).*", "", line)


def _is_a_title(line: str) -> bool:
    """A pile or a rule with a mistyped label must not pass for one."""
    first_word = re.split("[ :]", line.lower())[0]
    holds_cards = re.search(rf"\?\?|(?<!\w){CARD}(?!\w)", line.upper())
    return not (holds_cards or get_close_matches(first_word, _LABELS, 1, 0.7))


def _cards(text: str) -> Cards:
    cards: list[Card] = []
    for word in re.sub(_HIDDEN, UNSEEN_CARD, re.sub(_FILLERS, " ", text.upper())).split():
        if re.fullmatch(rf"(?:{CARD}|\?\?)+", word):
            for name in re.findall("..", word.replace("10", "T")):
                cards.append(UNSEEN if name == UNSEEN_CARD else parse_card(name))
        elif (count := whole_number(word)) is not None:
            cards += [UNSEEN] * min(count, len(CARDS) + 1)
        else:
            raise NotationError(f"{quoted(word)} is not a card, ?? or a count.")
        if len(cards) > len(CARDS):
            raise NotationError("That is more than a pack of cards.")
    return tuple(cards)


def _number(text: str) -> int:
    if (number := whole_number(text)) is None:
        raise NotationError(f"{quoted(text)} is not a whole number.")
    return number


def _rules(sheet: _Sheet, usual: dict[str, str]) -> Rules:
    fields: dict[str, str] = {}
    if stated := re.search(r"draw\W*(1|3|one|three)\b", sheet.title.lower()):
        usual = usual | {"draw": stated[1]}
    for name in _RULES:
        with sheet.line(name) as text:
            if value := text.lower() or usual.get(name):
                fields[name] = _IN_WORDS.get(value, value)
            rules = parse_rules(fields)
    return rules


def _home(sheet: _Sheet) -> tuple[int, ...]:
    heights = [0, 0, 0, 0]
    with sheet.line("foundations") as text:
        for top in _cards(text):
            if top == UNSEEN:
                raise NotationError("Name the top card of each foundation, such as 3H.")
            heights[SUIT[top]] = max(heights[SUIT[top]], RANK[top])
    home = tuple(card for card in CARDS if RANK[card] <= heights[SUIT[card]])
    sheet.claim(home, "on its foundation")
    return tuple(heights)


def _column(sheet: _Sheet, name: str) -> tuple[Cards, Cards]:
    if name not in sheet.lines:
        raise NotationError(f"Column {name} has no line. If it is empty, write '{name}: -'.")
    with sheet.line(name) as text:
        cards = sheet.claim(_cards(text), f"in column {name}")
        hidden = cards.count(UNSEEN)
        down, up = cards[:hidden], cards[hidden:]
        if UNSEEN in up:
            raise NotationError("Face-down cards lie under the others, so they come first.")
        if down and not up:
            raise NotationError("The last card of a column is always face up.")
        if hidden >= int(name):
            raise NotationError(f"Column {name} is dealt only {int(name) - 1} face-down cards.")
        for below, card in pairwise(up):
            if not fits_on(card, below):
                raise NotationError(
                    f"{NOTATION[card]} cannot lie on {NOTATION[below]}: "
                    "columns build down, in alternating colours."
                )
    return down, up


def _talon(sheet: _Sheet, elsewhere: int) -> tuple[Cards, Cards]:
    with sheet.line("waste") as text:
        waste = sheet.claim(_cards(text), "in the waste")
        if waste[-1:] == (UNSEEN,):
            raise NotationError("The last card of the waste is face up: name it.")
    with sheet.line("stock") as text:
        stock = sheet.claim(_cards(text), "in the stock")
        if "stock" not in sheet.lines:
            stock = (UNSEEN,) * max(0, len(CARDS) - elsewhere - len(waste))
        if (total := elsewhere + len(waste + stock)) != len(CARDS):
            raise NotationError(f"The table holds {total} cards, not 52.")
        if len(waste + stock) > _MOST_IN_TALON:
            raise NotationError(f"Stock and waste would hold {len(waste + stock)} cards, over 24.")
    return waste, stock
