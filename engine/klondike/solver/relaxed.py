"""Cheap proofs of loss, from a relaxed game in which nothing is ever used up.

In the relaxed game every talon card is at hand, and a card that has once been face up is a landing
place for ever. It plays itself: if it cannot free every card, nor can the real game. It is then
tightened case by case, on who uses a landing place first. docs/solver.md has the argument.
"""

from typing import NamedTuple

from ..search import masks
from ..search.masks import FIRST_TWINS, KINGS, CardSet, pairs_of
from ..search.work import Work
from .model import PAIR, Model, State


class Case(NamedTuple):
    """What is assumed of pairs of twins while only one of the two has been face up."""

    first: CardSet = 0
    """Cards that land first on such a lone card. Until they go home, their twins cannot."""
    held: CardSet = 0
    """The lone cards on which they land. Nor can these go home."""
    late: CardSet = 0
    """Cards that do not land on a lone card unless it has been home and come back."""
    first_king: CardSet = 0
    """The King that takes the first empty column."""


def proves_loss(model: Model) -> Work[bool]:
    """Whether the relaxed game is lost in every case. It yields before each that it plays."""
    up, anchors, _, _ = model.start
    start = _given(up, anchors)
    yield
    contested = _play(model, model.start, start)
    cases = [] if contested is None else [(start, contested)]
    while cases:
        case, contested = cases.pop()
        if not contested:
            return False
        # Split on the pair that leaves the fewest cases alive.
        fewest: list[tuple[Case, int]] | None = None
        for card in masks.cards_in(contested):
            alive = []
            for narrower in _split(case, 1 << card):
                yield
                if (rest := _play(model, model.start, narrower)) is not None:
                    alive.append((narrower, rest))
                    if fewest and len(alive) == len(fewest):
                        break
            else:
                fewest = alive
                if len(alive) <= 1:
                    break
        cases += fewest or []
    return True


def is_lost(model: Model, state: State) -> bool:
    """Whether the relaxed game is lost from `state`, with no split into cases."""
    return _play(model, state, _given(state[0], state[1])) is None


def _given(up: CardSet, anchors: CardSet) -> Case:
    """The case that the cards already on lone cards have settled."""
    lone = up & ~((up & up >> 1 & FIRST_TWINS) * 0b11)
    first = (up ^ anchors) & pairs_of(lone) >> 4
    return Case(first, lone & pairs_of(first) << 4)


def _split(case: Case, card: CardSet) -> list[Case]:
    """Cases that between them cover every real game, for the landing of `card` and its twin."""
    first, held, late, first_king = case
    if card & KINGS:
        return [Case(first, held, late, 1 << king) for king in masks.cards_in(KINGS)]
    twins = (card, card << 1)
    return [
        Case(first, held, late | PAIR[card], first_king),
        *(
            Case(first | one, held | other << 4, late, first_king)
            for one in twins
            for other in twins
        ),
    ]


def _play(model: Model, state: State, case: Case) -> int | None:
    """None if the relaxed game is lost; else one card of each pair that is worth a split."""
    shown, anchors, home, talon = state
    first, held, late, first_king = case
    # With no turn-over left, the waste gives up its cards only from the top.
    buried = [] if talon.turnovers else list(talon.order[: talon.waste])
    at_hand = talon.cards - sum(buried[:-1])
    placed = shown ^ anchors
    bare_kings = placed & KINGS
    contested = 0
    while anchors or buried:
        both = (shown & shown >> 1 & FIRST_TWINS) * 0b11 >> 4
        locked = pairs_of(first & ~home) & ~both
        barred = locked & ~(first & pairs_of(held & shown) >> 4)
        barred |= late & ~both & ~(pairs_of(home & placed) >> 4)
        room = pairs_of(shown) >> 4 & ~barred
        empty = 7 - (anchors | bare_kings & ~home).bit_count()
        if empty:
            one_only = empty == 1 and first_king & ~home
            room |= first_king if one_only else KINGS
        to_home = masks.next_for_home(home) & (shown | at_hand) & ~(held & locked << 4)
        to_column = room & (anchors | at_hand | home) & ~placed
        if not to_home | to_column:
            return None
        contested |= to_column & ~both & ~(KINGS if empty > 1 else 0)
        home |= to_home
        placed |= to_column
        shown |= to_column
        if buried and buried[-1] & (home | placed):
            buried.pop()
            at_hand |= buried[-1] if buried else 0
        moved = anchors & (to_home | to_column)
        while moved:
            card = moved & -moved
            moved ^= card
            hidden, anchor = model.beneath[card]
            shown |= hidden
            anchors ^= card | anchor
            bare_kings |= hidden ^ anchor
    kings = 1 << 48 if contested & KINGS and not first_king else 0
    return pairs_of(contested & ~KINGS) & FIRST_TWINS & ~pairs_of(first) & ~late | kings
