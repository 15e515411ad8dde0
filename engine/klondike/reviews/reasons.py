"""Why a move was an error: the harm, the better moves, and the step that it broke.

Each sentence is true of the cards that could be seen.
"""

from collections.abc import Iterator, Sequence

from ..cards import KINGS, SUIT, Card, named
from ..method import LONGEST_CHAIN, Step, steps_for
from ..moves import DRAW, FOUNDATIONS, HOME, WASTE, Move
from ..narration import show
from ..plain import cards_in_reach, has_place, is_plain
from ..position import UNSEEN, Position
from ..search.masks import unseen_mask
from ..wording import review as words
from ..wording.sentence import Sentence

Line = Sequence[Move]


def why_worse(
    seen: Position,
    move: Move,
    better: Line,
    step: Step | None,
    *,
    wins: bool = False,
    is_fatal: bool = False,
) -> Sentence:
    """The better moves may be a certain win, and the move may leave no card to turn up."""
    if move == DRAW:
        harm = _passed_over(seen, better)
    else:
        harm = (
            _shallower(seen, move, better)
            or _in_the_way(seen, move, better)
            or (words.NONE_CAN_TURN_UP(card=named(seen.lifted(move))) if is_fatal else None)
            or _rival_left_out(seen, move)
            or _no_gain(seen, move)
        )
    return _reason(seen, harm, _gain(seen, better, wins), step)


def why_not_over(seen: Position, way: Line, step: Step | None) -> Sentence:
    """The idea of the way is its first move that is not plain."""
    position, move = next(play for play in plays_of(seen, way) if not is_plain(*play))
    if move.source in FOUNDATIONS:
        idea = words.TAKE_IT_BACK
    else:
        idea = words.CLEAR_A_COLUMN if position.lifts_whole_run(move) else words.SPLIT_THE_RUN
    return _reason(seen, idea(card=named(position.lifted(move))), _gain(seen, way, False), step)


def plays_of(position: Position, line: Line) -> Iterator[tuple[Position, Move]]:
    for move in line:
        if move != DRAW:
            yield position, move
        position = position.after(move)


def _reason(seen: Position, harm: Sentence, better: Sentence, step: Step | None) -> Sentence:
    if step is None:
        return words.REASON(harm=harm, better=better, step=words.BEYOND_THE_METHOD())
    quoted = words.STEP(number=steps_for(seen.rules).index(step) + 1, step=step.value())
    return words.REASON(harm=harm, better=better, step=quoted)


def _gain(seen: Position, better: Line, wins: bool) -> Sentence:
    """It names the plays in order, so that each can be made when its turn comes."""
    if not (plays := list(plays_of(seen, better))):
        return words.BETTER_LOOK(count=seen.undrawn) if seen.undrawn else words.BETTER_DRAW()
    told, reached = [], seen
    for position, move in plays[:LONGEST_CHAIN]:
        if position != reached and position.waste:
            told.append(words.DRAW_TO(card=named(position.in_play(WASTE)[0])))
        shown, reached = show(position, move), position.after(move)
        told.append(words.FROM_HOME(move=shown) if move.source in FOUNDATIONS else shown)
    if wins:
        return words.BETTER_WINS(move=told)
    if len(plays) > LONGEST_CHAIN:
        return words.BETTER_BEGINS(move=told)
    if reached.face_down < seen.face_down:
        return words.BETTER_TURNS_UP(move=told)
    return (words.BETTER_THEN_DRAW if better[-1] == DRAW else words.BETTER)(move=told)


def _shallower(seen: Position, move: Move, better: Line) -> Sentence | None:
    position, last = seen.after_all(better[:-1]), better[-1]
    if not 0 < (fewer := seen.cards_under(move)) < (count := position.cards_under(last)):
        return None
    card, other = named(seen.lifted(move)), named(position.lifted(last))
    return words.SHALLOWER(card=card, fewer=fewer, other=other, count=count)


def _in_the_way(seen: Position, move: Move, better: Line) -> Sentence | None:
    """Plays the better cards after the move, and tells what stops the first that cannot go."""
    card, now = seen.lifted(move), seen.after(move)
    for position, play in plays_of(seen, better):
        if (other := position.lifted(play)) == card:
            continue
        if after := _after_playing(now, other, play.target == HOME):
            now = after
            continue
        if play.source == WASTE and other not in cards_in_reach(now):
            harm = words.OUT_OF_REACH if seen.shifts_the_stock(move) else None
        elif move.target == HOME and play.source in FOUNDATIONS and SUIT[card] == SUIT[other]:
            harm = words.CANNOT_COME_BACK
        elif move.target == HOME:
            is_its_place = play.target != HOME and position.in_play(play.target)[-1:] == (card,)
            harm = words.SENT_HOME if is_its_place and not has_place(now, other) else None
        elif play.target == move.target and card in now.in_play(move.target):
            harm = None if has_place(now, other) else words.TOOK_THE_PLACE
        else:
            is_covered = play.target == HOME and seen.in_play(move.target)[-1:] == (other,)
            harm = words.COVERS if is_covered else None
        return harm(card=named(card), other=named(other)) if harm else None
    return None


def _after_playing(position: Position, card: Card, goes_home: bool) -> Position | None:
    """After any draws that it needs, and any card on it that can go home."""
    if card in cards_in_reach(position):
        while position.in_play(WASTE) != (card,):
            position = position.after(DRAW)
    for move in position.legal_moves():
        if move == DRAW or (move.target == HOME) != goes_home:
            continue
        if position.lifted(move) == card and (
            goes_home or UNSEEN not in position.in_play(move.target)
        ):
            return position.after(move)
        if goes_home and position.in_play(move.source)[-2:-1] == (card,):
            return _after_playing(position.after(move), card, goes_home)
    return None


def _rival_left_out(seen: Position, move: Move) -> Sentence | None:
    """A card that could have had the same place, and now has none."""
    card, after = seen.lifted(move), seen.after(move)
    if move.target == HOME or seen.shifts_the_stock(move):
        return None
    depths = {run[0]: len(down) for run, down in zip(seen.up, seen.down, strict=True) if down}
    for rival in KINGS if card in KINGS else [card ^ 1]:
        if rival == card or has_place(after, rival) or after.goes_home(rival):
            continue
        if rival in depths:
            return words.RIVAL_ON_HIDDEN(card=named(card), other=named(rival), count=depths[rival])
        # Some other King is nearly always unseen, so that is no reason to wait.
        if card not in KINGS and unseen_mask(seen) >> rival & 1:
            return words.RIVAL_UNSEEN(card=named(card), other=named(rival))
    return None


def _no_gain(seen: Position, move: Move) -> Sentence:
    card = named(seen.lifted(move))
    if seen.cards_under(move):
        return words.WRONG_TURN_UP(card=card)
    if seen.shifts_the_stock(move) and seen.stock:
        return words.SHIFTED_THE_STOCK(card=card)
    can_wait = seen.passes_suffice and seen.lifted(move) in cards_in_reach(seen.after(DRAW))
    return words.WOULD_COME_AGAIN(card=card) if can_wait else words.FREED_NOTHING(card=card)


def _passed_over(seen: Position, better: Line) -> Sentence:
    after, wanted = seen.after(DRAW), [it.lifted(move) for it, move in plays_of(seen, better)]
    for card in seen.in_play(WASTE):
        if card in wanted:
            text = words.PASSED_FOR_NOW if card in cards_in_reach(after) else words.PASSED_FOR_GOOD
            return text(card=named(card))
    uses_a_pass = after.turnovers > seen.turnovers and seen.rules.passes
    return words.USED_A_PASS() if uses_a_pass else words.DREW_TOO_SOON()
