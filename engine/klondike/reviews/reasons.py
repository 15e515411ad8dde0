"""Why a move was an error: the rule, the harm, and what the better moves achieve.

Each sentence is true of the cards that could be seen.
"""

from collections.abc import Iterator, Sequence

from ..cards import KING, RANK, Card, named
from ..habits import Habit
from ..hints.strategy import nothing_can_turn_up
from ..moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..narration import show
from ..position import Position
from ..search.steps import column_of
from ..search.work import Memo, Work
from ..wording import review as words
from ..wording.habits import RULES
from ..wording.sentence import Sentence
from .chances import played
from .kinds import Kind, rival_of
from .plain import cards_in_reach, is_plain

Line = Sequence[Move]


def why_worse(
    seen: Position, move: Move, kind: Kind, better: Line, memo: Memo, *, wins: bool
) -> Work[Sentence]:
    """`wins` says that the better moves lead to a certain win."""
    after, wanted = seen.after(move), [Position.lifted(*play) for play in _plays(seen, better)]
    if move == DRAW:
        harm = _passed_over(seen, after, wanted)
    else:
        is_fatal = after.unseen == seen.unseen and (yield from nothing_can_turn_up(after, memo))
        harm = (
            _shallower(seen, move, kind)
            or _place_taken(seen, move, wanted, is_sure=True)
            or _out_of_reach(seen, move, wanted)
            or _covered(seen, move, wanted)
            or (words.NONE_CAN_TURN_UP(card=named(seen.lifted(move))) if is_fatal else None)
            or _place_taken(seen, move, wanted, is_sure=False)
            or _no_gain(seen, move)
        )
    # What is wrong with sending a waste card home in draw three is that the stock shifts.
    shifts = seen.rules.draw == 3 and (move.source, move.target) == (WASTE, HOME)
    rule = RULES[Habit.STOCK_ORDER if shifts else kind.habit]()
    return words.REASON(rule=rule, harm=harm, better=_gain(seen, better, wins))


def why_not_over(seen: Position, way: Line) -> Sentence:
    return words.REASON(
        rule=RULES[Habit.GAVE_UP](), harm=idea_of(seen, way), better=what_it_frees(seen, way)
    )


def idea_of(seen: Position, way: Line) -> Sentence:
    """Of a way to turn up a card that has a move which is not plain: the first such."""
    position, move = next(play for play in _plays(seen, way) if not is_plain(*play))
    card = named(position.lifted(move))
    if move.source in FOUNDATIONS:
        return words.TAKE_IT_BACK(card=card)
    is_split = move.count < len(position.in_play(move.source))
    return words.SPLIT_THE_RUN(card=card) if is_split else words.CLEAR_A_COLUMN(card=card)


def what_it_frees(seen: Position, way: Line) -> Sentence:
    return words.WAY_FREES(card=named(played(seen, way[:-1]).lifted(way[-1])))


def _plays(position: Position, line: Line) -> Iterator[tuple[Position, Move]]:
    for move in line:
        if move != DRAW:
            yield position, move
        position = position.after(move)


def _gain(seen: Position, better: Line, wins: bool) -> Sentence:
    if not (plays := list(_plays(seen, better))):
        return words.BETTER_LOOK()
    # Safe cards that go home on the way are not the point.
    first, last = next((it for it in plays if it[1].target != HOME), plays[0]), plays[-1]
    if wins:
        return words.BETTER_WINS(move=show(*last))
    if not Position.cards_under(*last):
        goes_on = played(seen, better).undrawn < seen.undrawn
        return (words.BETTER_THEN_DRAW if goes_on else words.BETTER_GOES_FURTHER)(
            move=show(*plays[0])
        )
    freed = named(Position.lifted(*last))
    if len(plays) == 1:
        return words.BETTER_TURNS_UP(move=show(*last))
    first = plays[0] if first == last else first
    if first[1].source == WASTE and Position.lifted(*first) not in seen.in_play(WASTE):
        return words.BETTER_DRAW_TO(card=named(Position.lifted(*first)), other=freed)
    return words.BETTER_FREES(move=show(*first), card=freed)


def _shallower(seen: Position, move: Move, kind: Kind) -> Sentence | None:
    if kind.habit is not Habit.SHORT_COLUMN or kind.other is None:
        return None
    return words.SHALLOWER(
        card=named(seen.lifted(move)),
        fewer=seen.cards_under(move),
        other=named(kind.other),
        count=_depth_of(seen, kind.other),
    )


def _place_taken(
    seen: Position, move: Move, wanted: list[Card], *, is_sure: bool
) -> Sentence | None:
    """The move left a card with nowhere to go. The harm `is_sure` if that card had to move."""
    card, (where, rival) = seen.lifted(move), rival_of(seen, move)
    if rival is None or (is_sure and where != "on_hidden" and rival not in wanted):
        return None
    if move.target == HOME:
        texts = words.SENT_HOME
    else:
        texts = words.TOOK_THE_COLUMN if RANK[card] == KING else words.TOOK_THE_PLACE
    blanks = {"card": named(card), "other": named(rival)}
    if where == "on_hidden":
        return texts.on_hidden(count=_depth_of(seen, rival), **blanks)
    return (texts.unseen if where == "unseen" else texts.in_stock)(**blanks)


def _depth_of(seen: Position, card: Card) -> int:
    return len(seen.down[column_of(seen, card) or 0])


def _out_of_reach(seen: Position, move: Move, wanted: list[Card]) -> Sentence | None:
    if move.source != WASTE:
        return None
    (card,) = seen.in_play(WASTE)
    gone = cards_in_reach(seen) - cards_in_reach(seen.after(move)) - {card}
    others = (named(other) for other in wanted if other in gone)
    return next((words.OUT_OF_REACH(card=named(card), other=other) for other in others), None)


def _covered(seen: Position, move: Move, wanted: list[Card]) -> Sentence | None:
    if move.target not in COLUMNS:
        return None
    card = named(seen.lifted(move))
    for below in seen.in_play(move.target)[-1:]:
        if seen.goes_home(below):
            return words.COVERS_NEXT(card=card, other=named(below))
        if below in wanted:
            return words.COVERS_WANTED(card=card, other=named(below))
    return None


def _no_gain(seen: Position, move: Move) -> Sentence:
    card = named(seen.lifted(move))
    if seen.cards_under(move):
        return words.WRONG_TURN_UP(card=card)
    if move.source == WASTE and seen.rules.draw == 3:
        return words.SHIFTED_THE_STOCK(card=card)
    can_wait = move.source == WASTE and seen.passes_suffice
    return words.WOULD_COME_AGAIN(card=card) if can_wait else words.FREED_NOTHING(card=card)


def _passed_over(seen: Position, after: Position, wanted: list[Card]) -> Sentence:
    for card in seen.in_play(WASTE):
        if card in wanted:
            text = words.PASSED_FOR_NOW if card in cards_in_reach(after) else words.PASSED_FOR_GOOD
            return text(card=named(card))
    uses_a_pass = after.turnovers > seen.turnovers and seen.rules.passes
    return words.USED_A_PASS() if uses_a_pass else words.DREW_TOO_SOON()
