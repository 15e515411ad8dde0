"""The board of sigoden/klondike. Its stock is last drawn first."""

import re

from ..deals import Deck
from .layout import already_played, check_face_down, deck_of, piles_by_label
from .tidying import cards_of


def recognises(lines: list[str]) -> bool:
    return any(re.match(r"(?i)tableau ?\d ?:", line) for line in lines)


def read(lines: list[str]) -> Deck:
    piles = piles_by_label(r"stock|waste|foundation ?\d|tableau ?\d", lines)
    for name, cards in piles.items():
        if name.startswith(("waste", "foundation")) and cards.strip("| "):
            raise already_played(name)
    columns = [piles.get(f"tableau{number}", "") for number in range(1, 8)]
    deck = deck_of([*map(cards_of, columns)], cards_of(piles.get("stock", ""))[::-1])
    # A bar stands before the face-up cards.
    parts = (column.rpartition("|") for column in columns)
    check_face_down([[True] * len(cards_of(d)) + [False] * len(cards_of(u)) for d, _, u in parts])
    return deck
