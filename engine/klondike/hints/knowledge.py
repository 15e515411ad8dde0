"""What the player has seen, in the solver's model. No unseen card ever gets this far."""

from collections import deque

from ..moves import WASTE
from ..position import Position
from ..rules import Rules
from ..search import masks
from ..search.steps import ANY_STEP, TO_COLUMN, StepBit, card_bit, possible_steps
from ..solver.model import Model, Pruning, State

# Each column's face-down cards become one blank, which fits nowhere and takes nothing.
FIRST_BLANK = 80
# The rules left out reorder steps, and would put off turning up a card.
_PRUNING = Pruning(use_what_moved=False)


class Knowledge:
    def __init__(self, seen: Position) -> None:
        self.rules = seen.rules
        self.depth = {
            1 << run[0]: len(down) for run, down in zip(seen.up, seen.down, strict=True) if down
        }
        """For each card that lies on face-down cards, how many."""
        self.covering = sum(self.depth)
        self.key = seen.rules, frozenset(self.depth.items())
        """With a state, all that a search from it depends on."""
        self.unseen = masks.unseen_mask(seen)
        blanks = tuple((FIRST_BLANK + at,) if down else () for at, down in enumerate(seen.down))
        known = seen._replace(down=blanks)
        if seen.undrawn:
            # Every other waste card lies beyond unseen ones, which may change any plan.
            top = seen.in_play(WASTE) if seen.rules.draw == 1 or seen.rules.passes else ()
            known = known._replace(rules=Rules(), talon=top, waste=len(top))
        self._known = known
        self.model = Model(known, _PRUNING)

    def model_without_safe_talon_cards(self) -> Model:
        """One that fetches no safe card from the talon for its own sake, which takes many draws."""
        return Model(self._known, _PRUNING._replace(safe_talon_cards=False))

    def after(self, state: State, step: StepBit) -> State:
        return self.model.after(state, step, ANY_STEP)[0]

    def is_reversible(self, state: State, step: StepBit) -> bool:
        _, anchors, _, talon = state
        return not card_bit(step) & (anchors | talon.cards)

    def is_legal(self, state: State, step: StepBit) -> bool:
        """Whether an irreversible step, legal in one rearrangement, is legal in this one."""
        return bool(step & possible_steps(*state[:3]))

    def rearrangements(self, start: State) -> dict[State, tuple[StepBit, ...]]:
        """The states that reversible steps reach, nearest first, each with the way to it."""
        ways: dict[State, tuple[StepBit, ...]] = {start: ()}
        queue = deque([start])
        while queue:
            state = queue.popleft()
            up, anchors, home, _ = state
            _, _, tops = self.model.foundations(home)
            reversible = up & ~anchors | tops << TO_COLUMN
            for index in masks.cards_in(possible_steps(up, anchors, home) & reversible):
                if (reached := self.after(state, 1 << index)) not in ways:
                    ways[reached] = (*ways[state], 1 << index)
                    queue.append(reached)
        return ways

    def most_at_home(self, state: State) -> State:
        """The rearrangement with most cards at home. It stands for all of them."""
        return max(self.rearrangements(state), key=lambda other: (other[2].bit_count(), other[2]))
