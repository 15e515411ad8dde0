"""A game that KPatience saved: the deal, and then for each move the cards that reach a pile."""

from typing import NamedTuple
from xml.parsers import expat

from ..cards import CARDS, SUIT, Card, card_of, named
from ..errors import IllegalMoveError, NotationError
from ..game import Game, positions_of
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..position import Position
from ..refusals import refusal
from ..rules import parse_rules
from ..text import quoted
from ..wording import reading, refusals
from .layout import deck_of

_STOCK = "stock"
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_PILES = {
    "talon": _STOCK,
    "pile": WASTE,
    **{f"play{index}": column for index, column in enumerate(COLUMNS)},
    **{f"target{index}": HOME for index in range(len(FOUNDATIONS))},
}


class _Arrival(NamedTuple):
    place: int
    pile: str
    card: Card


def read(text: str) -> Game:
    save = _Save(text)
    if not save.states:
        raise NotationError(reading.SAVE_DAMAGED(line=1))
    deal, *later = save.states
    columns = [[it.card for it in sorted(deal) if it.pile == column] for column in COLUMNS]
    if any(it.pile in (WASTE, HOME) for it in deal):
        raise NotationError(reading.SAVE_HAS_NO_DEAL())
    stock = [it.card for it in sorted(deal, reverse=True) if it.pile == _STOCK]
    game = Game.from_deck(deck_of(columns, stock), parse_rules({"draw": save.draw}))
    for arrivals in later:
        try:
            _play(game, {it.card: it.pile for it in sorted(arrivals)})
        except IllegalMoveError as error:
            number = len(game.moves) + 1
            raise NotationError(
                reading.SAVE_MOVE_REFUSED(number=number, reason=error.args[0])
            ) from None
    return game


def _play(game: Game, wanted: dict[Card, str]) -> None:
    """Makes the moves that bring these cards to these piles. Turning a card over needs none."""
    piles = _piles_of(positions_of(game)[-1])
    while waiting := [card for card, pile in wanted.items() if piles[card] != pile]:
        position = positions_of(game)[-1]
        tries = [
            it for card in waiting if (it := _move_of(position, card, piles[card], wanted[card]))
        ]
        if not tries:
            raise IllegalMoveError(refusals.NOT_IN_PLAY(card=named(waiting[0])))
        game.push(next((move for move in tries if not refusal(position, move)), tries[0]))
        before, piles = piles, _piles_of(positions_of(game)[-1])
        if any(pile not in (before[card], wanted.get(card)) for card, pile in piles.items()):
            game.pop()
            raise IllegalMoveError(reading.SAVE_MOVES_OTHER_CARDS())


def _move_of(position: Position, card: Card, source: str, target: str) -> Move | None:
    if {source, target} == {_STOCK, WASTE}:
        return DRAW
    if source == _STOCK or target in (_STOCK, WASTE):
        return None
    source = FOUNDATIONS[SUIT[card]] if source == HOME else source
    run = position.in_play(source)
    return Move(source, target, len(run) - run.index(card)) if card in run else None


def _piles_of(position: Position) -> dict[Card, str]:
    piles = dict.fromkeys(CARDS, HOME)
    for column, down, up in zip(COLUMNS, position.down, position.up, strict=True):
        piles |= dict.fromkeys(down + up, column)
    waste, stock = position.talon[: position.waste], position.talon[position.waste :]
    return piles | dict.fromkeys(waste, WASTE) | dict.fromkeys(stock, _STOCK)


class _Save:
    """The states that stand. Those after the current one were undone."""

    def __init__(self, text: str) -> None:
        self.draw = "1"
        self.states: list[list[_Arrival]] = []
        self._is_past_current = False
        self._is_at_current = False
        self._place = 0, ""
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        try:
            self._parser.Parse(text.lstrip(), True)
        except expat.ExpatError as error:
            raise NotationError(reading.SAVE_DAMAGED(line=error.lineno)) from None

    def _refuse_doctype(self, *_: object) -> None:
        raise NotationError(reading.SAVE_HAS_DOCTYPE())

    def _start(self, name: str, fields: dict[str, str]) -> None:
        if name == "kpat-game":
            if (kind := fields.get("game-type", "")) != "klondike":
                raise NotationError(reading.SAVE_OF_ANOTHER_GAME(text=quoted(kind)))
            self.draw = fields.get("game-type-options", "1")
        elif name == "state":
            self._is_past_current |= self._is_at_current
            self._is_at_current = fields.get("current") == "true"
            self.states += [] if self._is_past_current else [[]]
        elif not self._is_past_current:
            try:
                self._note(name, fields)
            except (LookupError, ValueError):
                line = self._parser.CurrentLineNumber
                raise NotationError(reading.SAVE_DAMAGED(line=line)) from None

    def _note(self, name: str, fields: dict[str, str]) -> None:
        if name == "move":
            self._place = int(fields["position"]), _PILES[fields["pile"]]
        elif name == "card":
            card = card_of(_RANKS.index(fields["rank"]) + 1, _SUITS.index(fields["suit"]))
            place, pile = self._place
            if not pile:
                raise LookupError
            self.states[-1].append(_Arrival(place, pile, card))
            self._place = place + 1, pile
