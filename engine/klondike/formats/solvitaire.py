"""The JSON of Solvitaire and lonelybot. Its stock is listed last drawn first."""

import json
import re

from ..cards import NOTATION, Card
from ..deals import Deck
from ..errors import NotationError
from ..text import quoted
from ..wording import reading
from .layout import already_played, check_face_down, columns_and_stock, deck_of
from .tidying import cards_of

# A deal has about 15. The parser recurses, and deep recursion would kill Pyodide.
_MOST_BRACKETS = 60


def recognises(lines: list[str]) -> bool:
    return re.search(r'\{ ?"|\[ ?\[', " ".join(lines)) is not None


def read(lines: list[str]) -> Deck:
    fields = _parsed(" ".join(lines))
    for name in ("waste", "foundations", "foundation"):
        if re.search(r"[^\[\], ]", str(fields.get(name) or "")):
            raise already_played(name)
    # As `klondike deal --json` writes it.
    if isinstance(cards := fields.get("deck"), str):
        return Deck(tuple(cards_of(cards)))
    piles = fields.get("tableau piles")
    if not isinstance(piles, list):
        raise NotationError(reading.JSON_NO_PILES(text=quoted("tableau piles")))
    columns = [_cards("tableau pile", pile) for pile in piles]
    deck = deck_of(columns, _cards("stock", fields.get("stock"))[::-1])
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
        raise NotationError(reading.JSON_TOO_DEEP())
    try:
        # Whatever stands before the object is a title.
        fields = json.loads(text[max(0, text.find("{")) :], object_pairs_hook=_without_doubles)
    except NotationError:
        raise
    except ValueError as error:
        raise NotationError(reading.JSON_DAMAGED(place=getattr(error, "pos", 0) + 1)) from None
    return fields if isinstance(fields, dict) else {}


def _without_doubles(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {name.lower().strip(): value for name, value in pairs}
    if len(fields) < len(pairs):
        raise NotationError(reading.JSON_FIELD_TWICE())
    return fields


def _cards(name: str, pile: object) -> list[Card]:
    if not isinstance(pile, list):
        raise NotationError(reading.JSON_NOT_A_LIST(text=quoted(name)))
    cards = []
    for entry in pile:
        found = cards_of(entry) if isinstance(entry, str) else []
        if len(found) != 1:
            raise NotationError(reading.NOT_A_CARD(text=quoted(str(entry))))
        cards += found
    return cards
