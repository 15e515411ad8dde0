"""A game that KPatience saved: the deal, and then for each turn the cards that reach a pile."""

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
    place: tuple[int, int]
    pile: str
    card: Card


def read(text: str) -> Game:
    if "<!DOCTYPE kpat>" in text:
        raise NotationError(reading.SAVE_IS_OLD())
    draw, (deal, *later) = _draw_and_states(text)
    columns = [[it.card for it in sorted(deal) if it.pile == column] for column in COLUMNS]
    if any(it.pile in (WASTE, HOME) for it in deal):
        raise NotationError(reading.SAVE_HAS_NO_DEAL())
    stock = [it.card for it in sorted(deal, reverse=True) if it.pile == _STOCK]
    game = Game.from_deck(deck_of(columns, stock), parse_rules({"draw": draw}))
    try:
        for arrivals in later:
            _play(game, {it.card: it.pile for it in sorted(arrivals)})
    except IllegalMoveError as error:
        why = reading.SAVE_MOVE_REFUSED(number=len(game.moves) + 1, reason=error.args[0])
        raise NotationError(why) from None
    return game


def _play(game: Game, wanted: dict[Card, str]) -> None:
    """Makes the moves that bring these cards to these piles. Turning a card over needs none."""
    piles = _piles_of(positions_of(game)[-1])
    while waiting := [card for card, pile in wanted.items() if piles[card] != pile]:
        position = positions_of(game)[-1]
        moves = (_move_of(position, card, piles[card], wanted[card]) for card in waiting)
        if not (tries := [move for move in moves if move]):
            raise IllegalMoveError(refusals.NOT_IN_PLAY(card=named(waiting[0])))
        # A draw comes last: KPatience refills the waste once autodrop has emptied it.
        game.push(min(tries, key=lambda move: (bool(refusal(position, move)), move == DRAW)))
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


def _draw_and_states(text: str) -> tuple[str, list[list[_Arrival]]]:
    """The states that stand. Those after the current one were undone."""
    draw, states, standing, move = "1", list[list[_Arrival]](), None, dict[str, str]()

    # It must not refer to the parser: the page never frees a cycle.
    def start(name: str, fields: dict[str, str]) -> None:
        nonlocal draw, standing, move
        if name == "kpat-game":
            if (kind := fields.get("game-type", "")) != "klondike":
                raise NotationError(reading.SAVE_OF_ANOTHER_GAME(text=quoted(kind)))
            draw = fields.get("game-type-options", "1")
        elif name == "state":
            states.append([])
            standing = len(states) if fields.get("current") == "true" else standing
        elif name == "move":
            move = fields
        elif name == "card":
            card = card_of(_RANKS.index(fields["rank"]) + 1, _SUITS.index(fields["suit"]))
            place = int(move["position"]), len(states[-1])
            states[-1].append(_Arrival(place, _PILES[move["pile"]], card))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    try:
        # No save declares entities, which could swell without limit.
        parser.Parse(text.lstrip().partition("<!DOCTYPE")[0], True)
        return draw, [states[0], *states[1:standing]]
    except NotationError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        raise NotationError(reading.SAVE_DAMAGED(line=parser.CurrentLineNumber)) from None
