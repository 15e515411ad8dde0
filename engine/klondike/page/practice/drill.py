"""One puzzle in progress: its position, the moves tried, and the help given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from ...game import Game, game_from_text, positions_of
from ...habits import Habit
from ...history import stored
from ...history.entries import Practised
from ...history.session import Session
from ...moves import Move
from ...position import Position
from ...practice.schedule import A_DAY
from ...records import read_link
from ...wording import practice as words
from ...wording.sentence import Sentence
from ..messages.play import MoveView, Opaque
from ..messages.practice import DrillTurn
from ..view import sentence_data, stock_data, view_of

State: TypeAlias = Literal["open", "judging", "wrong", "answering", "right", "shown"]


@dataclass
class Drill:
    attempt: Practised
    """What the history will keep. It counts as solved until the player errs or is helped."""
    number: int
    tried: list[str] = field(default_factory=list)
    help_given: int = 0
    state: State = "open"

    def __post_init__(self) -> None:
        self.game: Game = game_from_text(read_link(self.attempt.link))
        self.start = len(self.game.moves)
        for move in self.tried:
            self.game.push(move)

    @staticmethod
    def of(value: Opaque) -> "Drill":
        """It may come from storage, so it is checked."""
        is_sound = stored.row_of(
            lambda it: isinstance(it, Mapping),
            stored.is_count,
            stored.list_of(stored.is_name),
            stored.is_count,
            get_args(State).__contains__,
        )
        if not (isinstance(value, list) and is_sound(value)):
            raise stored.damaged_history()
        return Drill(stored.checked(Practised, value[0]), *value[1:])

    @property
    def habit(self) -> Habit:
        return Habit(self.attempt.habit)

    @property
    def seen(self) -> list[Position]:
        """From the puzzle's position on."""
        return [position.as_seen() for position in positions_of(self.game)[self.start :]]

    @property
    def position(self) -> Position:
        return positions_of(self.game)[-1]

    @property
    def is_over(self) -> bool:
        return self.state in ("right", "shown")

    def play(self, move: Move) -> None:
        self.game.push(move)
        self.tried = [*self.tried, str(move)]

    def rewind(self, count: int) -> None:
        for _ in self.tried[count:]:
            self.game.pop()
        self.tried = self.tried[:count]

    def fail(self) -> None:
        self.attempt = self.attempt._replace(is_solved=False)

    def turn(
        self,
        said: Sequence[str],
        spoken: Sequence[Sentence] = (),
        points_out: MoveView | None = None,
    ) -> DrillTurn:
        title = words.WHICH_MOVE() if self.attempt.slip else words.FIND_THE_WAY()
        fields = [self.number, self.tried, self.help_given, self.state]
        return {
            "drill": [stored.to_json(self.attempt), *fields],
            "view": view_of(Session.begin(self.game, "unknown")),
            "stock": stock_data(self.seen[-1]),
            "title": sentence_data(title),
            "said": [*map(sentence_data, said)],
            "spoken": [*map(sentence_data, spoken)],
            "state": self.state,
            "helpGiven": self.help_given,
            "pointsOut": points_out,
            "canUndo": bool(self.tried) and self.state in ("open", "wrong"),
            "number": self.number,
            "aDay": A_DAY,
            "entries": [],
        }
