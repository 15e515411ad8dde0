"""Reads text that holds one deal or one game, whatever its format."""

import re

from ..deals import Deck, parse_deal_number
from ..errors import NotationError
from ..game import Game, game_from_text
from ..records import MAGIC, read_link
from ..rules import Rules, parse_rules
from ..text import quoted
from ..wording import reading
from . import diagram, plain, seeds, shootme, sigoden, solvitaire, talon
from .tidying import NEARLY_A_DECK, cards_on, tidy_lines, without_echo

NUMBER = re.compile(
    r"""\s*["']?(?:deal\s*)?[#:]?\s*([-+]?\d[\d,. \xa0\u202f']{0,24}?)\.?["']?\s*""", re.IGNORECASE
)
LINK = re.compile(r'#((?:\w{1,20}=[\w.-]{1,40}&){0,6}(?:deal|deck|pack)=(?:(?!,http)[^\s<>";#])+)')
RECORD = re.compile(rf"^[ \t\xa0>]*{MAGIC}", re.MULTILINE)
IN_DIGITS = re.compile(rf"{shootme.DEAL}|\d{{60,}}|(?i:{seeds.GREEN_FELT})")
# As sigoden's board, the solvers' command lines and Green Felt's links state it.
STATED_DRAW = re.compile(
    r"(?:drawcount ?:|(?<!\S)(?:/|--?)(?:draw|dc|d)[ =]|greenfelt\.net/klondike(?=3))"
    r"\s{0,9}(\d\d?)(?!\d)",
    re.IGNORECASE,
)

_THOUSANDS = re.compile(r"[,. \xa0\u202f'](?=\d{3}(?!\d))")
_WHOLE_RECORD = rf"{RECORD.pattern}(?s:.*?)(?:^[> ]*end$|(?={RECORD.pattern})|\Z)"
# A number or a range, perhaps mistyped or in a spreadsheet. "Deal 3" above cards is their title.
_NUMBER_LINE = (
    r'^"?\d{1,13}(?:(,\d{3})+| ?- ?\d+|\.\d+E\+\d+|[^\W\dCDHScdhs]\d*)?"?([,;\t][^\d\n]*)?$'
)
_DEAL_LINE = r"^[Dd]eal\W{0,3}\d+(?=\s*(?:\Z|.*#))"
_NOT_IN_CARDS = re.compile(
    "|".join((_WHOLE_RECORD, LINK.pattern, IN_DIGITS.pattern, _NUMBER_LINE, _DEAL_LINE)), re.M
)
_TITLE_AND_NUMBER = re.compile(r"\A((?:[^\W\d].*\n){1,9})\d+\n\n+(?!.*#)(?=.)")


def refuse_several(text: str) -> None:
    """One deal may be given in several ways, as in a solver's output, but two games may not."""
    refuse_ksolve_numbers(text)
    lines = (line.strip() for line in without_echo(text).splitlines())
    text = "\n".join(line for line in lines if not line.startswith("#") or LINK.match(line))
    text = _TITLE_AND_NUMBER.sub(r"\1", text)
    rest = _NOT_IN_CARDS.sub("", text)
    decks = (sum(map(cards_on, filter(None, rest.splitlines()))) + 52 - NEARLY_A_DECK) // 52
    deals = [found[0] for found in _NOT_IN_CARDS.finditer(text)] + [rest] * decks
    links = {link.rstrip(".,)") for link in LINK.findall(text)}
    if len(deals) > 1 and (len(deals) > 4 or decks > 1 or len(links) > 1 or not _agree(deals)):
        raise NotationError(reading.SEVERAL_DEALS(deals=len(deals)))


def _agree(deals: list[str]) -> bool:
    try:
        return len({game_in(deal, Rules()).deck for deal in deals}) == 1
    except NotationError:
        return False


def refuse_ksolve_numbers(text: str) -> None:
    if found := re.findall(r"(?im)^[ \t]*((?:game|ran): *-?\d+)[ \t\r]*$", text):
        names = [*map(quoted, found[:6])] + ["..."] * (len(found) > 6)
        raise NotationError(reading.KSOLVE_NUMBERS(text=", ".join(names)))


def deck_in(text: str) -> Deck:
    lines = tidy_lines(without_echo(text))
    for reader in (sigoden, talon, diagram, shootme, seeds, solvitaire):
        if reader.recognises(lines):
            deck: Deck = reader.read(lines)
            return deck
    return plain.read(lines)


def game_in(text: str, rules: Rules) -> Game:
    """These rules are used as far as the text gives none."""
    if RECORD.search(text):
        return Game.from_record(text)
    if len(text) < 100 and (found := NUMBER.fullmatch(text)):
        return Game.deal(parse_deal_number(_THOUSANDS.sub("", found[1])), rules)
    if (link := LINK.search(text)) and "moves=" in link[1]:
        return game_from_text(read_link(link[1]))
    try:
        deck = deck_in(text)
    except NotationError:
        if link:
            return game_from_text(read_link(link[1]))
        raise
    if not (stated := STATED_DRAW.search(text)):
        return Game.from_deck(deck, rules)
    draw = parse_rules({"draw": stated[1]}).draw
    passes = None if rules.score == "vegas" else rules.passes
    return Game.from_deck(deck, Rules(draw, passes, rules.score))
