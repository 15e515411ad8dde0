"""The method: a player who does just what wording/method.py says, and the judge of other players.

Every function takes a position as seen. Play cannot go round in circles: a chain gets shorter with
each play, and the steps after it only take cards from the stock or send them home.
"""

from collections.abc import Callable, Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from .cards import KING, KINGS, RANK, SUIT, Card, card_of, cards_that_fit, places_for
from .habits import Habit
from .moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from .position import UNSEEN, Position
from .rules import Rules
from .search.work import Work
from .wording import method as words

LONGEST_CHAIN = 4


class Step(Enum):
    """The value of a step is its words."""

    SAFE = words.SAFE
    SAFE_IN_COLUMNS = words.SAFE_IN_COLUMNS
    CHAIN = words.CHAIN
    EASY = words.EASY
    LOOK = words.LOOK
    HOME = words.HOME
    HOME_FROM_COLUMNS = words.HOME_FROM_COLUMNS
    STOCK = words.STOCK
    LATEST = words.LATEST
    WASTE = words.WASTE
    DRAW = words.DRAW


class Skill(Enum):
    """A part of the steps that a weaker player may lack."""

    DEEPEST = auto()
    SPLITTING = auto()
    TAKING_BACK = auto()


Without: TypeAlias = Collection[Step | Skill]


class Way(NamedTuple):
    moves: tuple[Move, ...]
    """With the draws."""
    before_last: Position

    @property
    def plays(self) -> int:
        return len(self.moves) - self.moves.count(DRAW)

    @property
    def depth(self) -> int:
        """The hidden cards in the column where it turns one up."""
        return self.before_last.cards_under(self.moves[-1])


class Advice(NamedTuple):
    step: Step
    ways: list[Way]
    """All that the step allows, fewest draws first. The method takes the first."""


class Breach(NamedTuple):
    habit: Habit
    step: Step
    better: Way


def steps_for(rules: Rules) -> tuple[Step, ...]:
    if rules.passes:
        return Step.SAFE, Step.CHAIN, Step.WASTE, Step.HOME_FROM_COLUMNS, Step.DRAW
    if rules.draw == 3:
        return Step.SAFE_IN_COLUMNS, Step.CHAIN, Step.LOOK, Step.LATEST, Step.HOME_FROM_COLUMNS
    return Step.SAFE, Step.CHAIN, Step.EASY, Step.LOOK, Step.HOME, Step.STOCK


def advice(seen: Position, without: Without = ()) -> Work[Advice | None]:
    """The first step that applies. None if the game is won, or the method is at its end."""
    for step in steps_for(seen.rules):
        if step not in without and (ways := (yield from _allowed_by(step, seen, without))):
            return Advice(step, ways)
    return None


def next_move(seen: Position, without: Without = ()) -> Work[Move | None]:
    due = yield from advice(seen, without)
    return due.ways[0].moves[0] if due else None


def shortest_chains(
    seen: Position, most_plays: int = LONGEST_CHAIN, without: Without = ()
) -> Work[list[Way]]:
    """Every chain with the least number of plays, if that is no more than `most_plays`."""
    return _shortest(seen, most_plays, without, _turns_up, _may_turn_up)


def breach(seen: Position, move: Move | None) -> Work[Breach | None]:
    """The step that a legal move breaks, if any. A move of None leaves the game."""
    if move == DRAW:
        return (yield from _breach_by_drawing(seen))
    safe_step = steps_for(seen.rules)[0]
    if move is None:
        due = yield from advice(seen, [safe_step])
        return Breach(Habit.GAVE_UP, due.step, due.ways[0]) if due else None
    if _begins(move, (yield from _ways_of(safe_step, seen))):
        return None
    # Safe cards may go home now or later, so a move is right if it is right either way.
    due = yield from advice(seen, [safe_step])
    if not due or _begins(move, due.ways):
        return None
    if (tidy := _with_safe_cards_home(seen)) != seen:
        later = yield from advice(tidy, [safe_step])
        if later and _begins(move, later.ways):
            return None
    is_second_best = _begins(move, (yield from _ways_of(due.step, seen)))
    is_innocent = is_second_best or _is_innocent(seen, move)
    if is_innocent and (yield from _can_wait(due, seen.after(move))):
        return None
    habit = _SECOND_BEST.get(due.step, Habit.OTHER) if is_second_best else _habit_of(seen, move)
    return Breach(habit, due.step, due.ways[0])


_SECOND_BEST = {Step.CHAIN: Habit.SHORT_COLUMN, Step.LATEST: Habit.STOCK_ORDER}


def _breach_by_drawing(seen: Position) -> Work[Breach | None]:
    """A draw is wrong only if it loses the stock card that every way of a step begins with."""
    if seen.rules.passes:
        habit, lost = Habit.PASSED_CARD, set(seen.in_play(WASTE))
    else:
        gone = seen.draws_to_reach().keys() - seen.after(DRAW).draws_to_reach().keys()
        habit, lost = Habit.STOCK_ORDER, {seen.talon[index] for index in gone}
    for step in steps_for(seen.rules) if lost else ():
        if ways := (yield from _allowed_by(step, seen)):
            if all(_first_from_waste(seen, way) in lost for way in ways):
                return Breach(habit, step, ways[0])
            # A play that can wait excuses the draw only if cards come round again.
            if not (seen.rules.passes or step is Step.SAFE_IN_COLUMNS):
                break
    return None


def _first_from_waste(position: Position, way: Way) -> Card | None:
    for move in way.moves:
        if move.source == WASTE:
            return position.lifted(move)
        position = position.after(move)
    return None


def _begins(move: Move, ways: list[Way]) -> bool:
    return any(way.moves[0] == move for way in ways)


def _with_safe_cards_home(seen: Position) -> Position:
    for move in seen.legal_moves():
        if _is_safe_in_column(seen, move) and not seen.cards_under(move):
            return _with_safe_cards_home(seen.after(move))
    return seen


def _is_innocent(seen: Position, move: Move) -> bool:
    """Whether a move can be played back, or is one that a later step makes without a draw."""
    if move.source in FOUNDATIONS or _splits(seen, move):
        return True
    if move.source in COLUMNS and move.target != HOME:
        return RANK[seen.lifted(move)] == KING
    return bool(seen.rules.passes) or (seen.rules.draw == 1 and _is_easy(seen, move))


def _can_wait(due: Advice, after: Position) -> Work[bool]:
    """Whether what was due can still be done, as well as before."""
    if due.step not in (Step.CHAIN, Step.LATEST, Step.WASTE):
        return True
    step, best = due.step, due.ways[0]
    ways = yield from _ways_of(step, after)
    return any(it.plays <= best.plays and _merit(step, it) >= _merit(step, best) for it in ways)


def _habit_of(seen: Position, move: Move) -> Habit:
    if move.target == HOME:
        return Habit.EARLY_HOME
    if move.source == WASTE:
        return Habit.WRONG_KING if RANK[seen.lifted(move)] == KING else Habit.EARLY_WASTE
    is_whole_column = move.source in COLUMNS and not _splits(seen, move)
    return Habit.NEEDLESS_MOVE if is_whole_column else Habit.OTHER


def _allowed_by(step: Step, seen: Position, without: Without = ()) -> Work[list[Way]]:
    ways = yield from _ways_of(step, seen, without)
    if ways and (step is not Step.CHAIN or Skill.DEEPEST not in without):
        best = max(_merit(step, way) for way in ways)
        ways = [way for way in ways if _merit(step, way) == best]
    return sorted(ways, key=lambda way: len(way.moves))


def _ways_of(step: Step, seen: Position, without: Without = ()) -> Work[list[Way]]:
    """The shortest ways to carry out a step, before its words choose among them."""
    match step:
        case Step.CHAIN:
            return (yield from shortest_chains(seen, without=without))
        case Step.LATEST | Step.WASTE:
            return (yield from _shortest(seen, 2, without, _leaves_the_waste))
        # A card taken back for these would be sent home again, for ever.
        case Step.STOCK:
            return (yield from _shortest(seen, 2, (*without, Skill.TAKING_BACK), _leaves_the_waste))
        case Step.HOME | Step.HOME_FROM_COLUMNS:
            return (yield from _shortest(seen, 2, (*without, Skill.TAKING_BACK), _goes_home))
        case Step.LOOK | Step.DRAW:
            applies = seen.undrawn if step is Step.LOOK else seen.can_draw
            return [Way((DRAW,), seen)] if applies else []
    test = {Step.SAFE: _is_safe, Step.SAFE_IN_COLUMNS: _is_safe_in_column, Step.EASY: _is_easy}
    return [Way((move,), seen) for move in seen.legal_moves() if test[step](seen, move)]


def _merit(step: Step, way: Way) -> tuple[int, bool]:
    if step is Step.CHAIN:
        return way.depth, False
    lateness = way.before_last.waste if step is Step.LATEST else 0
    return lateness, way.moves[-1].target == HOME


def _is_safe(seen: Position, move: Move) -> bool:
    return move.target == HOME and RANK[seen.lifted(move)] <= max(2, min(seen.home) + 1)


def _is_safe_in_column(seen: Position, move: Move) -> bool:
    return move.source != WASTE and _is_safe(seen, move)


def _is_easy(seen: Position, move: Move) -> bool:
    if move.target == HOME or move.source != WASTE:
        return move.target == HOME
    card = seen.lifted(move)
    free = {*seen.talon}
    for run, down in zip(seen.up, seen.down, strict=True):
        free.update(run[1:] if down else run)
    rivals = KINGS if card in KINGS else [card ^ 1]
    return all(rival in free or RANK[rival] <= seen.home[SUIT[rival]] for rival in rivals)


def _turns_up(seen: Position, move: Move) -> bool:
    return seen.cards_under(move) > 0 and seen.lifted(move) != UNSEEN


def _leaves_the_waste(_: Position, move: Move) -> bool:
    return move.source == WASTE


def _goes_home(_: Position, move: Move) -> bool:
    return move.target == HOME


def _splits(seen: Position, move: Move) -> bool:
    is_between_columns = move.source in COLUMNS and move.target != HOME
    return is_between_columns and move.count < len(seen.in_play(move.source))


def _shortest(
    seen: Position,
    most_plays: int,
    without: Without,
    is_goal: Callable[[Position, Move], bool],
    has_hope: Callable[[Position, int], bool] = lambda _position, _plays: True,
) -> Work[list[Way]]:
    """The ways with fewest plays whose last play is a goal. No earlier play turns up a card."""
    known: dict[tuple[Position, int], list[Way]] = {}

    def ways_from(position: Position, plays: int) -> Work[list[Way]]:
        if (position, plays) not in known:
            ways = known[position, plays] = []
            if has_hope(position, plays):
                yield
                for draws, drawn, move in _plays(position, without):
                    moves = (DRAW,) * draws + (move,)
                    if plays == 1:
                        ways += [Way(moves, drawn)] if is_goal(drawn, move) else []
                    elif not drawn.cards_under(move):
                        rest = yield from ways_from(drawn.after(move), plays - 1)
                        ways += [Way(moves + way.moves, way.before_last) for way in rest]
        return known[position, plays]

    for plays in range(1, most_plays + 1):
        if ways := (yield from ways_from(seen, plays)):
            return ways
    return []


def _may_draw(seen: Position) -> bool:
    return not (seen.undrawn or seen.rules.passes)


def _plays(seen: Position, without: Without) -> Iterator[tuple[int, Position, Move]]:
    """Each play, after the number of draws that it needs and the position that they lead to."""
    for move in seen.legal_moves():
        if move.source in FOUNDATIONS:
            if Skill.TAKING_BACK not in without:
                yield 0, seen, move
        elif move != DRAW and not (Skill.SPLITTING in without and _splits(seen, move)):
            yield 0, seen, move
    if not _may_draw(seen):
        return
    places = {card_of(n + 1, suit): [HOME] for suit, n in enumerate(seen.home) if n < KING}
    for target, run in zip(COLUMNS, seen.up, strict=True):
        for card in cards_that_fit(run[-1]) if run else KINGS:
            places.setdefault(card, []).append(target)
    for index, draws in seen.draws_to_reach().items():
        for target in places.get(seen.talon[index], ()) if draws else ():
            yield draws, seen._replace(waste=index + 1), Move(WASTE, target)


def _may_turn_up(seen: Position, plays: int) -> bool:
    """False only if no chain is this short. It spares the search nearly all of its work."""
    stock = seen.talon if _may_draw(seen) else seen.talon[: seen.waste][-plays:]
    runs = {card: run for run in seen.up for card in run}
    bare = [run for run, down in zip(seen.up, seen.down, strict=True) if not down]

    def may_go_home(card: Card, plays: int) -> bool:
        lower = range(seen.home[SUIT[card]] + 1, RANK[card])
        if len(lower) + (runs[card][-1] != card) >= plays:
            return False
        return all((it := card_of(rank, SUIT[card])) in runs or it in stock for rank in lower)

    def may_be_laid(card: Card, plays: int) -> bool:
        if plays < 1:
            return False
        if card in KINGS:
            return any(not run or may_leave(run[0], plays - 1) for run in bare)
        return any(may_take_a_card(place, plays - 1) for place in places_for(card))

    def may_take_a_card(card: Card, plays: int) -> bool:
        if run := runs.get(card):
            # If the card on it moved to another column, that column would serve as well.
            return run[-1] == card or may_go_home(run[run.index(card) + 1], plays)
        is_at_hand = card in stock or 0 <= seen.home[SUIT[card]] - RANK[card] < plays
        return is_at_hand and may_be_laid(card, plays)

    def may_leave(card: Card, plays: int) -> bool:
        return card != UNSEEN and (may_go_home(card, plays) or may_be_laid(card, plays))

    covering = (run[0] for run, down in zip(seen.up, seen.down, strict=True) if down)
    return any(may_leave(card, plays) for card in covering)
