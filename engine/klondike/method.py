"""The method: a player who does just what wording/method.py says.

Every function takes a position as seen. Play cannot go round in circles: a chain gets shorter with
each play, and the other steps only take cards from the stock or send them home.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from .cards import KING, KINGS, RANK, SUIT, Card, card_of, cards_that_fit, places_for
from .moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from .position import UNSEEN, Position
from .rules import Rules
from .search.work import Work
from .wording import method as words
from .wording.sentence import Text

LONGEST_CHAIN = 4
_EASY_RANKS = range(8, KING)


class Step(Enum):
    """The value of a step is its words."""

    SAFE = words.SAFE
    SAFE_IN_COLUMNS = words.SAFE_IN_COLUMNS
    TURN_UP = words.TURN_UP
    EASY = words.EASY
    LOOK = words.LOOK
    DEEPEST_CHAIN = words.DEEPEST_CHAIN
    SHORTEST_CHAIN = words.SHORTEST_CHAIN
    LAST_RESORT = words.LAST_RESORT
    HOME = words.HOME
    LATEST = words.LATEST
    WASTE = words.WASTE
    DRAW = words.DRAW


class Skill(Enum):
    """A part of the steps that a weaker player may lack."""

    DEEPEST = auto()
    SPLITTING = auto()
    TAKING_BACK = auto()


Without: TypeAlias = Collection[Step | Skill]

TURNING_UP = (Step.TURN_UP, Step.DEEPEST_CHAIN, Step.SHORTEST_CHAIN)
# These may be put off, so a move is right if it is right with them or without.
NO_HURRY = (Step.SAFE, Step.SAFE_IN_COLUMNS, Step.EASY)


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


def steps_for(rules: Rules) -> tuple[Step, ...]:
    if rules.passes:
        return Step.SAFE, Step.SHORTEST_CHAIN, Step.WASTE, Step.HOME, Step.DRAW
    if rules.draw == 3:
        return Step.SAFE_IN_COLUMNS, Step.SHORTEST_CHAIN, Step.LOOK, Step.LATEST, Step.HOME
    return Step.SAFE, Step.TURN_UP, Step.EASY, Step.LOOK, Step.DEEPEST_CHAIN, Step.LAST_RESORT


def terms_for(rules: Rules) -> list[Text]:
    """What the words of those steps mean."""
    terms = [words.PLAY_MEANS, words.HOME_MEANS, words.HIDDEN_MEANS, words.WASTE_CARD_MEANS]
    terms += [words.SAFE_MEANS, words.CHAIN_MEANS]
    terms.append(words.CHAIN_NEVER_DRAWS if rules.passes else words.CHAIN_DRAWS)
    return [*terms, words.RIVALS_MEANS] if Step.EASY in steps_for(rules) else terms


def advice(seen: Position, without: Without = ()) -> Work[Advice | None]:
    """The first step that applies. None if the game is won, or the method is at its end."""
    for step in steps_for(seen.rules):
        if step not in without and (ways := (yield from allowed_by(step, seen, without))):
            return Advice(step, ways)
    return None


def next_move(seen: Position, without: Without = ()) -> Work[Move | None]:
    due = yield from advice(seen, without)
    return due.ways[0].moves[0] if due else None


def shortest_chains(
    seen: Position, most_plays: int = LONGEST_CHAIN, without: Without = ()
) -> Work[list[Way]]:
    """Every chain with the least number of plays, if that is no more than `most_plays`."""
    return _chains(seen, most_plays, without, {*map(len, seen.down)} - {0})


def allowed_by(step: Step, seen: Position, without: Without = ()) -> Work[list[Way]]:
    ways = yield from ways_of(step, seen, without)
    if ways and not (step in TURNING_UP and Skill.DEEPEST in without):
        best = max(merit(step, way) for way in ways)
        ways = [way for way in ways if merit(step, way) == best]
    return sorted(ways, key=lambda way: len(way.moves))


def ways_of(step: Step, seen: Position, without: Without = ()) -> Work[list[Way]]:
    """The shortest ways to carry out a step, before its words choose among them."""
    match step:
        case Step.TURN_UP:
            return (yield from shortest_chains(seen, 1, without))
        case Step.DEEPEST_CHAIN if Skill.DEEPEST not in without:
            for depth in sorted({*map(len, seen.down)} - {0}, reverse=True):
                if ways := (yield from _chains(seen, LONGEST_CHAIN, without, {depth})):
                    return ways
            return []
        case Step.SHORTEST_CHAIN | Step.DEEPEST_CHAIN:
            return (yield from shortest_chains(seen, without=without))
        case Step.LATEST | Step.WASTE:
            return (yield from _Search(without, _leaves_the_waste).shortest(seen, 2))
        case Step.HOME | Step.LAST_RESORT:
            # A card taken back here would be sent home again, for ever.
            without = (*without, Skill.TAKING_BACK)
            ways = yield from _Search(without, lambda _, move: move.target == HOME).shortest(
                seen, 2
            )
            if ways or step is Step.HOME:
                return ways
            return (yield from _Search(without, _leaves_the_waste).shortest(seen, 2))
        case Step.LOOK | Step.DRAW:
            applies = seen.undrawn if step is Step.LOOK else seen.can_draw
            return [Way((DRAW,), seen)] if applies else []
    test = {Step.SAFE: _is_safe, Step.SAFE_IN_COLUMNS: is_safe_in_column, Step.EASY: is_easy}
    return [Way((move,), seen) for move in seen.legal_moves() if test[step](seen, move)]


def merit(step: Step, way: Way) -> tuple[int, bool]:
    if step in TURNING_UP:
        return way.depth, False
    lateness = way.before_last.waste if step is Step.LATEST else 0
    return lateness, way.moves[-1].target == HOME


def _is_safe(seen: Position, move: Move) -> bool:
    return move.target == HOME and RANK[seen.lifted(move)] <= max(2, min(seen.home) + 1)


def is_safe_in_column(seen: Position, move: Move) -> bool:
    return move.source != WASTE and _is_safe(seen, move)


def is_easy(seen: Position, move: Move) -> bool:
    if move.source != WASTE:
        return False
    if move.target == HOME or not seen.face_down:
        return True
    if RANK[card := seen.lifted(move)] not in _EASY_RANKS:
        return False
    free = {*seen.talon}
    for run, down in zip(seen.up, seen.down, strict=True):
        free.update(run[1:] if down else run)
    rival = card ^ 1
    return rival in free or RANK[rival] <= seen.home[SUIT[rival]]


def _leaves_the_waste(_: Position, move: Move) -> bool:
    return move.source == WASTE


def splits(seen: Position, move: Move) -> bool:
    return move.source in COLUMNS and move.target != HOME and not seen.lifts_whole_run(move)


def _chains(seen: Position, most_plays: int, without: Without, depths: set[int]) -> Work[list[Way]]:
    """The shortest that turn up a card in a column with one of these numbers of hidden cards."""

    def turns_up(position: Position, move: Move) -> bool:
        return position.cards_under(move) in depths and position.lifted(move) != UNSEEN

    covering = [run[0] for run, down in zip(seen.up, seen.down, strict=True) if len(down) in depths]
    return _Search(without, turns_up, covering).shortest(seen, most_plays)


@dataclass
class _Search:
    """For ways whose last play is a goal. No earlier play turns up a card."""

    without: Without
    is_goal: Callable[[Position, Move], bool]
    covering: list[Card] | None = None
    """If given, every goal moves one of these cards."""
    known: dict[tuple[Position, int], list[Way]] = field(default_factory=dict)

    def shortest(self, seen: Position, most_plays: int) -> Work[list[Way]]:
        for plays in range(1, most_plays + 1):
            if ways := (yield from self._ways(seen, plays)):
                return ways
        return []

    def _ways(self, seen: Position, plays: int) -> Work[list[Way]]:
        if (seen, plays) not in self.known:
            ways = self.known[seen, plays] = []
            if self.covering is None or _Hope(seen, plays).may_move(self.covering, plays):
                yield
                for draws, drawn, move in _plays(seen, self.without):
                    moves = (DRAW,) * draws + (move,)
                    if plays == 1:
                        ways += [Way(moves, drawn)] if self.is_goal(drawn, move) else []
                    elif not drawn.cards_under(move):
                        rest = yield from self._ways(drawn.after(move), plays - 1)
                        ways += [Way(moves + way.moves, way.before_last) for way in rest]
        return self.known[seen, plays]


def _may_draw(seen: Position) -> bool:
    return not (seen.undrawn or seen.rules.passes)


def _plays(seen: Position, without: Without) -> Iterator[tuple[int, Position, Move]]:
    """Each play, after the number of draws that it needs and the position that they lead to."""
    for move in seen.legal_moves():
        if move.source in FOUNDATIONS:
            if Skill.TAKING_BACK not in without:
                yield 0, seen, move
        elif move != DRAW and not (Skill.SPLITTING in without and splits(seen, move)):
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


class _Hope:
    """Says no only if so few plays cannot do it. That spares most of the search."""

    def __init__(self, seen: Position, plays: int) -> None:
        self.home = seen.home
        self.stock = seen.talon if _may_draw(seen) else seen.talon[: seen.waste][-plays:]
        self.runs = {card: run for run in seen.up for card in run}
        self.bare = [run for run, down in zip(seen.up, seen.down, strict=True) if not down]

    def may_move(self, cards: Iterable[Card], plays: int) -> bool:
        known = (card for card in cards if card != UNSEEN)
        return any(self._may_go_home(it, plays) or self._may_be_laid(it, plays) for it in known)

    def _may_go_home(self, card: Card, plays: int) -> bool:
        ranks = range(self.home[SUIT[card]] + 1, RANK[card])
        if len(ranks) + (self.runs[card][-1] != card) >= plays:
            return False
        return all((it := card_of(n, SUIT[card])) in self.runs or it in self.stock for n in ranks)

    def _may_be_laid(self, card: Card, plays: int) -> bool:
        if plays < 1:
            return False
        if card in KINGS:
            return any(not run or self.may_move(run[:1], plays - 1) for run in self.bare)
        return any(self._may_take_a_card(place, plays - 1) for place in places_for(card))

    def _may_take_a_card(self, card: Card, plays: int) -> bool:
        if run := self.runs.get(card):
            # If the card on it moved to another column, that column would serve as well.
            return run[-1] == card or self._may_go_home(run[run.index(card) + 1], plays)
        is_at_hand = card in self.stock or 0 <= self.home[SUIT[card]] - RANK[card] < plays
        return is_at_hand and self._may_be_laid(card, plays)
