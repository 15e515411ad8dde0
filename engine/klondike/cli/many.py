"""The games of a file that may hold many. Each part is either used, or named in a refusal.

docs/formats.md gives the rule that splits it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ..deals import parse_deal_number
from ..errors import NotationError
from ..formats import read_game, saved_game
from ..formats.one_deal import IN_DIGITS, LINK, NUMBER, RECORD, STATED_DRAW, refuse_ksolve_numbers
from ..formats.tidying import NEARLY_A_DECK, cards_on, without_echo
from ..game import Game
from ..rules import Rules
from ..text import quoted

RANGE = re.compile(r"""["']?(\d{1,18}) ?- ?(\d{1,18})["']?""")
_BOARD = re.compile(r"""(?i)"?(?:(?:talon|nalot|nolat|stock|tableau ?1|0) ?:|\{)""")
_MISTYPED_NUMBER = re.compile(r"""["']?[-+]?\d[^\s:]{0,30}""")


@dataclass(slots=True)
class _Part:
    line: int
    kind: Literal["number", "link", "record", "board", "deck", "words"]
    text: str
    cards: int = 0
    more: list[str] = field(default_factory=list)
    """Its further lines."""
    has_ended: bool = False


def read_games(text: str, rules: Rules) -> list[Game | range]:
    """All are checked at once, but numbered deals are left unshuffled."""
    if saved := saved_game(text):
        return [saved]
    refuse_ksolve_numbers(text)
    try:
        return [read_game(text, rules)]
    except NotationError:
        parts = _split(text)
        if len(parts) < 2 and not any(RANGE.fullmatch(part.text) for part in parts):
            raise
    return [_read(part, rules) for part in parts]


def each_game(games: list[Game | range], rules: Rules) -> Iterator[Game]:
    for it in games:
        yield from [it] if isinstance(it, Game) else (Game.deal(number, rules) for number in it)


def _split(text: str) -> list[_Part]:
    parts: list[_Part] = []
    for part in _line_by_line(text):
        last = parts[-1] if parts else _Part(0, "words", "")
        if _belongs_to(last, part):
            last.more.append(part.text)
            last.cards += part.cards
            last.has_ended |= part.text.lstrip("> ") == "end"
        elif part.kind != "words" or parts:
            # What stands above a deal that is written out is its title, even "Deal 3".
            while part.kind in ("record", "board", "deck") and parts and _is_a_title(parts[-1]):
                parts.pop()
            parts.append(part)
    return parts


def _belongs_to(last: _Part, line: _Part) -> bool:
    if last.kind == "record" and line.kind != "record":
        return line.kind == "words" or not last.has_ended
    if last.kind in ("board", "deck") and last.cards < 52:
        return line.kind in ("board", "deck", "words") and line.cards < NEARLY_A_DECK
    return (last.kind, line.kind) == ("board", "words")


def _is_a_title(part: _Part) -> bool:
    return part.kind == "words" or (part.kind == "number" and part.text[0].isalpha())


def _line_by_line(text: str) -> Iterator[_Part]:
    """Beside a deal, a spreadsheet's other cells are passed over."""
    for at, line in enumerate(map(str.strip, without_echo(text).splitlines()), 1):
        if line.isdigit() and len(line) < 14:
            yield _Part(at, "number", line)
        elif (line.startswith(("#", "```")) and not LINK.match(line)) or not line.strip(',;"\t '):
            continue
        elif whole := _whole_deals(line):
            yield from (_Part(at, "link" if LINK.match(it) else "deck", it, 52) for it in whole)
        elif RECORD.match(line):
            yield _Part(at, "record", line)
        elif (cards := len(line) // 3 if line.isdigit() else cards_on(line)) or _BOARD.match(line):
            yield _Part(at, "board" if _BOARD.match(line) else "deck", line, cards)
        else:
            yield _Part(at, "number" if _number_on(line) else "words", _number_on(line) or line)


def _whole_deals(line: str) -> list[str]:
    rest = LINK.sub("", line)
    cells = [rest] if "{" in rest else re.split("[\t,;]", rest)
    decks = [cell for cell in cells if cards_on(cell) >= NEARLY_A_DECK]
    decks += [found[0] for found in IN_DIGITS.finditer(rest)]
    if len(decks) == 1 and STATED_DRAW.search(rest):
        decks = [rest]
    return [found[0] for found in LINK.finditer(line)] + decks


def _number_on(line: str) -> str | None:
    """A deal's number or a range, even a mistyped one."""
    with_digits = [cell.strip() for cell in re.split("[\t,;]", line) if re.search(r"\d", cell)]
    for text in (line, *(with_digits if len(with_digits) == 1 else ())):
        if len(text) < 100 and (NUMBER.fullmatch(text) or RANGE.fullmatch(text)):
            return text
    return line if _MISTYPED_NUMBER.fullmatch(line) else None


def _read(part: _Part, rules: Rules) -> Game | range:
    try:
        if part.kind == "number" and part.text.isdigit():
            return range(number := parse_deal_number(part.text), number + 1)
        if span := RANGE.fullmatch(part.text):
            first, last = map(parse_deal_number, span.groups())
            if first > last:
                raise NotationError(f"{quoted(part.text)} must start with its lowest deal.")
            return range(first, last + 1)
        if part.kind in ("number", "words") and not NUMBER.fullmatch(part.text[:100]):
            raise NotationError(f"{quoted(part.text)} is not a deal.")
        return read_game("\n".join([part.text, *part.more]), rules)
    except NotationError as error:
        raise NotationError(f"Line {part.line}: {error}") from None
