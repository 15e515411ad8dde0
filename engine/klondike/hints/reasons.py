"""From an intent to its first move, and one true sentence about why."""

from ..assists import is_safe
from ..cards import ACE, KING, RANK, Card, fits_on, named
from ..moves import COLUMNS, DRAW, WASTE, Move
from ..position import Position
from ..search.steps import Step, column_of, moves_for
from ..wording import hints as words
from ..wording.sentence import Sentence, Text
from .strategy import Aim, Intent


def explain(seen: Position, intent: Intent) -> tuple[Move, Sentence]:
    aim, steps = intent
    if not steps:
        return DRAW, _why_look(seen)
    moves = moves_for(seen, steps[0])
    blanks = {"card": steps[0].card, "next": steps[:2][-1].card, "goal": steps[-1].card}
    if moves[0] != DRAW:
        text = _why_move(seen, aim, steps, moves)
    elif aces := [card for card in seen.in_play(WASTE) if RANK[card] == ACE]:
        text, blanks["ace"] = words.ACE_WAITS, aces[0]
    else:
        text = _why_draw(seen, aim, steps)
    return moves[0], text(**{name: named(card) for name, card in blanks.items()})


def _why_look(seen: Position) -> Sentence:
    """If the waste card could be played, this says why it is not."""
    for card in seen.in_play(WASTE):
        if seen.goes_home(card) or any(seen.column_takes(at, card) for at in range(len(COLUMNS))):
            return words.SEE_PAST_A_CARD(card=named(card))
    return words.SEE_A_CARD()


def _why_draw(seen: Position, aim: Aim, steps: tuple[Step, ...]) -> Text:
    first = steps[0]
    if aim is Aim.TURN_UP:
        # In draw one a plan fetches safe cards for their own sake, whether it needs them or not.
        if seen.rules.draw == 1 and first.home and is_safe(seen, first.card):
            return words.DRAW_FOR_SAFE
        takes_goal = len(steps) == 2 and _makes_a_place(*steps)
        return words.DRAW_FOR_GOAL if takes_goal else words.DRAW_ON_THE_WAY
    if aim is Aim.WIN:
        return words.DRAW_TO_WIN
    return words.DRAW_FOR_NOTHING if aim is Aim.ONLY_PROGRESS else words.DRAW_IN_THE_DARK


def _why_move(seen: Position, aim: Aim, steps: tuple[Step, ...], moves: list[Move]) -> Text:
    card, goes_home = steps[0]
    hops_first = len(moves) > 1
    match aim:
        case Aim.TURN_UP:
            return words.FREES_ON_THE_WAY if hops_first else _towards_a_card(seen, steps)
        case Aim.SAFE:
            return {ACE: words.ACE_HOME, 2: words.TWO_HOME}.get(RANK[card], words.SAFE_HOME)
        case Aim.WIN if hops_first:
            return words.FREES_TO_WIN
        case Aim.WIN:
            return words.HOME_TO_WIN if goes_home else words.MOVE_TO_WIN
        case Aim.USE_WASTE:
            return words.USE_WASTE
        case Aim.ONLY_PROGRESS:
            return words.MOVE_FOR_NOTHING
    return words.MOVE_IN_THE_DARK


def _towards_a_card(seen: Position, steps: tuple[Step, ...]) -> Text:
    first = steps[0]
    if len(steps) == 1:
        return words.TURNS_UP_DEEPEST if _is_in_deepest(seen, first.card) else words.TURNS_UP
    if _makes_a_place(first, steps[1]):
        return words.PLACE_FOR_GOAL if len(steps) == 2 else words.PLACE_ON_THE_WAY
    empties = any(run[:1] == (first.card,) for run in seen.up)
    if empties and len(steps) == 2 and RANK[steps[1].card] == KING and not steps[1].home:
        return words.COLUMN_FOR_GOAL
    return words.HOME_ON_THE_WAY if first.home else words.MOVE_ON_THE_WAY


def _makes_a_place(first: Step, second: Step) -> bool:
    return not first.home and not second.home and fits_on(second.card, first.card)


def _is_in_deepest(seen: Position, card: Card) -> bool:
    depths = sorted(map(len, seen.down))
    return len(seen.down[column_of(seen, card) or 0]) == depths[-1] > depths[-2] > 0
