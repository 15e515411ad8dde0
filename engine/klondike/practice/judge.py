"""The one judge of Practice and Try again. What is a slip or a mistake, it leaves to the review."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..assists import is_safe
from ..cards import KINGS, named
from ..hints.strategy import nothing_can_turn_up
from ..method import Way, advice
from ..moves import COLUMNS, DRAW, HOME, WASTE, Move
from ..narration import show
from ..position import Position
from ..refusals import refusal
from ..reviews.mistakes import Mistake, MistakeFinder
from ..search.work import Memo, Work
from ..wording import practice as words
from .ways import are_fair, positions_along, shortest_ways

Line: TypeAlias = tuple[Move, ...]

# Any position may be the player's own, so the search is longer than for a new puzzle.
_MOST_POSITIONS = 4000


class Question(NamedTuple):
    start: Position
    asked: Move | None
    """The move to make or to improve on. With none, the task is to turn up a card."""

    def seen(self, moves: Line = ()) -> Position:
        """What the player sees after these moves. Nothing is judged by any other card."""
        return positions_along(self.start, moves)[-1].as_seen()


class Verdict(NamedTuple):
    state: Literal["open", "wrong", "right"]
    said: Sequence[str] = ()


class Judge:
    def __init__(self, memo: Memo) -> None:
        self.memo, self.finder = memo, MistakeFinder(memo)

    def verdict(self, question: Question, tried: Line) -> Work[Verdict]:
        if question.asked:
            return self._of_choice(question, tried)
        return self._of_way(question, tried)

    def second_try(self, question: Question, tried: Line) -> Work[tuple[Verdict, Move | None]]:
        """The verdict of Try again, open along the better moves, and the move to show if asked."""
        seen, asked = question.seen(), question.asked
        if asked and refusal(seen, asked):
            return Verdict("right"), None
        state, said = yield from self.verdict(question, tried)
        if state == "wrong":
            return Verdict(state, said), None
        answer = yield from self.answer(question)
        rest = answer[len(tried) :] if answer[: len(tried)] == tried else ()
        if state == "right" and rest:
            return Verdict("open", [words.ON_THE_LINE()]), rest[0]
        if state == "right":
            return Verdict(state, [words.RIGHT(), words.PLAY_ON()]), None
        rest = rest or (yield from self.finder.better(question.seen(tried)))
        task = words.FIND_BETTER(move=show(seen, asked)) if asked else words.FIND_A_WAY()
        return Verdict(state, said or [task]), rest[0] if rest else None

    def answer(self, question: Question) -> Work[Line]:
        seen, asked = question.seen(), question.asked
        if asked and (error := (yield from self._error(seen, asked))):
            return error.better
        ways = yield from self.chain_from(seen, asked) if asked else self.ways(seen)
        return ways[0].moves if ways else (yield from self.finder.better(seen))

    def ways(self, seen: Position) -> Work[list[Way]]:
        """The shortest, if those are known and fair. With limited passes, no chain draws."""

        def find() -> Work[list[Way]]:
            ways = yield from shortest_ways(seen, _MOST_POSITIONS)
            return ways if (yield from are_fair(seen, ways)) else []

        if seen.rules.passes or seen.undrawn:
            return []
        return (yield from self.memo.cached(("ways", seen), find()))

    def chain_from(self, seen: Position, move: Move) -> Work[list[Way]]:
        """The method's own ways to turn up a card that begin with this move."""
        return [way for way in (yield from self._ways_from(seen, move)) if way.depth]

    def comment(self, question: Question) -> Work[list[str]]:
        """Why the move that was asked about is good, or bad."""
        seen, asked = question.seen(), question.asked
        if asked and (error := (yield from self._error(seen, asked))):
            return [words.TEMPTING(move=show(seen, asked)), error.reason]
        for way in (yield from self.chain_from(seen, asked)) if asked else ():
            if way.plays == 1:
                return (yield from self.step(seen))
            return [words.IT_WAS_TIME(card=named(way.before_last.lifted(way.moves[-1])))]
        return []

    def step(self, seen: Position) -> Work[list[str]]:
        """The words of the step that applies, if any does."""
        due = yield from self.memo.cached(("advice", seen), advice(seen))
        return [due.step.value()] if due else []

    def _of_way(self, question: Question, tried: Line) -> Work[Verdict]:
        """False starts are free, but the way that turns up the card must hold no slip."""
        along = [position.as_seen() for position in positions_along(question.start, tried)]
        start = along[0]
        if along[-1].face_down == start.face_down:
            is_lost = tried and (yield from nothing_can_turn_up(along[-1], self.memo))
            return Verdict("wrong", [words.NO_WAY_NOW()]) if is_lost else Verdict("open")
        for seen, move in zip(along, tried, strict=False):
            if slip := (yield from self.finder.find_slip(seen, move, 0)):
                return Verdict("wrong", [words.SLIP_ON_THE_WAY(move=show(seen, move)), slip.reason])
        ways = yield from self.ways(start)
        is_shortest = bool(ways) and len(tried) - tried.count(DRAW) == ways[0].plays
        return Verdict("right", [words.RIGHT(), *[words.IN_THE_FEWEST()] * is_shortest])

    def _of_choice(self, question: Question, tried: Line) -> Work[Verdict]:
        """The first move that is an error, or makes the choice, decides."""
        for at, move in enumerate(tried):
            seen = question.seen(tried[:at])
            if error := (yield from self._error(seen, move)):
                return Verdict("wrong", [words.NOT_THAT(), error.reason])
            if move == DRAW and (yield from self._is_time(question)):
                return Verdict("wrong", [words.NOT_THAT(), *(yield from self.comment(question))])
            if (yield from self._chooses(question, seen, move)):
                return Verdict("right", [words.RIGHT(), *(yield from self.comment(question))])
        return Verdict("open", [words.NOT_CHOSEN_YET()] if tried else [])

    def _is_time(self, question: Question) -> Work[bool]:
        seen, asked = question.seen(), question.asked
        if not (asked and (yield from self.chain_from(seen, asked))):
            return False
        return not (yield from self._error(seen, asked))

    def _chooses(self, question: Question, seen: Position, move: Move) -> Work[bool]:
        """Whether a move that is no error answers the question, rather than putting it off."""
        asked = question.asked or DRAW
        if move == DRAW:
            # It leaves the waste card. Any other choice is still there after it.
            return asked.source == WASTE or (yield from self.answer(question))[-1:] == (DRAW,)
        if changes_nothing(seen, move):
            return False
        if seen.cards_under(move) or move.source == asked.source:
            return True
        is_the_methods = bool((yield from self._ways_from(seen, move)))
        return is_the_methods or (yield from self.finder.better(seen))[:1] == (move,)

    def _ways_from(self, seen: Position, move: Move) -> Work[list[Way]]:
        due = yield from self.memo.cached(("advice", seen), advice(seen))
        return [way for way in due.ways if way.moves[0] == move] if due else []

    def _error(self, seen: Position, move: Move) -> Work[Mistake | None]:
        def find() -> Work[Mistake | None]:
            slip = yield from self.finder.find_slip(seen, move, 0)
            return slip or (yield from self.finder.find_mistake(seen, move, 0))

        return self.memo.cached(("error", seen, move), find())


def changes_nothing(seen: Position, move: Move) -> bool:
    """A King slides from one bare column to another, or a safe card goes home."""
    if seen.cards_under(move):
        return False
    if move.target == HOME:
        shifts_the_stock = move.source == WASTE and seen.rules.draw == 3
        return is_safe(seen, seen.lifted(move)) and not shifts_the_stock
    return move.source in COLUMNS and seen.lifted(move) in KINGS
