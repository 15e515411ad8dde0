"""Reads text that holds one deal or one game, whatever its format."""

import re

from ..deals import Deck, parse_deal_number
from ..errors import NotationError
from ..game import Game, game_from_text
from ..records import MAGIC, read_link
from ..rules import Rules, parse_rules
from . import diagram, ksolve, plain, pysol, seeds, shootme, sigoden, solvitaire
from .tidying import tidy_lines

NUMBER = re.compile(
    r"""\s*["']?(?:deal\s*)?[#:]?\s*([-+]?\d[\d,. \xa0\u202f']{0,24}?)\.?["']?\s*""", re.IGNORECASE
)
# A sentence's own punctuation after a link is no part of it.
LINK = re.compile(r"#((?:\w{1,9}=\w{1,20}&){0,4}(?:deal|deck|pack)=[^\s<>\"]*[^\s<>\".,;:!?)\]'])")
RECORD = re.compile(rf"^[ \t\xa0>]*{MAGIC}", re.MULTILINE)

_THOUSANDS = re.compile(r"[,. \xa0\u202f'](?=\d{3}(?!\d))")
# As sigoden's board, the solvers' command lines and Green Felt's links state it.
_DRAW = re.compile(
    r"(?:drawcount ?:|(?<!\S)(?:/|--?)(?:draw|dc|d)[ =]|greenfelt\.net/klondike(?=3))"
    r"\s{0,9}(\d\d?)(?!\d)",
    re.IGNORECASE,
)


def deck_in(text: str) -> Deck:
    lines = tidy_lines(diagram.without_replay(text))
    for reader in (pysol, ksolve, sigoden, diagram, shootme, seeds, solvitaire):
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
    try:
        deck = deck_in(text)
    except NotationError:
        if found := LINK.search(text):
            return game_from_text(read_link(found[1]))
        raise
    if not (stated := _DRAW.search(text)):
        return Game.from_deck(deck, rules)
    draw = parse_rules({"draw": stated[1]}).draw
    passes = None if rules.score == "vegas" else rules.passes
    return Game.from_deck(deck, Rules(draw, passes, rules.score))
