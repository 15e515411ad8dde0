"""Help with the chores of a game: a card's best place, safe cards, and the finish."""

from .cards import KING, RANK, Card, named
from .errors import IllegalMoveError
from .moves import COLUMNS, DRAW, HOME, WASTE, Move
from .position import Position
from .search import masks
from .wording import refusals


def is_safe(position: Position, card: Card) -> bool:
    return bool(masks.safe_cards(masks.home_mask(position)) >> card & 1)


def safe_move(position: Position) -> Move | None:
    """The move home of the lowest safe card in play."""
    # In draw three, taking a waste card changes which others come round.
    sources = (*COLUMNS, WASTE) if position.rules.draw == 1 else COLUMNS
    ready = _ready_for_home(position, sources)
    return next((Move(pile, HOME) for card, pile in ready if is_safe(position, card)), None)


def home_move(position: Position) -> Move | None:
    """The move home of the lowest card that can go, safe or not."""
    ready = _ready_for_home(position, (*COLUMNS, WASTE))
    return Move(ready[0][1], HOME) if ready else None


def best_place(position: Position, source: str, count: int) -> Move:
    """Where one tap sends a card: home, or else to the next column on the right that takes it."""
    card = position.in_play(source)[-count]
    moves = [m for m in position.legal_moves() if (m.source, m.count) == (source, count)]
    if source in COLUMNS and RANK[card] == KING and not position.down[int(source) - 1]:
        moves = [move for move in moves if move.target == HOME]
    if not moves:
        raise IllegalMoveError(refusals.NOWHERE_TO_GO(card=named(card)))
    return min(moves, key=lambda move: (move.target != HOME, move.target < source, move.target))


def finishing_line(position: Position) -> list[Move] | None:
    """Moves that win by only sending cards home, once no card is unseen."""
    if position.won or position.face_down or position.undrawn:
        return None
    line = []
    while not position.won:
        if ready := home_move(position):
            moves = [ready]
        else:
            reach = position.draws_to_reach()
            draws = [reach[index] for index in reach if position.goes_home(position.talon[index])]
            if not draws:
                return None
            moves = [DRAW] * min(draws)
        for move in moves:
            position = position.after(move)
        line += moves
    return line


def can_finish(position: Position) -> bool:
    if position.won or position.face_down or position.undrawn:
        return False
    # The lowest card not yet home is never covered, so only the stock's order can be in the way.
    stock_is_free = position.rules.draw == 1 and position.rules.passes is None
    return stock_is_free or not position.talon or finishing_line(position) is not None


def _ready_for_home(position: Position, sources: tuple[str, ...]) -> list[tuple[Card, str]]:
    tops = ((cards[-1], source) for source in sources if (cards := position.in_play(source)))
    return sorted(top for top in tops if position.goes_home(top[0]))
