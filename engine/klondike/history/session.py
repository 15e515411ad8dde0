"""The game on the table, and the player's acts in it."""

from collections.abc import Mapping
from typing import NamedTuple

from ..game import Game, positions_of
from ..moves import Move
from ..position import Position
from ..scoring import VEGAS_WINNINGS, vegas_score
from ..status import Status
from . import format_2, stored
from .entries import UNDATED, GameSummary, Level, Origin, Time, deal_id, rules_id
from .help import Help, help_in
from .standing import Standing, standing_from
from .undo import UndoStack

# A stamp may run a little ahead of a clock that is right.
_CLOCK_SLACK = 60_000


class Device(NamedTuple):
    """What the page tells with each request."""

    now: Time = UNDATED
    today: str = ""
    tab: str = ""
    carries: bool = False


class Session:
    def __init__(self, game: Game, summary: GameSummary) -> None:
        self.game, self.summary = game, summary
        self.steps = UndoStack(game)
        self.device = Device()
        self.standing = Standing()
        self.clock = max(summary.revision, summary.acted or UNDATED)
        """The latest time that this device holds."""
        self.is_own = False
        """Whether this tab started the session. If not, its first change starts another."""
        self.stored_key: str | None = summary.key
        """The entry that the history has of it."""
        self.is_detour = False
        self.waiting: stored.Json | None = None
        """The game that a detour or an import set aside."""
        self.previous: stored.Json | None = None
        """The game that Take back returns to, until the next move."""
        self.retry: tuple[int, str] | None = None
        """While a mistake is being tried again: the moves before it, and the mistake."""
        self.hinted_on: str | None = None
        """The position of the last hint, which counts once however often it is shown."""

    @staticmethod
    def begin(
        game: Game, origin: Origin, level: Level | None = None, daily: str | None = None
    ) -> "Session":
        """Any moves that the game already has are someone else's."""
        deal, rules = deal_id(game.deck), rules_id(game.rules)
        summary = GameSummary(f"0-{deal}", deal, game.number, rules, origin, level, daily)
        summary = summary._replace(borrowed=bool(game.moves), is_replay=game.status is Status.WON)
        session = Session(game, summary)
        session.summary = session._with_position(summary)
        return session

    @staticmethod
    def of_entry(entry: object) -> "Session":
        summary = stored.from_json(entry)
        if not (isinstance(summary, GameSummary) and isinstance(entry, Mapping)):
            raise stored.damaged("game")
        session = Session(game_of(entry), summary)
        stored.check_deal(summary, session.game.deck, session.game.rules, session.game.number)
        session.steps.restore(entry)
        session.summary = session._with_position(summary)
        return session

    @staticmethod
    def of_save(save: object) -> "Session":
        """A save is an entry, with what matters only while the game is on the table."""
        session = Session.of_entry(save)
        assert isinstance(save, Mapping)
        if save["version"] < 3:
            session.summary = format_2.on_the_table(session.summary)
        session.standing = standing_from(save.get("standing"))
        session.is_own, session.is_detour = (save.get(it) is True for it in ("own", "detour"))
        session.waiting, session.previous = (
            it if isinstance(it := save.get(name), Mapping) else None
            for name in ("waiting", "previous")
        )
        if stored.is_count(save.get("clock")):
            session.set_clock_forward(save["clock"])
        if stored.row_of(stored.is_count, stored.is_name)(save.get("lesson")):
            session.retry = tuple(save["lesson"])
        if stored.is_name(save.get("hinted_on")):
            session.hinted_on = save["hinted_on"]
        return session

    def as_entry(self) -> dict[str, object]:
        record = {"record": self.game.record()}
        return stored.to_json(self.summary) | record | self.steps.to_json()

    def save(self) -> dict[str, object]:
        passing = {
            "clock": self.clock,
            "standing": self.standing,
            "own": self.is_own,
            "detour": self.is_detour,
            "waiting": self.waiting,
            "previous": self.previous,
            "lesson": self.retry,
            "hinted_on": self.hinted_on,
        }
        return self.as_entry() | {name: value for name, value in passing.items() if value}

    def again(self, move_count: int = 0) -> "Session":
        """Another game on this deal, from when so many moves had been made."""
        game, summary = Game(self.game.deck, self.game.rules, self.game.number), self.summary
        for move in self.game.moves[:move_count]:
            game.push(move)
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
    def is_under_way(self) -> bool:
        return self.move_count > 0 and not self.position.won

    @property
    def can_undo_the_deal(self) -> bool:
        """Whether it is untouched, and has just taken the place of a game on another deal."""
        is_untouched = self.summary.played is None and not self.move_count
        return bool(
            is_untouched and self.previous and self.previous.get("deal") != self.summary.deal
        )

    @property
    def help(self) -> Help:
        return help_in(self.summary, self.standing.first_look)

    @property
    def balance(self) -> int | None:
        """A deal that has not been charged yet shows its own score, unless it is over."""
        if not self._is_for_money or (balance := self.standing.balance) is None:
            return None
        if stake := balance.stake_with(self.summary):
            return balance.others + stake[1]
        return balance.others + (0 if self.position.won else vegas_score(self.position))

    def stamp(self) -> Time:
        """Later than every time held, so that a wrong clock cannot pin a figure."""
        self.clock = max(self.device.now, self.clock + 1)
        return self.clock

    def set_clock_forward(self, time: Time) -> None:
        self.clock = max(self.clock, min(time, stored.LATEST_TIME))

    def revise(self, revised: GameSummary) -> None:
        """A change that is no act, such as a count of hints."""
        self.stamp()
        self._store(revised)

    def play(self, move: Move, *, join: bool = False) -> None:
        self.steps.play(move, join=join)
        self._moved()

    def redo(self) -> None:
        self.steps.redo()
        self._moved()

    def rewind(self, move_count: int) -> None:
        self.steps.rewind(move_count)
        self._changed(self.stamp(), self.summary._replace(undos=self.summary.undos + 1))

    def resume(self) -> None:
        """The player has put this game on the table. A deal that is only opened stays as it was."""
        if self.summary.played is not None:
            self._act(self.summary)
        elif self.summary.borrowed:
            self._changed(self.stamp(), self.summary)

    def restart_of(self, old: "Session") -> None:
        """This game has taken the place of another on the same deal, which is still under way."""
        if old.summary.began is not None:
            self._act(self.summary._replace(began=old.summary.began))
            self.put_at_stake()

    def leave(self) -> None:
        summary = self.summary
        if summary.acted is not None and not summary.left and summary.status != "won":
            self._act(summary, left=True)

    def forget(self) -> None:
        """With the history cleared, the game is still listed, but counts from its next move."""
        summary, first_look = self.summary, self.standing.first_look
        self.is_own, self.standing, self.waiting, self.previous = False, Standing(), None, None
        coached = summary.coached if first_look is None else first_look
        if summary.revision or coached is not None:
            self.revise(
                summary._replace(
                    began=None, wins=(), stake=None, won_on=None, unaided=False, coached=coached
                )
            )

    def put_at_stake(self) -> None:
        """What the bar shows is what is carried. A game that was won keeps its winnings."""
        summary, amount = self.summary, vegas_score(self.position)
        has_won = summary.stake and summary.stake[1] == VEGAS_WINNINGS
        if self._is_for_money and summary.began is not None and not has_won:
            self._store(summary._replace(stake=(self.stamp(), amount)))

    @property
    def _is_for_money(self) -> bool:
        is_vegas = self.game.rules.score == "vegas"
        return is_vegas and self.device.carries and not self.summary.borrowed

    def _moved(self) -> None:
        now, summary = self.stamp(), self.summary
        if not summary.borrowed:
            summary = summary._replace(began=now if summary.began is None else summary.began)
            if self.position.won and all(self.move_count < moves for _, moves in summary.wins):
                summary = summary._replace(wins=[*summary.wins, (now, self.move_count)])
        revised = summary._replace(moved=now)
        self._changed(now, revised)
        if revised.wins and revised.won_on is None and self.position.won:
            is_unaided = not (self.help.hints or self.help.undos)
            self._store(self.summary._replace(won_on=self.device.today, unaided=is_unaided))

    def _changed(self, now: Time, summary: GameSummary) -> None:
        self.previous = None
        self.waiting = self.waiting if self.is_detour else None
        local_time = self.device.now if now - self.device.now > _CLOCK_SLACK else None
        summary = summary._replace(played=now, acted=now, left=False, local_time=local_time)
        self._store(self._with_position(summary))
        self.put_at_stake()

    def _act(self, summary: GameSummary, *, left: bool = False) -> None:
        self._store(summary._replace(acted=self.stamp(), left=left))

    def _store(self, revised: GameSummary) -> None:
        if not self.is_own:
            # So two tabs, or two devices, can each go on with a game and lose no move.
            continues = None if self.summary.played is None else self.summary.stage
            session_id = f"{self.clock:x}-{self.device.tab}"
            revised = revised._replace(session_id=session_id, continues=continues)
            self.is_own = True
        self.summary = revised._replace(revision=self.clock)

    def _with_position(self, summary: GameSummary) -> GameSummary:
        score = self.game.score
        if summary.won_on and score is not None and summary.score is not None:
            score = max(score, summary.score) if self.position.won else summary.score
        return summary._replace(status=self.game.status.value, moves=self.move_count, score=score)


def game_of(save: Mapping[str, object]) -> Game:
    if not isinstance(record := save.get("record"), str):
        raise stored.damaged("record")
    return Game.from_record(record)
