"""One true sentence about what the hints are going to do, read from their moves themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from ..assists import is_safe
from ..cards import ACE, RANK, Card, named
from ..moves import COLUMNS, DRAW, HOME, WASTE
from ..plain import has_place
from ..position import Position
from ..wording import hints as words
from ..wording.sentence import Sentence, Text
from .lookahead import HintedMove
from .strategy import Aim


class _Play(NamedTuple):
    """A move other than a draw. `card` is the one that it lifts, with any others on it."""

    card: Card
    source: str
    target: str
    before: Position
    after: Position


def explain(seen: Position, hinted_moves: list[HintedMove]) -> Sentence:
    aim, step, line = hinted_moves[0]
    if not step:
        playable = [it for it in seen.in_play(WASTE) if seen.goes_home(it) or has_place(seen, it)]
        return words.SEE_PAST_A_CARD(card=named(playable[0])) if playable else words.SEE_A_CARD()
    plays = [*_plays(seen, hinted_moves)]
    blanks = {"card": plays[0].card, "next": plays[:2][-1].card, "goal": plays[-1].card}
    aces = [card for card in seen.in_play(WASTE) if RANK[card] == ACE]
    if aim is Aim.LOST:
        text = words.NONE_CAN_TURN_UP if seen.face_down else words.CANNOT_ALL_GO_HOME
    elif line[0] != DRAW:
        text = _towards_a_card(plays) if aim is Aim.TURN_UP else _why_move(aim, plays[0])
    elif plays[0].source != WASTE:
        text = words.DRAW_THEN_MOVE
    elif aces:
        text, blanks["ace"] = words.ACE_WAITS, aces[0]
    else:
        text = _why_draw(aim, plays)
    if text is words.MOVE_TO_WIN and step.home:
        text, blanks["card"] = words.FREES_TO_WIN, step.card
    elif text in (words.FREES_GOAL, words.FREES_ON_THE_WAY):
        blanks["card"] = plays[1].card
    return text(**{name: named(card) for name, card in blanks.items()})


def _plays(seen: Position, hinted_moves: list[HintedMove]) -> Iterator[_Play]:
    for move in (move for hinted in hinted_moves for move in hinted.line):
        before, seen = seen, seen.after(move)
        if move != DRAW:
            yield _Play(before.lifted(move), move.source, move.target, before, seen)


def _why_draw(aim: Aim, plays: list[_Play]) -> Text:
    match aim:
        case Aim.TURN_UP if len(plays) == 2 and _makes_a_place(*plays):
            return words.DRAW_FOR_GOAL
        case Aim.TURN_UP if len(plays) > 1:
            return words.DRAW_ON_THE_WAY
        case Aim.WIN:
            return words.DRAW_TO_WIN
        case Aim.BEST_IN_SIGHT:
            return words.DRAW_IN_THE_DARK
    is_safe_home = plays[0].target == HOME and is_safe(plays[0].before, plays[0].card)
    return words.DRAW_FOR_SAFE if is_safe_home else words.DRAW_TO_PLAY


def _why_move(aim: Aim, play: _Play) -> Text:
    match aim:
        case Aim.SAFE:
            return {ACE: words.ACE_HOME, 2: words.TWO_HOME}.get(RANK[play.card], words.SAFE_HOME)
        case Aim.WIN:
            return words.HOME_TO_WIN if play.target == HOME else words.MOVE_TO_WIN
        case Aim.IN_PASSING if play.before.turnovers_left != 0:
            return words.IN_PASSING
        case Aim.USE_WASTE | Aim.IN_PASSING:
            return words.USE_WASTE
    return words.MOVE_IN_THE_DARK


def _towards_a_card(plays: list[_Play]) -> Text:
    first, is_last_but_one = plays[0], len(plays) == 2
    if plays[-1].after.face_down == first.before.face_down:
        return words.MAKES_ROOM
    if len(plays) == 1:
        return words.TURNS_UP_DEEPEST if _is_from_deepest(first) else words.TURNS_UP
    second = plays[1]
    if _makes_a_place(first, second):
        return words.PLACE_FOR_GOAL if is_last_but_one else words.PLACE_ON_THE_WAY
    if first.source == second.source in COLUMNS and first.target != second.target == HOME:
        return words.FREES_GOAL if is_last_but_one else words.FREES_ON_THE_WAY
    if is_last_but_one and second.target == first.source and not first.after.in_play(first.source):
        return words.COLUMN_FOR_GOAL
    return words.HOME_ON_THE_WAY if first.target == HOME else words.MOVE_ON_THE_WAY


def _makes_a_place(first: _Play, second: _Play) -> bool:
    return first.target == second.target != HOME and not has_place(first.before, second.card)


def _is_from_deepest(play: _Play) -> bool:
    depths = sorted(map(len, play.before.down))
    return len(play.before.down[int(play.source) - 1]) == depths[-1] > depths[-2] > 0
