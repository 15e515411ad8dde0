"""Cuts a text into its deals, by one rule.

A number, a range, a link or a whole deck on a line is a deal. A record runs to its `end`. Any other
deal runs on until it has 52 cards. Other words may stand before the first deal, above one that is
written out, or after a board or a record. Anywhere else they are a part that cannot be read.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ..cards import CARDS
from ..text import PLAIN_SIGNS
from . import diagram, seeds
from .one_deal import LINK, NUMBER, RECORD
from .tidying import is_cards, words_of

Kind: TypeAlias = Literal["number", "link", "record", "deck", "board", "words"]

RANGE = re.compile(r"""["']?(\d{1,18}) ?- ?(\d{1,18})["']?""")

_CARD = re.compile(r"(?:10|[A2-9TJQK])[CDHS]")
_SUIT_FIRST = re.compile(r"[CDHS](?:10|[A2-9TJQK])")
_BOARD = re.compile(r"""(?i)"?(?:(?:talon|nalot|nolat|foundations?|stock|tableau ?1|0) ?:|\{)""")
_IN_DIGITS = re.compile(rf"(?<!\d)\d{{156}}(?!\d)|{seeds.MICROSOFT}|(?i:{seeds.GREEN_FELT})")
_MISTYPED_NUMBER = re.compile(r"""["']?[-+]?\d\S{0,30}""")
_DRAW_COUNT = re.compile(r"(?i)draw ?count ?:")
# A line with so many cards is meant as a whole deck.
_NEARLY_A_DECK = 40


class Part(NamedTuple):
    line: int
    kind: Kind
    text: str


@dataclass
class _Unfinished:
    """A deal that takes several lines."""

    line: int
    kind: Kind
    lines: list[str]
    cards: int = 0

    @property
    def is_whole(self) -> bool:
        return (
            self.lines[-1].lstrip("> ") == "end"
            if self.kind == "record"
            else self.cards >= len(CARDS)
        )


def split(text: str) -> list[Part]:
    parts: list[Part] = []
    for part in _parts(diagram.without_replay(text)):
        # What stands above a deal that is written out is its title, even "Deal 3".
        while part.kind in ("record", "deck", "board") and parts and _is_a_title(parts[-1]):
            parts.pop()
        if part.kind != "words" or (parts and parts[-1].kind not in ("record", "board")):
            parts.append(part)
    return parts


def _is_a_title(part: Part) -> bool:
    return part.kind == "words" or (part.kind == "number" and part.text[0].isalpha())


def _parts(text: str) -> Iterator[Part]:
    deal: _Unfinished | None = None
    for number, line in enumerate(text.splitlines(), 1):
        # A file may hold half a million of these.
        if deal is None and len(line) < 13 and line.isdigit():
            yield Part(number, "number", line)
            continue
        line = line.strip()
        is_a_comment = line.startswith(("#", "```")) and not LINK.match(line)
        if is_a_comment or not line.strip(',;"\t '):
            continue
        starts_a_record = RECORD.match(line)
        in_a_record = deal and deal.kind == "record" and not deal.is_whole
        whole = [] if in_a_record or starts_a_record else list(_deals_on(number, line))
        cards = _cards_on(line)
        is_a_start = bool(_BOARD.match(line)) or _is_all_cards(line)
        is_a_number = not (cards or _DRAW_COUNT.match(line)) and _number_on(line) is not None
        if deal and not (whole or starts_a_record):
            is_output = deal.kind == "board" and not (is_a_start or is_a_number)
            if not deal.is_whole or is_output:
                deal.lines.append(line)
                deal.cards += cards
                continue
        yield from _finished(deal)
        deal = None
        if whole:
            yield from whole
        elif starts_a_record or is_a_start:
            kind: Kind = "record" if starts_a_record else "board" if _BOARD.match(line) else "deck"
            deal = _Unfinished(number, kind, [line], cards)
        else:
            yield Part(number, "number" if is_a_number else "words", _number_on(line) or line)
    yield from _finished(deal)


def _finished(deal: _Unfinished | None) -> Iterator[Part]:
    # Empty foundations after a board look like the start of the next.
    if deal and (deal.cards or deal.kind == "record"):
        yield Part(deal.line, deal.kind, "\n".join(deal.lines))


def _deals_on(number: int, line: str) -> Iterator[Part]:
    """Those that the line holds whole. Beside one, a spreadsheet's other cells are passed over."""
    cells = re.split("[\t,;]", line)
    links = [
        link[0] for cell in re.split(r"[\t;]|,(?=http|#)", line) for link in LINK.finditer(cell)
    ]
    yield from (Part(number, "link", link) for link in links)
    rest = LINK.sub("", line)
    in_digits = [found[0] for found in _IN_DIGITS.finditer(rest)]
    decks = [
        cell for cell in cells if len(_CARD.findall(_plain(LINK.sub("", cell)))) >= _NEARLY_A_DECK
    ]
    if (len(in_digits) == 1 and not (links or decks)) or (
        "{" in line and _cards_on(rest) >= len(CARDS)
    ):
        yield Part(number, "deck", line)
    elif in_digits or decks:
        yield from (Part(number, "deck", deck) for deck in in_digits + decks)
    elif len(_CARD.findall(_plain(rest))) >= len(CARDS) and not _BOARD.match(line):
        yield Part(number, "deck", rest)


def _number_on(line: str) -> str | None:
    """A deal's number or a range, even a mistyped one. Other cells may hold words."""
    with_digits = [cell.strip() for cell in re.split("[\t,;]", line) if re.search(r"\d", cell)]
    for text in (line, *(with_digits if len(with_digits) == 1 else ())):
        if len(text) < 100 and (NUMBER.fullmatch(text) or RANGE.fullmatch(text)):
            return text
    return line if _MISTYPED_NUMBER.fullmatch(line) and ":" not in line else None


def _plain(line: str) -> str:
    return line.translate(PLAIN_SIGNS).upper()


def _cards_on(line: str) -> int:
    if len(line) > 18 and line.isdigit():
        return len(line) // 3
    words = words_of(_plain(line.rpartition(":")[2] if "{" not in line else line))
    in_words = sum(len(_CARD.findall(word)) for word in words if is_cards(word.strip("-=<>{}")))
    return in_words + sum(1 for word in words if _SUIT_FIRST.fullmatch(word))


def _is_all_cards(line: str) -> bool:
    """Or most of it, so that a deck with a typing error is still one."""
    return 2 * _cards_on(line) > len(words_of(line.rpartition(":")[2]))
