"""One attempt at a puzzle: the moves tried, the help given, and what the player is told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from ..errors import IllegalMoveError
from ..game import game_from_text, positions_of
from ..history import stored
from ..history.entries import Practised
from ..moves import DRAW, Move
from ..narration import narrate, show
from ..position import Position
from ..records import read_link
from ..refusals import refusal
from ..search.work import Work
from ..wording import practice as words
from ..wording import refusals
from ..wording.sentence import Sentence
from . import helping
from .judge import Judge, Question

State: TypeAlias = Literal["open", "judging", "wrong", "right", "answering", "shown"]
"""In the last two, the moves are the answer's: part of it, or all."""


@dataclass
class Attempt:
    entry: Practised
    number: int
    tried: list[str] = field(default_factory=list)
    help_given: int = 0
    state: State = "open"
    is_settled: bool = False
    """Whether the history has the entry, which then never changes."""

    def __post_init__(self) -> None:
        self.game = game_from_text(read_link(self.entry.link))
        asked = Move.parse(self.entry.asked) if self.entry.asked else None
        self.question = Question(self.position, asked)
        if asked and (reason := refusal(self.position, asked)):
            raise IllegalMoveError(reason)
        for move in self.tried:
            self.game.push(move)

    @staticmethod
    def from_json(value: object) -> "Attempt":
        """It may come from storage, so it is checked."""
        is_sound = stored.row_of(
            lambda it: isinstance(it, Mapping),
            stored.is_count,
            stored.list_of(stored.is_name),
            stored.is_count,
            get_args(State).__contains__,
        )
        if not (isinstance(value, list) and is_sound(value[:5])):
            raise stored.damaged_history()
        return Attempt(stored.checked(Practised, value[0]), *value[1:6])

    def to_json(self) -> list[object]:
        fields = self.number, self.tried, self.help_given, self.state, self.is_settled
        return [stored.to_json(self.entry), *fields]

    @property
    def position(self) -> Position:
        return positions_of(self.game)[-1]

    @property
    def is_over(self) -> bool:
        return self.state in ("right", "answering", "shown")

    def play(self, moves: Sequence[Move]) -> list[Sentence]:
        """Returns the last of them in words."""
        if self.state != "open":
            raise IllegalMoveError(words.IS_OVER() if self.is_over else words.GO_BACK_FIRST())
        self.state = "judging"
        return self._push(moves)

    def start_again(self) -> None:
        self.help_given *= not self.is_over
        self._rewind(0)
        self.state = "open"

    def back(self) -> None:
        """A play goes with the draws that led to it."""
        if not self.tried:
            raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
        if self.state in ("wrong", "right"):
            return self.start_again()
        count = len(self.tried) - 1
        while count and self.tried[count - 1] == str(DRAW):
            count -= 1
        return self._rewind(count)

    def forward(self, judge: Judge) -> Work[None]:
        """The next play of the answer, if that is being shown."""
        if self.state == "answering":
            rest = (yield from judge.answer(self.question))[len(self.tried) :]
            self._push(helping.first_play(rest))

    def help(self, judge: Judge) -> Work[None]:
        """The idea, then the first move, then the answer. A solved puzzle has only the last."""
        if self.state in ("answering", "shown"):
            return
        self.help_given = 3 if self.is_over else self.help_given + 1
        if self.help_given > 1 or self.state == "wrong":
            self._rewind(0)
        self.state = "answering" if self.help_given > 2 else "open"
        yield from self.forward(judge)

    def judged(self, judge: Judge) -> Work[list[str]]:
        """Sets the state, and returns what there is to say in it."""
        tried = tuple(map(Move.parse, self.tried))
        if self.state in ("answering", "shown"):
            answer = yield from judge.answer(self.question)
            self.state = "answering" if len(tried) < len(answer) else "shown"
            said = helping.answer_step(positions_of(self.game), tried, answer)
            if self.state == "shown":
                said += yield from judge.comment(self.question)
            return said
        self.state, told = yield from judge.verdict(self.question, tried)
        if self.state == "open":
            help_ = yield from helping.help_so_far(judge, self.question, self.help_given)
            return [*(told or [(yield from self._task(judge))]), *help_]
        is_own = self.state == "right" and self.entry.from_own_game
        comes_back = self.state == "right" and self.is_settled and not self.entry.is_solved
        return [*told, *[words.FROM_OWN_GAME()] * is_own, *[words.COMES_BACK()] * comes_back]

    def settle(self, today: str) -> Practised | None:
        """The entry for the history, at the first failure or help, or else when solved."""
        has_failed = self.state == "wrong" or self.help_given > 0 or not self.entry.is_solved
        if self.is_settled or not (has_failed or self.is_over):
            return None
        self.entry = self.entry._replace(date=today, is_solved=not has_failed)
        self.is_settled = True
        return self.entry

    def _task(self, judge: Judge) -> Work[Sentence]:
        seen, asked = self.question.seen(), self.question.asked
        if asked:
            return words.IS_IT_TIME(move=show(seen, asked))
        ways = yield from judge.ways(seen)
        return words.TURN_UP_IN(count=ways[0].plays) if ways else words.FIND_A_WAY()

    def _push(self, moves: Sequence[Move]) -> list[Sentence]:
        for move in moves:
            self.game.push(move)
            self.tried = [*self.tried, str(move)]
        return narrate(positions_of(self.game)[-2], moves[-1]) if moves else []

    def _rewind(self, count: int) -> None:
        for _ in self.tried[count:]:
            self.game.pop()
        self.tried = self.tried[:count]
