"""What draws cost, and which waste cards are worth playing as they pass."""

from ..cards import KING, RANK, SUIT, Card, is_red
from ..position import Position
from ..search import masks
from ..search.steps import Step, StepBit, card_bit, draws_to
from .knowledge import Knowledge

_RANKS_AHEAD_OF_THE_OTHER_COLOUR = 3
# A card in the way matters little with so few left to turn up.
_FEW_FACE_DOWN = 3
# The card that is covered will not be wanted at home for so many ranks.
_FAR_FROM_HOME = 8


def draws_for(seen: Position, steps: tuple[StepBit, ...]) -> int:
    """The draws that some steps take, with any turn-overs."""
    talon, waste = list(seen.talon), seen.waste
    draws = 0
    for card in (card_bit(step).bit_length() - 1 for step in steps):
        if card in talon:
            goal = talon.index(card) + 1
            draws += draws_to(goal, waste, len(talon), seen.rules.draw)[0]
            waste = goal - 1
            talon.remove(card)
    return draws


def harmless_step(seen: Position, knowledge: Knowledge, card: Card) -> Step | None:
    """A play of the top waste card that is most unlikely to get in another card's way."""
    clubs, diamonds, hearts, spades = seen.home
    other_colour = min(clubs, spades) if is_red(card) else min(diamonds, hearts)
    if seen.goes_home(card) and RANK[card] - other_colour <= _RANKS_AHEAD_OF_THE_OTHER_COLOUR:
        return Step(card, home=True)
    places = [run for column, run in enumerate(seen.up) if seen.column_takes(column, card)]
    if not places:
        return None
    _, anchors, _, talon = knowledge.model.start
    waiting = knowledge.unseen | anchors
    if RANK[card] == KING:
        is_harmless = len(places) >= (masks.KINGS & (waiting | talon.cards)).bit_count()
    elif len(places) == 1:
        below = places[0][-1]
        covers_little = RANK[below] - seen.home[SUIT[below]] >= _FAR_FROM_HOME
        is_wanted = waiting >> (card ^ 1) & 1
        is_harmless = not is_wanted and (covers_little or seen.face_down <= _FEW_FACE_DOWN)
    else:
        is_harmless = True
    return Step(card, home=False) if is_harmless else None
