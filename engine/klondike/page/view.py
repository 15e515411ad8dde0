"""What the page may know of a game. web/bridge/protocol.js has the same shapes for JavaScript."""

from typing import Any, TypeAlias

from ..assists import can_finish
from ..cards import NOTATION, SUIT, Card, card_of
from ..dealer import LEVELS
from ..deals import Deck
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..position import Position
from .narration import describe
from .session import Session

Json: TypeAlias = dict[str, Any]

_ID_PRIME = 10**12 - 11


def view_of(session: Session) -> Json:
    game, position = session.game, session.position
    rules = game.rules
    # A card's key is its place in the deal, which tells nothing about its face.
    keys = {card: key for key, card in enumerate(game.deck.cards)}

    def pile(down: tuple[Card, ...], up: tuple[Card, ...]) -> list[tuple[int] | tuple[int, str]]:
        return [*((keys[card],) for card in down), *((keys[card], NOTATION[card]) for card in up)]

    piles = {
        "stock": pile(position.talon[position.waste :][::-1], ()),
        "waste": pile((), position.talon[: position.waste]),
    }
    for suit, height in enumerate(position.home):
        piles[FOUNDATIONS[suit]] = pile((), tuple(card_of(r + 1, suit) for r in range(height)))
    for name, down, up in zip(COLUMNS, position.down, position.up, strict=True):
        piles[name] = pile(down, up)
    return {
        "status": game.status,
        "deal": game.number,
        "rules": str(rules),
        "label": _label(session.proved),
        "daily": session.proved if session.proved and session.proved[0].isdigit() else None,
        "id": _deal_id(game.deck),
        "rulesId": f"{rules.draw}/{rules.passes or 'unlimited'}/{rules.score or 'none'}",
        "score": game.score,
        "isVegas": rules.score == "vegas",
        "fan": rules.draw,
        "turnoversLeft": position.turnovers_left,
        "piles": piles,
        "moves": [move_data(position, move) for move in game.legal_moves()],
        "stats": {
            "foundation": sum(position.home),
            "stock": position.stock,
            "hidden": position.face_down,
            "moves": session.move_count,
        },
        "canRedo": session.can_redo,
        "canFinish": can_finish(position),
    }


def _label(proved: str | None) -> str:
    if not proved:
        return ""
    if proved in LEVELS:
        return f"Winnable, {proved}"
    return "Winnable" if proved == "winnable" else f"Daily deal, {proved}"


def _deal_id(deck: Deck) -> str:
    """Tells deals apart in the player's statistics, so it must never change."""
    return f"{int.from_bytes(deck.cards) % _ID_PRIME:x}"


def move_data(position: Position, move: Move) -> Json:
    """A legal move as the table sees it: so many cards from one pile to another."""
    named: Json = {"move": str(move), "words": describe(position, move)}
    if move == DRAW:
        if position.stock:
            count = min(position.rules.draw, position.stock)
            return named | {"from": "stock", "to": "waste", "count": count}
        return named | {"from": "waste", "to": "stock", "count": position.waste}
    card = position.in_play(move.source)[-move.count]
    return named | {
        "from": "waste" if move.source == WASTE else move.source,
        "to": FOUNDATIONS[SUIT[card]] if move.target == HOME else move.target,
        "count": move.count,
        "card": NOTATION[card],
    }
