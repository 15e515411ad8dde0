"""One game, and the player's acts in it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..assists import finishing_line
from ..game import Game, positions_of, up_to
from ..moves import Move
from ..position import Position
from ..scoring import vegas_score
from ..status import Status
from ..text import MAX_MOVES
from . import stored
from .entries import UNDATED, GameSummary, Level, Origin, Time, deal_id, rules_id
from .undo import UndoStack

# A stamp may run a little ahead of a clock that is right.
_CLOCK_SLACK = 60_000


@dataclass
class Device:
    """What the page tells with each request, and the latest time that the device holds."""

    now: Time = UNDATED
    today: str = ""
    tab: str = ""
    carries: bool = False
    clock: Time = UNDATED

    def stamp(self) -> Time:
        """Later than every time held, so that a wrong clock cannot pin a figure."""
        self.clock = max(self.now, self.clock + 1)
        return self.clock

    def set_clock_forward(self, time: Time) -> None:
        self.clock = max(self.clock, min(time, stored.LATEST_TIME))


class Session:
    def __init__(self, game: Game, summary: GameSummary) -> None:
        self.game = game
        self.steps = UndoStack(game)
        self.device = Device()
        self.summary = self._with_position(summary)
        self.is_open = False
        """Whether this tab is writing the session. If not, its next change starts another."""
        self.stored_key: str | None = summary.key
        """The entry that the history has of it."""
        self.is_a_try = False
        """Whether it comes from Try again or Play from here, and so counts only if it is won."""

    @staticmethod
    def begin(
        game: Game, origin: Origin, level: Level | None = None, daily: str | None = None
    ) -> "Session":
        """Any moves that the game already has are someone else's."""
        deal, rules = deal_id(game.deck), rules_id(game.rules)
        summary = GameSummary(f"0-{deal}", deal, game.number, rules, origin, level, daily)
        return Session(
            game, summary._replace(borrowed=bool(game.moves), is_replay=game.status is Status.WON)
        )

    @staticmethod
    def of_entry(entry: object) -> "Session":
        summary = stored.from_json(entry)
        if not (isinstance(summary, GameSummary) and isinstance(entry, Mapping)):
            raise stored.damaged_game()
        session = Session(game_of(entry), summary)
        stored.check_deal(summary, session.game.deck, session.game.rules, session.game.number)
        session.steps.restore(entry)
        session.is_a_try = entry.get("detour") is True
        return session

    def as_entry(self) -> dict[str, object]:
        record = {"record": self.game.record()}
        entry = stored.to_json(self.summary) | record | self.steps.to_json()
        return entry | {"detour": True} if self.is_a_try else entry

    def again(self, move_count: int = 0) -> "Session":
        """Another game on this deal, from when so many moves had been made."""
        game, summary = up_to(self.game, move_count), self.summary
        other = Session.begin(game, summary.origin, summary.level, summary.daily)
        other.summary = other.summary._replace(
            borrowed=summary.borrowed and move_count > 0, coached=summary.coached, beat=summary.beat
        )
        return other

    @property
    def position(self) -> Position:
        return positions_of(self.game)[-1]

    @property
    def move_count(self) -> int:
        return len(positions_of(self.game)) - 1

    @property
    def is_for_money(self) -> bool:
        is_vegas = self.game.rules.score == "vegas"
        return is_vegas and self.device.carries and not self.summary.borrowed

    def play(self, move: Move, *, join: bool) -> None:
        self.steps.play(move, join=join)
        self._moved()

    def redo(self) -> None:
        self.steps.redo()
        self._moved()

    def rewind(self, move_count: int) -> None:
        self.steps.rewind(move_count)
        self._changed(self.device.stamp(), self.summary._replace(undos=self.summary.undos + 1))

    def resume(self, *, at_stake: bool = False) -> None:
        """The player has put this game on the table. A deal that is only opened stays as it was."""
        if self.summary.last_change is not None:
            self._act(self.device.stamp(), self.summary, at_stake=at_stake)
        elif self.summary.borrowed:
            self._changed(self.device.stamp(), self.summary)

    def restart_of(self, old: "Session") -> None:
        self.is_a_try = old.is_a_try
        if old.summary.counts_from is not None and not old.is_a_try:
            self._act(
                self.device.stamp(), self.summary._replace(counts_from=old.summary.counts_from)
            )

    def leave(self, time: Time | None = None) -> None:
        """A game that Finish would win is finished instead."""
        line = finishing_line(self.position) or []
        for at, move in enumerate(line if self.move_count + len(line) <= MAX_MOVES else ()):
            self.play(move, join=at > 0)
        if self.summary.last_act is not None and self.summary.status == "playing":
            self.revise(self.summary._replace(last_act=time or self.device.stamp(), left=True))

    def revise(self, revised: GameSummary) -> None:
        """A change that is no act, such as a count of hints."""
        self.device.stamp()
        self._store(revised)

    def note_daily(self, date: str) -> None:
        self.summary = self.summary._replace(daily=date)
        if self.summary.revision:
            self.revise(self.summary)

    def with_stake(self, summary: GameSummary, time: Time) -> GameSummary:
        """The history decides whether the stake counts. Nothing in a game follows its first win."""
        is_past_a_win = summary.wins and summary.wins[0][0] != time
        if self.is_for_money and summary.counts_from is not None and not is_past_a_win:
            return summary._replace(stake=(time, vegas_score(self.position)))
        return summary

    def _moved(self) -> None:
        now, summary, is_won = self.device.stamp(), self.summary, self.position.won
        if not summary.borrowed and (is_won or not self.is_a_try):
            summary = summary._replace(
                counts_from=now if summary.counts_from is None else summary.counts_from
            )
            if is_won and not summary.wins:
                is_unaided = not (summary.hints or summary.undos)
                summary = summary._replace(won_on=self.device.today, unaided=is_unaided)
            if is_won and all(self.move_count < moves for _, moves in summary.wins):
                summary = summary._replace(wins=[*summary.wins, (now, self.move_count)])
        self._changed(now, summary._replace(last_move=now))

    def _changed(self, now: Time, summary: GameSummary) -> None:
        local_time = self.device.now if now - self.device.now > _CLOCK_SLACK else None
        self._act(
            now, self._with_position(summary._replace(last_change=now, local_time=local_time))
        )

    def _act(self, now: Time, summary: GameSummary, *, at_stake: bool = True) -> None:
        was_stuck = self.summary.status == "stuck" and self.summary.last_act is not None
        # A game ended when it became stuck, however its cards are moved about afterwards.
        if not (was_stuck and summary.status == "stuck"):
            # Going on starts another session, so that the ending stays in the history.
            self.is_open &= not was_stuck
            summary = summary._replace(last_act=now, left=False)
            summary = self.with_stake(summary, now) if at_stake else summary
        self._store(summary)

    def _store(self, revised: GameSummary) -> None:
        if not self.is_open:
            # So two tabs, or two devices, can each go on with a game and lose no move.
            continues = None if self.summary.last_change is None else self.summary.stage
            session_id = f"{self.device.clock:x}+{self.device.tab}"
            revised = revised._replace(session_id=session_id, continues=continues)
            self.is_open = True
        self.summary = revised._replace(revision=self.device.clock)

    def _with_position(self, summary: GameSummary) -> GameSummary:
        score = self.game.score
        is_past_a_win = summary.wins and summary.wins[0][0] != summary.last_change
        if is_past_a_win and score is not None and summary.score is not None:
            score = max(score, summary.score) if self.position.won else summary.score
        return summary._replace(status=self.game.status.value, moves=self.move_count, score=score)


def game_of(save: Mapping[str, object]) -> Game:
    if not isinstance(record := save.get("record"), str):
        raise stored.damaged_game()
    return Game.from_record(record)
