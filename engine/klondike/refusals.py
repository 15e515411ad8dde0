"""Which rule refuses a move."""

from .cards import KING, RANK, SUIT, Card, card_of, named, places_for
from .moves import DRAW, FOUNDATIONS, HOME, WASTE, Move
from .position import Position
from .wording import refusals as words
from .wording.sentence import Sentence


def refusal(position: Position, move: Move) -> Sentence | None:
    """The reason why `move` is illegal here, or None if it is legal."""
    if position.won:
        return words.GAME_IS_WON()
    if move == DRAW:
        if position.can_draw:
            return None
        return words.NO_PASSES_LEFT() if position.talon else words.NO_TALON()
    cards = position.in_play(move.source)
    if move.count > len(cards):
        return _pick_up_refusal(position, move.source, len(cards))
    card = cards[-move.count]
    if move.target == HOME:
        return _foundation_refusal(position, move, card)
    if move.target == move.source:
        return words.ALREADY_THERE(card=named(card), column=int(move.source))
    return _column_refusal(position, int(move.target) - 1, card)


def _pick_up_refusal(position: Position, source: str, in_play: int) -> Sentence:
    if source == WASTE:
        return words.COVERED_IN_WASTE() if in_play else words.EMPTY_WASTE()
    if source in FOUNDATIONS:
        return words.COVERED_IN_FOUNDATION() if in_play else words.EMPTY_FOUNDATION()
    if not in_play:
        return words.EMPTY_COLUMN(column=int(source))
    if position.down[int(source) - 1]:
        return words.FACE_DOWN()
    return words.TOO_FEW_CARDS(count=in_play, column=int(source))


def _foundation_refusal(position: Position, move: Move, card: Card) -> Sentence | None:
    if move.source in FOUNDATIONS:
        return words.ALREADY_HOME(card=named(card))
    if move.count > 1:
        return words.ONE_AT_A_TIME()
    if position.goes_home(card):
        return None
    needed = card_of(position.home[SUIT[card]] + 1, SUIT[card])
    return words.NOT_NEXT(card=named(card), needed=named(needed))


def _column_refusal(position: Position, column: int, card: Card) -> Sentence | None:
    if position.column_takes(column, card):
        return None
    if not position.up[column]:
        return words.ONLY_A_KING()
    below = position.up[column][-1]
    if RANK[card] == KING:
        return words.KING_ON_A_CARD(card=named(card), below=named(below))
    if RANK[card] + 1 == RANK[below]:
        return words.SAME_COLOUR(card=named(card), below=named(below))
    one, other = map(named, places_for(card))
    return words.WRONG_RANK(card=named(card), below=named(below), one=one, other=other)
