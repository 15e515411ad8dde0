"""What the page may know of a game."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..assists import can_finish
from ..cards import NOTATION, SUIT, Card, card_of
from ..game import Game, positions_of
from ..history.entries import Level, fingerprint
from ..history.save import Save
from ..history.session import Session
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..plain import looks_stuck
from ..position import UNSEEN, Position
from ..rules import Rules
from ..wording.sentence import Sentence


class RulesView(TypedDict):
    draw: int
    passes: int | None
    score: str | None


class MoveView(TypedDict):
    """A legal move: so many cards from one pile to another. A draw has no `card`."""

    source: str
    target: str
    count: int
    card: NotRequired[str]


class ShownMove(TypedDict):
    move: MoveView
    said: Sentence


class Counts(TypedDict):
    foundation: int
    stock: int
    hidden: int
    moves: int


CardView: TypeAlias = tuple[int] | tuple[int, str] | tuple[int, str, bool]


class View(TypedDict):
    """Piles run from bottom to top. A card is a key, and its face if it is face up.

    A review can show a face-down card's face as well, and then adds `true`.
    """

    id: str
    status: Literal["playing", "won", "stuck"]
    piles: dict[str, list[CardView]]
    moves: list[MoveView]
    stats: Counts
    rules: RulesView
    deal: int | None
    level: Level | None
    daily: str | None
    beat: int | None
    isReplay: bool
    score: int | None
    balance: int | None
    passNumber: int
    canUndo: bool
    canRedo: bool
    canFinish: bool
    isRetry: bool
    hasGoneRound: bool
    """Whether the last moves were a whole round of a known stock."""


class StockCard(TypedDict):
    """A card of the waste or the stock, in the order of drawing. An unseen one has no `card`."""

    card: str | None
    isOnTop: bool
    comesRound: bool
    """Whether drawing alone can bring it to the top of the waste."""


def view_id(session: Session) -> str:
    """Names the rules, the deal and the moves that an attempt was made on."""
    return fingerprint(session.game.record().encode())


def view_of(session: Session, *, shows_hidden: bool = False) -> View:
    game, position, summary = session.game, session.position, session.summary
    # A card's key is its place in the deal, which tells nothing about its face.
    keys = {card: key for key, card in enumerate(game.deck.cards)}

    def pile(down: tuple[Card, ...], up: tuple[Card, ...]) -> list[CardView]:
        return [*((keys[card],) for card in down), *((keys[card], NOTATION[card]) for card in up)]

    piles = {
        "stock": pile(position.talon[position.waste :][::-1], ()),
        "waste": pile((), position.talon[: position.waste]),
    }
    for suit, height in enumerate(position.home):
        piles[FOUNDATIONS[suit]] = pile((), tuple(card_of(r + 1, suit) for r in range(height)))
    for name, down, up in zip(COLUMNS, position.down, position.up, strict=True):
        piles[name] = pile(down, up)
        if shows_hidden:
            piles[name][: len(down)] = [(keys[card], NOTATION[card], True) for card in down]
    return {
        "id": view_id(session),
        "status": summary.status,
        "piles": piles,
        "moves": [move_data(position, move) for move in game.legal_moves()],
        "stats": {
            "foundation": sum(position.home),
            "stock": position.stock,
            "hidden": position.face_down,
            "moves": session.move_count,
        },
        "rules": rules_data(game.rules),
        "deal": game.number,
        "level": summary.level,
        "daily": summary.daily,
        "beat": summary.beat,
        "isReplay": summary.is_replay and summary.status == "won",
        "score": game.score,
        "balance": None,
        "passNumber": position.turnovers + 1,
        "canUndo": session.move_count > 0,
        "canRedo": session.steps.can_redo,
        "canFinish": can_finish(position),
        "isRetry": False,
        "hasGoneRound": _has_gone_round(game),
    }


def view_of_save(save: Save) -> View:
    view = view_of(save.session)
    view["balance"], view["isRetry"] = save.shown_balance, save.retry is not None
    view["canUndo"] |= save.can_take_back
    return view


def _has_gone_round(game: Game) -> bool:
    positions = positions_of(game)
    if not positions[-1].can_draw:
        return looks_stuck(positions[-1])
    draws = 1 - len(positions[-1].talon) // -game.rules.draw
    is_known = len(positions) > draws and not positions[-1 - draws].undrawn
    return is_known and set(game.moves[-draws:]) == {DRAW}


def stock_data(position: Position) -> list[StockCard]:
    """Give it a position as seen, unless the player has asked for the hidden cards."""
    in_reach = position.draws_to_reach()
    return [
        {
            "card": None if card == UNSEEN else NOTATION[card],
            "isOnTop": index == position.waste - 1,
            "comesRound": index in in_reach,
        }
        for index, card in enumerate(position.talon)
    ]


def rules_data(rules: Rules) -> RulesView:
    return {"draw": rules.draw, "passes": rules.passes, "score": rules.score}


def move_data(position: Position, move: Move) -> MoveView:
    if move == DRAW:
        if position.stock:
            count = min(position.rules.draw, position.stock)
            return {"source": "stock", "target": "waste", "count": count}
        return {"source": "waste", "target": "stock", "count": position.waste}
    card = position.lifted(move)
    return {
        "source": "waste" if move.source == WASTE else move.source,
        "target": FOUNDATIONS[SUIT[card]] if move.target == HOME else move.target,
        "count": move.count,
        "card": NOTATION[card],
    }
