"""One true sentence about what the hints are going to do."""

from ..assists import is_safe
from ..cards import ACE, KING, RANK, Card, fits_on, named
from ..moves import COLUMNS, DRAW, HOME, WASTE
from ..position import Position
from ..search.steps import Step, column_of
from ..wording import hints as words
from ..wording.sentence import Sentence, Text
from .lookahead import HintedMove
from .strategy import Aim


def explain(seen: Position, hinted_moves: list[HintedMove]) -> Sentence:
    steps = [hinted.step for hinted in hinted_moves if hinted.step]
    if not steps:
        return _why_look(seen)
    # A hop that frees a card, and that card's own move, are two moves of one step.
    steps = [step for at, step in enumerate(steps) if not at or step != steps[at - 1]]
    blanks = {"card": steps[0].card, "next": steps[:2][-1].card, "goal": steps[-1].card}
    aces = [card for card in seen.in_play(WASTE) if RANK[card] == ACE]
    if hinted_moves[0].aim is Aim.LOST:
        text = words.NONE_CAN_TURN_UP if seen.face_down else words.CANNOT_ALL_GO_HOME
    elif hinted_moves[0].line[0] != DRAW:
        text = _why_move(seen, hinted_moves[0], steps)
    elif hinted_moves[0].line[-1].source != WASTE:
        text = words.DRAW_THEN_MOVE
    elif aces:
        text, blanks["ace"] = words.ACE_WAITS, aces[0]
    else:
        text = _why_draw(seen, hinted_moves[0].aim, steps)
    return text(**{name: named(card) for name, card in blanks.items()})


def _why_look(seen: Position) -> Sentence:
    """If the waste card could be played, this says why it is not."""
    for card in seen.in_play(WASTE):
        if seen.goes_home(card) or any(seen.column_takes(at, card) for at in range(len(COLUMNS))):
            return words.SEE_PAST_A_CARD(card=named(card))
    return words.SEE_A_CARD()


def _why_draw(seen: Position, aim: Aim, steps: list[Step]) -> Text:
    match aim:
        case Aim.TURN_UP if len(steps) == 2 and _makes_a_place(*steps):
            return words.DRAW_FOR_GOAL
        case Aim.TURN_UP if len(steps) > 1:
            return words.DRAW_ON_THE_WAY
        case Aim.WIN:
            return words.DRAW_TO_WIN
        case Aim.BEST_IN_SIGHT:
            return words.DRAW_IN_THE_DARK
    is_safe_home = steps[0].home and is_safe(seen, steps[0].card)
    return words.DRAW_FOR_SAFE if is_safe_home else words.DRAW_TO_PLAY


def _why_move(seen: Position, hinted: HintedMove, steps: list[Step]) -> Text:
    card, goes_home = steps[0]
    hops_first = goes_home and hinted.line[0].target != HOME
    match hinted.aim:
        case Aim.TURN_UP if (
            seen.after(hinted.line[0]).face_down == seen.face_down and len(steps) == 1
        ):
            return words.FREES_GOAL if _covers_a_card(seen, card) else words.MAKES_ROOM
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
        case Aim.IN_PASSING:
            return words.IN_PASSING
    return words.MOVE_IN_THE_DARK


def _covers_a_card(seen: Position, card: Card) -> bool:
    return any(down and run[0] == card for down, run in zip(seen.down, seen.up, strict=True))


def _towards_a_card(seen: Position, steps: list[Step]) -> Text:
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
