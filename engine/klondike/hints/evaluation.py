"""How promising a plan is: a weighted sum of features of where it ends."""

from ..position import Position
from ..search import masks
from ..search.masks import FIRST_TWINS, KINGS, CardSet, pairs_of
from ..search.steps import card_bit
from ..solver.model import Model, State
from .knowledge import Knowledge
from .pace import draws_for
from .planner import Plan
from .weights import WEIGHTS

_UP_TO_FIVES = (1 << 20) - 1
_COURTS = masks.ALL >> 40 << 40


_PER_HIDDEN_CARD = _PER_STEP = 100
# By draw, what one costs with unlimited passes, and with few.
_PER_DRAW = {1: (3, 60), 3: (15, 15)}


def value(knowledge: Knowledge, plan: Plan) -> int:
    """In draw one, fitted weights win no more than a short plan for a deep column does."""
    if knowledge.rules.draw == 1:
        depth = knowledge.depth[card_bit(plan.steps[-1])]
        return _PER_HIDDEN_CARD * depth - _PER_STEP * len(plan.steps)
    return weighted(features(knowledge, plan))


def weighted(sizes: dict[str, int]) -> int:
    return sum([WEIGHTS[name] * size for name, size in sizes.items()])


def cost_of_draws(seen: Position, plan: Plan) -> int:
    """A draw towards a plan makes it cheaper by at least as much as any other, so it stays best."""
    price = _PER_DRAW[seen.rules.draw][seen.rules.passes is not None]
    return price * draws_for(seen, plan.steps)


def features(knowledge: Knowledge, plan: Plan) -> dict[str, int]:
    moved = card_bit(plan.steps[-1])
    covering, depths = knowledge.covering ^ moved, knowledge.depth
    depth = depths[moved]
    return {
        "steps": len(plan.steps),
        "depth": depth,
        "last_in_column": depth == 1,
        **end_features(
            knowledge.model, plan.start, plan.end, moved, covering, knowledge.unseen, depths
        ),
    }


def end_features(
    model: Model,
    start: State,
    end: State,
    moved: CardSet,
    covering: CardSet,
    unseen: CardSet,
    depths: dict[CardSet, int] | None = None,
) -> dict[str, int]:
    """The features of where a plan ends. Without `depths`, only the weightiest, which are quick.

    `moved` is the plan's last card, and `covering` are the others that lie on face-down cards.
    """
    up, anchors, home, talon = end
    needed, safe, tops = model.foundations(home)
    opened = masks.open_cards(up, anchors)
    room = masks.placeable(up, anchors, opened)
    playable = talon.reach & (room | needed)
    two_deep = talon.reach
    if not model.talons.are_free:
        for card in masks.cards_in(playable):
            two_deep |= model.talons.without(talon, 1 << card).reach
    laid = up & ~anchors & ~(start[0] ^ start[1])
    # They have no place now that their twins have been laid.
    displaced = pairs_of(laid) & ~room
    main = {
        "goes_home": not moved & up,
        "anchors_displaced": (displaced & covering).bit_count(),
        "unseen_displaced": (displaced & unseen).bit_count(),
        "home": home.bit_count(),
        "talon": talon.cards.bit_count(),
        "talon_in_reach": talon.reach.bit_count(),
        "talon_two_deep": two_deep.bit_count(),
        "talon_playable": playable.bit_count(),
        "talon_none_playable": not playable,
        "anchors_free": (covering & (room | needed & opened)).bit_count(),
        "next_covered": (needed & up & ~opened).bit_count(),
    }
    if depths is None:
        return main
    soon = _places(room, talon.reach | tops) | _homes(home, talon.reach | up & ~anchors)
    some_day = _places(room, talon.cards | tops) | _homes(home, talon.cards | up & ~anchors)
    waiting = anchors & masks.ALL | unseen | talon.cards
    # Both of their landing places are taken or at home.
    stranded = ~(room | KINGS | pairs_of(waiting & ~up) >> 4)
    near_home = home
    for _ in range(3):
        near_home |= masks.next_for_home(near_home)
    empty = 7 - (anchors | up & KINGS).bit_count()
    return main | {
        "rank": (moved.bit_length() + 3) // 4,
        "unseen_displaced_for_long": (displaced & unseen & ~near_home).bit_count(),
        "talon_displaced": (displaced & talon.cards).bit_count(),
        "laid_near_home": (laid & near_home).bit_count(),
        "covered_near_home": (up & ~opened & near_home).bit_count(),
        "home_early": (home & ~safe).bit_count(),
        "empty_columns": empty,
        "kings_without_room": max(0, (KINGS & (covering | unseen)).bit_count() - empty),
        "talon_low": (talon.cards & _UP_TO_FIVES).bit_count(),
        "talon_courts": (talon.cards & _COURTS).bit_count(),
        "talon_soon": (two_deep & soon).bit_count(),
        "anchors_soon": (covering & soon).bit_count(),
        "anchors_some_day": (covering & some_day).bit_count(),
        "anchors_none_soon": not covering & soon,
        "depth_soon": sum(size for card, size in depths.items() if card & covering & soon),
        "anchors_stranded": (covering & stranded).bit_count(),
        "unseen_free": (unseen & (room | needed)).bit_count(),
        "unseen_soon": (unseen & soon).bit_count(),
        "unseen_stranded": (unseen & stranded).bit_count(),
        "pairs_covered": (pairs_of(up & masks.ALL) & ~opened & FIRST_TWINS).bit_count(),
    }


def _places(room: CardSet, at_hand: CardSet) -> int:
    """The cards that would have a place once a chain of the cards at hand was laid."""
    while (more := room | pairs_of(room & at_hand) >> 4) != room:
        room = more
    return room


def _homes(home: CardSet, at_hand: CardSet) -> int:
    """The cards that could go home after a series of the cards at hand."""
    while more := masks.next_for_home(home) & at_hand:
        home |= more
    return masks.next_for_home(home) | home
