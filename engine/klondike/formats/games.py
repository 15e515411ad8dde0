"""A game from whatever a person may paste: a number, a link, a record, a deal or an export."""

import re

from ..deals import parse_deal_number
from ..errors import NotationError
from ..game import Game, game_from_text
from ..records import MAGIC, read_link
from ..rules import Rules, parse_rules
from . import read_deal

_NUMBER = re.compile(
    r"\s*(?:deal\s*)?[#:]?\s*([-+]?\d[\d,. \xa0\u202f']{0,24}?)\.?\s*", re.IGNORECASE
)
_THOUSANDS = re.compile(r"[,. \xa0\u202f'](?=\d{3}(?!\d))")
# A sentence's own punctuation after a link is no part of it.
LINK = re.compile(r"#((?:\w{1,9}=\w{1,20}&){0,4}(?:deal|deck|pack)=[^\s<>\"]*[^\s<>\".,;:!?)\]'])")
_RECORD_IN_JSON = re.compile(rf'"({MAGIC} \d+\\n[^"]*)"')
# As sigoden's board, the solvers' command lines and Green Felt's links state it.
_DRAW = re.compile(
    r"(?:drawcount ?:|(?<!\S)(?:/|--?)(?:draw|dc|d)[ =]|greenfelt\.net/klondike(?=3))"
    r"\s{0,9}(\d\d?)(?!\d)",
    re.IGNORECASE,
)


def read_game(text: str, rules: Rules) -> Game:
    """These rules are used as far as the text gives none."""
    # In an export, the game on the table comes first.
    if found := _RECORD_IN_JSON.search(text):
        return Game.from_record(found[1].replace("\\n", "\n"))
    if re.search(rf"^[ \t\xa0>]*{MAGIC}", text, re.MULTILINE):
        return Game.from_record(text)
    if len(text) < 100 and (found := _NUMBER.fullmatch(text)):
        return Game.deal(parse_deal_number(_THOUSANDS.sub("", found[1])), rules)
    try:
        deck = read_deal(text)
    except NotationError:
        if found := LINK.search(text):
            return game_from_text(read_link(found[1]))
        raise
    if not (stated := _DRAW.search(text)):
        return Game.from_deck(deck, rules)
    draw = parse_rules({"draw": stated[1]}).draw
    passes = None if rules.score == "vegas" else rules.passes
    return Game.from_deck(deck, Rules(draw, passes, rules.score))
