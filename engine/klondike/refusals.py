"""Why a move is refused, in words for a player."""

from .cards import KING, RANK, SUIT, Card, card_of, is_red, label
from .moves import DRAW, FOUNDATIONS, HOME, WASTE, Move
from .position import Position

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_COURTS = {11: "Jack", 12: "Queen", 13: "King"}


def refusal(position: Position, move: Move) -> str | None:
    """The reason why `move` is illegal here, or None if it is legal."""
    if position.won:
        return "The game is won, so there are no more moves."
    if move == DRAW:
        return _draw_refusal(position)
    cards = position.in_play(move.source)
    if move.count > len(cards):
        return _pick_up_refusal(position, move, len(cards))
    card = cards[-move.count]
    if move.target == HOME:
        return _foundation_refusal(position, move, card)
    if move.target == move.source:
        return f"The {label(card)} is already in column {move.source}."
    return _column_refusal(position, int(move.target) - 1, card)


def pile_name(source: str) -> str:
    if source == WASTE:
        return "the waste"
    if source in FOUNDATIONS:
        return f"the {SUIT_NAMES[FOUNDATIONS.index(source)]} foundation"
    return f"column {source}"


def _draw_refusal(position: Position) -> str | None:
    if position.can_draw:
        return None
    if position.talon:
        return "No passes are left, so the waste cannot be turned over."
    return "The stock and the waste are both empty."


def _pick_up_refusal(position: Position, move: Move, in_play: int) -> str:
    pile = pile_name(move.source)
    if not in_play:
        return f"There is no card to move: {pile} is empty."
    if move.source == WASTE or move.source in FOUNDATIONS:
        return f"Only the top card of {pile} is in play."
    if position.down[int(move.source) - 1]:
        return "A face-down card cannot move. It turns up once it is uncovered."
    return f"There {'is only 1 card' if in_play == 1 else f'are only {in_play} cards'} in {pile}."


def _foundation_refusal(position: Position, move: Move, card: Card) -> str | None:
    if move.source in FOUNDATIONS:
        return f"The {label(card)} is already on its foundation."
    if move.count > 1:
        return "Cards go to the foundations one at a time."
    if position.goes_home(card):
        return None
    needed = card_of(position.home[SUIT[card]] + 1, SUIT[card])
    return f"The {label(card)} cannot go home yet: its foundation needs the {label(needed)}."


def _column_refusal(position: Position, column: int, card: Card) -> str | None:
    if position.column_takes(column, card):
        return None
    if not position.up[column]:
        return "Only a King can go into an empty column."
    below = position.up[column][-1]
    refused = f"The {label(card)} cannot go on the {label(below)}"
    if RANK[card] == KING:
        return f"{refused}: a King moves only to an empty column."
    if RANK[card] + 1 == RANK[below]:
        return f"{refused}: colours must alternate."
    rank = RANK[card] + 1
    needed = f"{'black' if is_red(card) else 'red'} {_COURTS.get(rank, rank)}"
    return f"{refused}: columns build down, so it needs a {needed}."
