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
    """Moves that win by only sending cards home, once the player can know that they do."""
    if position.undrawn and not _is_stock_free(position):
        return None
    return _finish(position, lays=False, lays_later=False) or None


def quickest_finish(position: Position) -> list[Move] | None:
    """The shortest of four plain wins, which differ in the waste cards that they lay on columns."""
    if position.undrawn:
        return None
    ways = ((False, False), (False, True), (True, True), (True, False))
    return min(filter(None, (_finish(position, *way) for way in ways)), key=len, default=None)


def can_finish(position: Position) -> bool:
    if position.won or position.face_down:
        return False
    return _is_stock_free(position) or not position.talon or finishing_line(position) is not None


def _is_stock_free(position: Position) -> bool:
    """The lowest card not yet home is never covered, so only the stock's order can stop a win."""
    return position.rules.draw == 1 and position.rules.passes is None


def _finish(position: Position, lays: bool, lays_later: bool) -> list[Move] | None:
    """Send home what can go, or else lay the waste card on a column if allowed, or else draw.

    `lays` allows it until the first move that does not go home, and `lays_later` after that.
    """
    if position.face_down:
        return None
    line: list[Move] = []
    idle = 0
    while not position.won:
        move = home_move(position) or (lays and _waste_to_column(position)) or DRAW
        idle = idle + 1 if move == DRAW else 0
        if move == DRAW and (idle > 2 * len(position.talon) + 2 or not position.can_draw):
            return None
        lays = lays if move.target == HOME else lays_later
        line.append(move)
        position = position.after(move)
    return line


def _waste_to_column(position: Position) -> Move | None:
    for card in position.in_play(WASTE):
        for column, name in enumerate(COLUMNS):
            if position.column_takes(column, card):
                return Move(WASTE, name)
    return None


def _ready_for_home(position: Position, sources: tuple[str, ...]) -> list[tuple[Card, str]]:
    tops = ((cards[-1], source) for source in sources if (cards := position.in_play(source)))
    return sorted(top for top in tops if position.goes_home(top[0]))
