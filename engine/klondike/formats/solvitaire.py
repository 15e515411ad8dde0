"""The JSON of Solvitaire and lonelybot. Its stock is listed last drawn first."""

import json
import re

from ..cards import NOTATION, Card
from ..deals import Deck
from ..errors import NotationError
from ..text import quoted
from .layout import check_face_down, columns_and_stock, deck_of, mid_game
from .tidying import cards_of

# A deal has about 15. The parser recurses, and deep recursion would kill Pyodide.
_MOST_BRACKETS = 60


def recognises(lines: list[str]) -> bool:
    return re.search(r'\{ ?"|\[ ?\[', " ".join(lines)) is not None


def read(lines: list[str]) -> Deck:
    fields = _parsed(" ".join(lines))
    for name in ("waste", "foundations", "foundation"):
        if re.search(r"[^\[\], ]", str(fields.get(name) or "")):
            raise mid_game(f"there are cards on the {name}")
    piles = fields.get("tableau piles")
    if not isinstance(piles, list):
        raise NotationError('The JSON has no list of "tableau piles".')
    columns = [_cards("Each tableau pile", pile) for pile in piles]
    deck = deck_of(columns, _cards('The "stock"', fields.get("stock"))[::-1])
    check_face_down([[card.strip()[-1].islower() for card in pile] for pile in piles])
    return deck


def write(deck: Deck) -> str:
    def text(card: Card, *, down: bool = False) -> str:
        rank, suit = NOTATION[card][0], NOTATION[card][1]
        return rank.replace("T", "10") + (suit.lower() if down else suit)

    columns, stock = columns_and_stock(deck)
    piles = [[*(text(card, down=True) for card in down), text(up)] for *down, up in columns]
    return json.dumps({"tableau piles": piles, "stock": [text(c) for c in reversed(stock)]}) + "\n"


def _parsed(text: str) -> dict[str, object]:
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise NotationError("The JSON is nested too deeply, or holds too much, to be one deal.")
    try:
        # Whatever stands before the object is a title.
        fields = json.loads(text[max(0, text.find("{")) :], object_pairs_hook=_without_doubles)
    except NotationError:
        raise
    except ValueError as error:
        raise NotationError(f"The JSON is damaged: {str(error).partition(':')[0]}.") from None
    return fields if isinstance(fields, dict) else {}


def _without_doubles(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {name.lower().strip(): value for name, value in pairs}
    if len(fields) < len(pairs):
        raise NotationError("The JSON gives one of its fields twice.")
    return fields


def _cards(name: str, pile: object) -> list[Card]:
    if not isinstance(pile, list):
        raise NotationError(f"{name} must be a list of cards.")
    cards = []
    for entry in pile:
        found = cards_of(entry) if isinstance(entry, str) else []
        if len(found) != 1:
            raise NotationError(f"{quoted(str(entry))} is not a card.")
        cards += found
    return cards
