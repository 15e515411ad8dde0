"""The exact dead-end test: can any sequence of moves make progress?

Until progress is made no new card appears, and drawing leaves the columns alone. So the
search only has to rearrange the face-up cards and the foundations, and ask of each
arrangement whether it turns a card up, takes a reachable waste card or sets a record.
"""

from collections import deque
from collections.abc import Iterator

from .cards import KING, RANK
from .position import UNSEEN, Position
from .search import masks
from .search.steps import Step


def is_stuck(position: Position) -> bool:
    if position.won or position.undrawn:
        return False
    return next(ways_to_progress(position), None) is None


def ways_to_progress(position: Position) -> Iterator[tuple[Step, ...]]:
    """Sequences of steps whose last is the first to make progress, shortest first.

    Drawing a card for the first time is progress too, but needs no search.
    """
    up, anchors = masks.face_up_mask(position), masks.anchor_mask(position)
    seen = up | masks.home_mask(position)
    covering = masks.mask_of(
        run[0] for run, down in zip(position.up, position.down, strict=True) if down
    )
    reachable = (position.talon[index] for index in position.draws_to_reach())
    at_hand = masks.mask_of(card for card in reachable if card != UNSEEN)
    # A card is only worth taking back if there is a lower one for it to carry.
    lowest = RANK[next(masks.cards_in(up | at_hand), 4 * KING - 1)]
    worth_taking_back = masks.ALL << 4 * lowest

    visited = {(up, anchors)}
    queue: deque[tuple[int, int, tuple[Step, ...]]] = deque([(up, anchors, ())])
    while queue:
        up, anchors, way = queue.popleft()
        home = seen ^ up
        opened = masks.open_cards(up, anchors)
        to_home = masks.next_for_home(home) & (up & opened | at_hand)
        to_column = masks.placeable(up, anchors, opened) & (
            anchors | at_hand | masks.tops_of(home) & worth_taking_back
        )
        sets_record = home.bit_count() == position.most_home
        for goes_home, cards in ((True, to_home), (False, to_column)):
            for card in masks.cards_in(cards):
                bit = 1 << card
                if bit & (covering | at_hand) or (goes_home and sets_record):
                    yield (*way, Step(card, goes_home))
                    continue
                state = (up ^ bit if goes_home else up | bit, anchors & ~bit)
                if state not in visited:
                    visited.add(state)
                    queue.append((*state, (*way, Step(card, goes_home))))
