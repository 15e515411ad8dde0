"""Prints what the build writes into the page, such as deals to show before the engine is up."""

import json
from typing import TypedDict

from ..cards import NOTATION
from ..deals import MAX_DEAL
from ..game import Game, positions_of
from ..history import stored
from ..history.session import Session
from ..moves import COLUMNS
from ..shuffle import Shuffler
from .view import View, view_of

_HOW_MANY = 300


class FirstDeal(TypedDict):
    """How a deal's opening view differs from the face-down table: see first_deals.py."""

    id: str
    deal: int
    faces: str
    moves: list[tuple[str, str, str]]
    """The source, the target, and the card that it will show, if any."""


def face_down() -> View:
    """A dealt table that shows no card and allows no move."""
    view = _opening(1)
    piles = view["piles"].items()
    hidden: View = {**view, "id": "", "deal": None, "moves": []}
    hidden["piles"] = {name: [(card[0],) for card in pile] for name, pile in piles}
    return hidden


def first_deals() -> list[FirstDeal]:
    """Unfiltered, as any new game is."""
    shuffler = Shuffler(_HOW_MANY)
    numbers = (shuffler.below(MAX_DEAL) + 1 for _ in range(_HOW_MANY))
    return [_in_brief(number, _opening(number)) for number in numbers]


def _opening(number: int) -> View:
    return view_of(Session.begin(Game.deal(number), "random"))


def _in_brief(number: int, view: View) -> FirstDeal:
    dealt = positions_of(Game.deal(number))[0]
    beneath = {name: down[-1] for name, down in zip(COLUMNS, dealt.down, strict=True) if down}
    shows = {pile: NOTATION[card] for pile, card in (beneath | {"stock": dealt.talon[0]}).items()}
    return {
        "id": view["id"],
        "deal": number,
        "faces": " ".join(NOTATION[card] for (card,) in dealt.up),
        "moves": [(m["source"], m["target"], shows.get(m["source"], "")) for m in view["moves"]],
    }


if __name__ == "__main__":
    export = {"kind": stored.EXPORT_KIND, "version": stored.VERSION}
    print(json.dumps({"face_down": face_down(), "first_deals": first_deals(), "export": export}))
