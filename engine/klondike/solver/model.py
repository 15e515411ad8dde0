"""The solver's reduced game: its states, the steps worth trying, and how a step applies.

It extends the model of `masks` with the talon and the face-down cards. The pruning rules are
lonelybot's, except where marked; docs/solver.md numbers them and argues for each.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from ..cards import CARDS
from ..position import Position
from ..search import masks
from ..search.masks import ALL, FIRST_TWINS, KINGS, CardSet
from ..search.steps import ANY_STEP, TO_COLUMN, StepBit, StepSet
from .talon import Talon, Talons

# Above a set of allowed steps: the cards that fit on a placed card still waiting to be used.
_FITTING = 2 * TO_COLUMN
_WAITING = 1 << 3 * TO_COLUMN

State: TypeAlias = tuple[CardSet, CardSet, CardSet, Talon]
"""The face-up cards, the anchors among them, the cards at home, and the talon."""

PAIR = {1 << card: 0b11 << (card & ~1) for card in CARDS}
"""Each card's bit, with its twin's."""


class Pruning(NamedTuple):
    """Which rules are on. Tests turn them off to check them."""

    safe_cards: bool = True
    safe_talon_cards: bool = True
    spares: bool = True
    no_reversal: bool = True
    use_what_moved: bool = True
    use_what_was_placed: bool = True
    relaxed_game: bool = True


class Model:
    def __init__(self, position: Position, pruning: Pruning, talons: Talons | None = None) -> None:
        self.pruning = pruning
        self.talons = talons or Talons(position)
        self.start: State = (
            masks.face_up_mask(position),
            masks.anchor_mask(position),
            masks.home_mask(position),
            self.talons.start,
        )
        self.beneath: dict[CardSet, tuple[CardSet, CardSet]] = {}
        """For each card that is or will be an anchor: the card that it hides, as face-up and as
        anchor bits. A King on the bare table is no anchor."""
        self.depth: dict[CardSet, int] = {}
        """How many cards lie under each of those."""
        for down, up in zip(position.down, position.up, strict=True):
            hidden = anchor = 0
            for depth, card in enumerate(down + up[:1]):
                self.beneath[1 << card] = (hidden, anchor)
                self.depth[1 << card] = depth
                hidden = 1 << card
                anchor = hidden if depth or not hidden & KINGS else 0
        self._on_bare_table = sum(bit for bit, (hidden, _) in self.beneath.items() if not hidden)
        self.foundations = _with_safe_cards if pruning.safe_cards else _without_safe_cards
        """The cards needed next, the safe cards, and the top cards that may be taken back."""

    def steps(self, up: CardSet, anchors: CardSet, home: CardSet, talon: Talon) -> StepSet:
        """The steps worth trying from a state, whatever led to it."""
        needed, safe, tops = self.foundations(home)
        opened = masks.open_cards(up, anchors)
        playable = needed & up & opened
        if forced := playable & safe:
            return forced & -forced
        spares = playable & ~anchors if self.pruning.spares else 0
        if spares and spares.bit_count() > 2:
            return spares & -spares
        reach = talon.reach
        if (ready := needed & safe & reach) and self.pruning.safe_talon_cards:
            if forced := ready & talon.free:
                return forced & -forced
            if ready & talon.last:
                reach = talon.this_pass
        room = masks.placeable(up, anchors, opened)
        to_column = room & (anchors | reach & ~ready)
        taken_back = room & tops
        if spares:
            return _with_spares(spares, playable, needed & up, anchors, to_column, taken_back)
        return playable | needed & reach | (to_column | taken_back) << TO_COLUMN

    def after(self, state: State, step: StepBit, allowed: StepSet) -> tuple[State, StepSet]:
        """The next state, and the steps allowed there. `allowed` are those allowed in `state`."""
        up, anchors, home, talon = state
        pruning = self.pruning
        if step <= ALL:
            if step & anchors:
                hidden, anchor = self.beneath[step]
                return (up ^ step | hidden, anchors ^ step | anchor, home | step, talon), ANY_STEP
            if step & up:
                back = step << TO_COLUMN if pruning.no_reversal else 0
                return (up ^ step, anchors, home | step, talon), ANY_STEP ^ back
            return (up, anchors, home | step, self.talons.without(talon, step)), ANY_STEP

        card = step >> TO_COLUMN
        if card & anchors:
            hidden, anchor = self.beneath[card]
            if not pruning.use_what_moved:
                allowed = ANY_STEP
            elif hidden:
                allowed = PAIR[hidden] & (up | hidden) | ALL << TO_COLUMN
            else:
                allowed = KINGS << TO_COLUMN
            return (up | hidden, anchors ^ card | anchor, home, talon), allowed

        if card & home:
            # A card placed from the talon still waits to be used, unless this one lands on it.
            waiting = allowed & _WAITING and not allowed >> _FITTING & card
            allowed = allowed if waiting else ANY_STEP
            if pruning.no_reversal:
                allowed &= ~card
            return (up | card, anchors, home ^ card, talon), allowed

        twin, children = PAIR[card] ^ card, PAIR[card] >> 4
        if not pruning.use_what_was_placed:
            allowed = ANY_STEP
        elif self.talons.are_free and not children & home:
            # Ours: a card that is always at hand need not be placed until the moment it is used.
            allowed = twin & up | children << TO_COLUMN
        else:
            to_column = ALL & ~anchors | children | self._on_bare_table
            allowed = twin | ALL & ~up & ~home & ~card | to_column << TO_COLUMN
            allowed |= children << _FITTING | _WAITING
        return (up | card, anchors, home, self.talons.without(talon, card)), allowed


@cache
def _with_safe_cards(home: CardSet) -> tuple[CardSet, CardSet, CardSet]:
    safe = masks.safe_cards(home)
    return masks.next_for_home(home), safe, masks.tops_of(home) & ~safe


def _without_safe_cards(home: CardSet) -> tuple[CardSet, CardSet, CardSet]:
    return masks.next_for_home(home), 0, masks.tops_of(home)


def _with_spares(
    spares: CardSet,
    playable: CardSet,
    showing: CardSet,
    anchors: CardSet,
    to_column: CardSet,
    taken_back: CardSet,
) -> StepSet:
    """The steps when there are one or two spares. `showing` are the face-up next cards."""
    if twins := (playable & playable >> 1 & FIRST_TWINS) * 0b11:
        return twins | (to_column & twins >> 4) << TO_COLUMN
    lowest = spares & -spares
    pair = PAIR[lowest]
    marked = spares | showing & pair << 4
    free_suits = 0
    for suit, sister in masks.COLOURS:
        if marked & suit and marked & sister:
            return lowest
        free_suits |= (0 if marked & sister else suit) | (0 if marked & suit else sister)
    rank = 0b1111 << (lowest.bit_length() - 1 & ~3)
    other_colour = rank ^ pair
    to_column &= 0 if spares & other_colour else pair >> 4
    taken_back &= free_suits & lowest - 1
    if showing & ~anchors & other_colour:
        taken_back &= ~other_colour
    return lowest | (to_column | taken_back) << TO_COLUMN
