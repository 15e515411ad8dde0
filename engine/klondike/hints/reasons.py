"""From an intent to its first move, and one true sentence about why."""

from ..assists import is_safe
from ..cards import ACE, KING, RANK, Card, fits_on, label
from ..moves import DRAW, WASTE, Move
from ..position import Position
from ..steps import Step, column_of, moves_for
from .strategy import Aim, Intent

_CAVEATS = {
    Aim.ONLY_PROGRESS: "the only progress left turns up nothing",
    Aim.BEST_IN_SIGHT: "no way to turn up a card is in sight",
}


def explain(seen: Position, intent: Intent) -> tuple[Move, str]:
    aim, steps = intent
    if not steps:
        return DRAW, _sentence(seen, DRAW, "Draw to see a new card", _why_look(seen))
    moves = moves_for(seen, steps[0])
    if aim is Aim.TURN_UP and len(moves) == len(steps) == 1:
        return moves[0], f"Turns up a card in {_column(seen, steps[0].card)}."
    doing = _doing(seen, steps, moves)
    return moves[0], _sentence(seen, moves[0], doing, _purpose(seen, intent))


def _doing(seen: Position, steps: tuple[Step, ...], moves: list[Move]) -> str:
    """What the first step does, ending on the card that it is about."""
    card, goes_home = steps[0]
    name = f"the {label(card)}"
    if moves[0] == DRAW:
        below = () if goes_home else seen.in_play(moves[-1].target)
        place = f"fits on the {label(below[-1])}" if below else "fits in the empty column"
        return f"Draw {len(moves) - 1} more: {name} {'can go home' if goes_home else place}"
    if len(moves) > 1:
        return f"Frees {name} to go home"
    following = steps[1] if len(steps) > 1 else None
    if following and not following.home:
        if not goes_home and fits_on(following.card, card):
            return f"Makes a place for the {label(following.card)}"
        empties = moves[0].source.isdigit() and seen.in_play(moves[0].source)[0] == card
        if empties and RANK[following.card] == KING:
            return f"Empties a column for the {label(following.card)}"
    if goes_home:
        return f"Sends {name} home"
    if moves[0].source == WASTE:
        return f"Plays {name} from the waste"
    return f"Moves {name} aside" if moves[0].source.isdigit() else f"Takes back {name}"


def _purpose(seen: Position, intent: Intent) -> str:
    aim, steps = intent
    first = steps[0]
    # In draw one a plan fetches safe cards for their own sake, whether it needs them or not.
    if aim is Aim.TURN_UP and seen.rules.draw == 1 and first.card in seen.talon:
        aim = Aim.SAFE if first.home and is_safe(seen.home, first.card) else aim
    if aim is Aim.TURN_UP:
        goal = steps[-1].card
        where = _column(seen, goal)
        makes_room = fits_on(goal, first.card) or RANK[goal] == KING
        if len(steps) == 1 or (len(steps) == 2 and makes_room):
            return f", which lets you turn up a card in {where}"
        return f", on the way to turning up the card under the {label(goal)} in {where}"
    if aim is Aim.SAFE:
        if RANK[first.card] <= 2:
            return f", as {'Aces' if RANK[first.card] == ACE else 'twos'} are no use in a column"
        return ", where it is safe, as no lower card needs it"
    if aim is Aim.WIN:
        return ", on the way to a certain win"
    if aim is Aim.USE_WASTE:
        return " before it is buried, as passes are limited"
    goal = steps[-1].card
    towards = f", on the way to playing the {label(goal)}" if len(steps) > 1 else ""
    return towards + (f"; {_CAVEATS[aim]}" if seen.face_down else "; no win is in sight")


def _why_look(seen: Position) -> str:
    """If the waste card could be played, why it is not."""
    for card in seen.in_play(WASTE):
        fits = any(seen.column_takes(column, card) for column in range(len(seen.up)))
        if (fits or seen.goes_home(card)) and RANK[card] != ACE:
            return f"; the {label(card)} can wait until you know the whole stock"
    return ""


def _sentence(seen: Position, move: Move, doing: str, purpose: str) -> str:
    """An Ace that is passed over needs a word of its own."""
    aces = [card for card in seen.in_play(WASTE) if RANK[card] == ACE]
    if aces and move == DRAW:
        purpose += f"; the {label(aces[0])} waits, as taking it changes which cards come round"
    return f"{doing}{purpose}."


def _column(seen: Position, card: Card) -> str:
    """The column of a card, by name, or as the deepest if it alone is."""
    column = column_of(seen, card) or 0
    depths = sorted(map(len, seen.down))
    is_deepest = len(seen.down[column]) == depths[-1] > depths[-2] > 0
    return "the deepest column" if is_deepest else f"column {column + 1}"
