"""The game on the table: with redo, moves that undo as one, and its summary for the history."""

from collections.abc import Mapping
from typing import Any

from ..errors import IllegalMoveError, NotationError
from ..game import Game, Status, positions_of
from ..moves import Move, split_moves
from ..position import Position
from ..scoring import VEGAS_WINNINGS, vegas_score
from ..text import MAX_MOVES
from ..wording import refusals
from . import stored
from .balance import Carried
from .entries import GameSummary, Level, Origin, Time, deal_id, rules_id


class Session:
    def __init__(self, game: Game, summary: GameSummary) -> None:
        self.game = game
        self.summary = summary
        self.carried: Carried | None = None
        """Set while a Vegas balance is carried."""
        self.retry: tuple[int, str] | None = None
        """While a mistake is being tried again: the moves before it, and the mistake."""
        self.previous: Mapping[str, object] | None = None
        """The game that Take back returns to, until the next move."""
        self.hinted_on: str | None = None
        """The position of the last hint, which counts once however often it is shown."""
        self._joined: list[int] = []
        """The moves, counted from 1, that are undone together with the one before."""
        self._redo: list[str] = []
        """The undone steps, next one last."""

    @staticmethod
    def begin(
        game: Game, now: Time, origin: Origin, level: Level | None = None, daily: str | None = None
    ) -> "Session":
        """Any moves that the game already has are someone else's."""
        deal, rules = deal_id(game.deck), rules_id(game.rules)
        summary = GameSummary(f"{now:x}-{deal}", deal, game.number, rules, origin, level, daily)
        summary = summary._replace(borrowed=bool(game.moves), is_replay=game.status is Status.WON)
        session = Session(game, summary)
        session._note_position()
        return session

    @staticmethod
    def restore(save: object) -> "Session":
        summary = stored.from_json(save)
        if not (isinstance(summary, GameSummary) and isinstance(save, Mapping)):
            raise stored.damaged("game")
        session = Session(game_of(save), summary)
        if (summary.deal, summary.rules) != (
            deal_id(session.game.deck),
            rules_id(session.game.rules),
        ):
            raise stored.damaged("deal")
        session.restore_steps(save)
        session._note_position()
        if stored.row_of(stored.is_amount, stored.optional(stored.is_amount))(save.get("carried")):
            session.carried = Carried(*save["carried"])
        if stored.row_of(stored.is_count, stored.is_name)(save.get("lesson")):
            session.retry = tuple(save["lesson"])
        if isinstance(save.get("previous"), Mapping):
            session.previous = save["previous"]
        if stored.is_name(save.get("hinted_on")):
            session.hinted_on = save["hinted_on"]
        return session

    def restore_steps(self, save: Mapping[str, Any]) -> None:
        joined, redo = save.get("joined"), save.get("redo")
        if not stored.list_of(stored.is_amount)(joined):
            raise stored.damaged("joined")
        if not stored.list_of(lambda step: isinstance(step, str) and step.split())(redo):
            raise stored.damaged("redo")
        self._joined = sorted({n for n in save["joined"] if 1 < n <= self.move_count})
        self._redo = list(save["redo"])
        moves = split_moves(" ".join(reversed(self._redo)))
        try:
            for move in moves:
                self.game.push(move)
        except (IllegalMoveError, NotationError):
            raise stored.damaged("redo") from None
        for _ in moves:
            self.game.pop()

    def as_entry(self) -> dict[str, object]:
        steps = {"joined": list(self._joined), "redo": list(self._redo)}
        return {**stored.to_json(self.summary), "record": self.game.record(), **steps}

    def save(self) -> dict[str, object]:
        passing = {
            "carried": self.carried,
            "lesson": self.retry,
            "previous": self.previous,
            "hinted_on": self.hinted_on,
        }
        return self.as_entry() | {name: value for name, value in passing.items() if value}

    def branch(self, move_count: int, now: Time) -> "Session":
        """Another line of this game, from when so many moves had been made. It costs an Undo."""
        game, summary = Game(self.game.deck, self.game.rules, self.game.number), self.summary
        for move in self.game.moves[:move_count]:
            game.push(move)
        other = Session.begin(game, now, summary.origin, summary.level, summary.daily)
        is_borrowed = summary.borrowed and move_count > 0
        other.summary = other.summary._replace(
            borrowed=is_borrowed, hints=summary.hints, undos=summary.undos + 1, beat=summary.beat
        )
        return other

    @property
    def position(self) -> Position:
        return positions_of(self.game)[-1]

    @property
    def move_count(self) -> int:
        return len(positions_of(self.game)) - 1

    @property
    def is_under_way(self) -> bool:
        return self.move_count > 0 and not self.position.won

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def balance(self) -> int | None:
        """A deal that has not been charged yet shows its own score, unless it is over."""
        if self.carried is None:
            return None
        others, deal = self.carried
        if deal is None:
            return others + (0 if self.position.won else vegas_score(self.position))
        return others + deal

    def play(self, move: Move, now: Time, *, join: bool = False) -> None:
        self._push(move, join=join)
        self._redo.clear()
        self._moved(now)

    def undo(self, now: Time) -> None:
        last = self.move_count
        for joined in reversed(self._joined):
            if joined != last:
                break
            last -= 1
        self.rewind(last - 1, now)

    def rewind(self, move_count: int, now: Time) -> None:
        """Go back to when so many moves had been made, as one step for Redo."""
        if not 0 <= move_count < self.move_count:
            raise IllegalMoveError(refusals.NOTHING_TO_UNDO())
        step = [self.game.pop() for _ in range(self.move_count - move_count)]
        while self._joined and self._joined[-1] > move_count:
            self._joined.pop()
        self._redo.append(" ".join(map(str, reversed(step))))
        self.revise(now, self.summary._replace(undos=self.summary.undos + 1))
        self._changed(now)

    def redo(self, now: Time) -> None:
        for index, move in enumerate(self.next_redo()):
            self._push(move, join=index > 0)
        self._redo.pop()
        self._moved(now)

    def next_redo(self) -> list[Move]:
        if not self._redo:
            raise IllegalMoveError(refusals.NOTHING_TO_REDO())
        return [Move.parse(move) for move in self._redo[-1].split()]

    def note_win(self, now: Time, today: str) -> None:
        summary = self.summary
        if summary.wins and summary.won_on is None:
            self.revise(
                now,
                self.summary._replace(won_on=today, unaided=not (summary.hints or summary.undos)),
            )

    def revise(self, now: Time, revised: GameSummary) -> None:
        self.summary = revised._replace(revision=max(now, revised.revision + 1))

    def take_up(self, now: Time) -> None:
        """Start another session, so that two devices can each go on without losing a line."""
        summary = self.summary
        self.carried = None
        self.summary = summary._replace(
            session_id=f"{now:x}-{summary.deal}",
            revision=0,
            continues=summary.stage if summary.revision else summary.continues,
        )
        if summary.borrowed and summary.played is None:
            self.revise(now, self.summary._replace(played=now))

    def leave(self, now: Time) -> None:
        """A game that was only looked at again stays as it was."""
        summary = self.summary
        is_touched = summary.revision or summary.began is not None
        if is_touched and not summary.is_dormant and summary.status != "won":
            self.revise(now, self.summary._replace(left=True, ended=now))

    def forget(self, now: Time) -> None:
        """With the history cleared, the game counts only from its next move."""
        self.summary = self.summary._replace(
            session_id=f"{now:x}-{self.summary.deal}",
            revision=0,
            continues=None,
            began=None,
            played=None,
            ended=None,
            left=False,
            wins=(),
            stake=None,
            won_on=None,
            unaided=False,
        )

    def put_at_stake(self, now: Time, amount: int) -> None:
        if self.carried and self.carried.deal not in (amount, VEGAS_WINNINGS):
            self.carried = self.carried._replace(deal=amount)
            self.revise(now, self.summary._replace(stake=(now, amount)))

    def _push(self, move: Move, *, join: bool) -> None:
        # A longer game could be stored, but never opened again.
        if self.move_count >= MAX_MOVES:
            raise IllegalMoveError(refusals.GAME_TOO_LONG(limit=MAX_MOVES))
        self.game.push(move)
        if join and self.move_count > 1:
            self._joined.append(self.move_count)

    def _moved(self, now: Time) -> None:
        summary = self.summary
        if not summary.borrowed:
            is_best = self.position.won and all(self.move_count < n for _, n in summary.wins)
            wins = [*summary.wins, (now, self.move_count)] if is_best else summary.wins
            self.revise(
                now,
                self.summary._replace(
                    began=now if summary.began is None else summary.began, wins=wins
                ),
            )
        if self.game.status is Status.STUCK and summary.status != "stuck":
            self.revise(now, self.summary._replace(ended=now))
        self._changed(now)

    def _changed(self, now: Time) -> None:
        self.previous = None
        self._note_position()
        self.revise(now, self.summary._replace(played=now))
        if self.summary.began is not None:
            self.put_at_stake(now, vegas_score(self.position))

    def _note_position(self) -> None:
        summary, score = self.summary, self.game.score
        if summary.won_on and score is not None and summary.score is not None:
            score = max(score, summary.score) if self.position.won else summary.score
        self.summary = summary._replace(
            status=self.game.status.value, moves=self.move_count, score=score
        )


def game_of(save: Mapping[str, object]) -> Game:
    if not isinstance(record := save.get("record"), str):
        raise stored.damaged("record")
    return Game.from_record(record)
