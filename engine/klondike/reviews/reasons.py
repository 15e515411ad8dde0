"""One true sentence about what a mistake gave up, from the cards that could be seen."""

from collections.abc import Iterator

from ..cards import CARDS, KING, KINGS, RANK, Card, cards_that_fit, named
from ..hints.strategy import nothing_can_turn_up
from ..moves import DRAW, HOME, WASTE, Move
from ..position import UNSEEN, Position
from ..search import masks
from ..search.masks import CardSet
from ..search.work import Memo, Work
from ..wording import review as words
from ..wording.sentence import Sentence

# A card is blamed only if it was left stranded in this share of the games that the move threw away.
_BLAME = 0.3


def why_worse(
    seen: Position, move: Move, better: tuple[Move, ...], thrown_away: list[CardSet], memo: Memo
) -> Work[Sentence]:
    """`thrown_away` has the cards left on face-down ones, in each guess that only `better` won."""
    after = seen.after(move)
    stranded = {
        card: sum(cards >> card & 1 for cards in thrown_away) / len(thrown_away) for card in CARDS
    }
    wanted = list(_cards_moved(seen, better))
    if move == DRAW:
        found = _passed_over(seen, after, wanted)
    else:
        found = (
            _place_taken(seen, move, stranded, wanted)
            or _out_of_reach(seen, move, wanted)
            or _covered(seen, move, wanted)
        )
    if not found and after.unseen == seen.unseen and (yield from nothing_can_turn_up(after, memo)):
        return words.NONE_CAN_TURN_UP()
    return found or words.NO_SINGLE_CARD()


def _cards_moved(position: Position, line: tuple[Move, ...]) -> Iterator[Card]:
    for move in line:
        if move != DRAW:
            yield position.in_play(move.source)[-move.count]
        position = position.after(move)


def _place_taken(
    seen: Position, move: Move, stranded: dict[Card, float], wanted: list[Card]
) -> Sentence | None:
    """The move left another card with nowhere to go."""
    card, after = seen.in_play(move.source)[-move.count], seen.after(move)
    if move.target == HOME:
        rivals, texts = [*cards_that_fit(card)], words.SENT_HOME
    elif RANK[card] == KING:
        rivals, texts = [*KINGS], words.TOOK_THE_COLUMN
    else:
        rivals, texts = [card ^ 1], words.TOOK_THE_PLACE
    hidden = {run[0]: len(down) for run, down in zip(seen.up, seen.down, strict=True) if down}
    unseen = masks.unseen_mask(seen)
    homeless = [rival for rival in rivals if rival != card and not _has_place(after, rival)]
    for rival in sorted(homeless, key=lambda rival: (rival not in hidden, -stranded[rival])):
        blanks = {"card": named(card), "other": named(rival)}
        if rival in hidden and (stranded[rival] >= _BLAME or rival in wanted):
            return texts.on_hidden(count=hidden[rival], **blanks)
        if unseen >> rival & 1 and stranded[rival] >= _BLAME:
            return texts.unseen(**blanks)
        if rival in wanted and rival in seen.talon:
            return texts.in_stock(**blanks)
    return None


def _has_place(position: Position, card: Card) -> bool:
    known = (column for column, run in enumerate(position.up) if run[-1:] != (UNSEEN,))
    return any(position.column_takes(column, card) for column in known)


def _in_reach(position: Position) -> set[Card]:
    return {position.talon[index] for index in position.draws_to_reach()} - {UNSEEN}


def _out_of_reach(seen: Position, move: Move, wanted: list[Card]) -> Sentence | None:
    if move.source != WASTE:
        return None
    (card,) = seen.in_play(WASTE)
    gone = _in_reach(seen) - _in_reach(seen.after(move)) - {card}
    others = (named(other) for other in wanted if other in gone)
    return next((words.OUT_OF_REACH(card=named(card), other=other) for other in others), None)


def _covered(seen: Position, move: Move, wanted: list[Card]) -> Sentence | None:
    if move.target == HOME:
        return None
    card = named(seen.in_play(move.source)[-move.count])
    for below in seen.in_play(move.target)[-1:]:
        if seen.goes_home(below):
            return words.COVERS_NEXT(card=card, other=named(below))
        if below in wanted:
            return words.COVERS_WANTED(card=card, other=named(below))
    return None


def _passed_over(seen: Position, after: Position, wanted: list[Card]) -> Sentence | None:
    for card in seen.in_play(WASTE):
        if card in wanted:
            text = words.PASSED_FOR_NOW if card in _in_reach(after) else words.PASSED_FOR_GOOD
            return text(card=named(card))
    return words.USED_A_PASS() if after.turnovers > seen.turnovers and seen.rules.passes else None
