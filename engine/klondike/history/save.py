"""The game on the table, and what lasts from one game to the next: the way back and the balance."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

from ..assists import can_finish
from ..scoring import VEGAS_WINNINGS, vegas_score
from . import format_2, stored
from .entries import UNDATED, Time
from .session import Device, Session

WayBack: TypeAlias = Literal["previous", "waiting"]
"""To the game that New game or Restart has just replaced, or to one that was set aside."""


class Balance(NamedTuple):
    """The Vegas balance, as the history had it at one time."""

    others: int
    """The stakes of all other deals."""
    stake: int | None
    result: str
    """Whether the deal on the table is "won", or "lost" for good, so that a move stakes nothing."""
    at: Time

    def with_stake_of(self, session: Session) -> "Balance":
        time, amount = session.summary.stake or (UNDATED, 0)
        if time <= self.at or self.result == "won":
            return self
        if amount == VEGAS_WINNINGS:
            return Balance(self.others, amount, "won", time)
        return self if self.result == "lost" else self._replace(stake=amount, at=time)


class Save:
    def __init__(self, session: Session, device: Device) -> None:
        self.device = device
        self.session = self.seat(session)
        self.back: tuple[WayBack, stored.Json] | None = None
        self.offers_back = False
        self.balance: Balance | None = None
        self.caught_up = device.clock
        """The time up to which deals that came under way have been checked against the limit."""
        self.retry: tuple[int, str] | None = None
        """While a mistake is being tried again: the moves before it, and the mistake."""
        self.hinted_on: str | None = None
        """The position of the last hint, which counts once however often it is shown."""

    @staticmethod
    def from_json(value: object) -> "Save":
        """A game's entry, with more fields. Any of those that is damaged is done without."""
        session = Session.of_entry(value)
        assert isinstance(value, Mapping)
        if value["version"] < 3:
            session.summary = format_2.on_the_table(session.summary)
        session.is_open = value.get("own") is True and session.summary.since is not None
        clock = value["clock"] if stored.is_count(value.get("clock")) else UNDATED
        save = Save(session, Device(clock=clock))
        for way in reversed(get_args(WayBack)):
            if isinstance(value.get(way), Mapping):
                save.back = way, value[way]
        save.offers_back = value.get("offers") is True
        is_balance = stored.row_of(
            stored.is_amount, stored.optional(stored.is_amount), stored.is_name, stored.is_count
        )
        if is_balance(value.get("balance")):
            save.balance = Balance(*value["balance"])
        if stored.is_count(value.get("caught_up")):
            save.caught_up = value["caught_up"]
        if stored.row_of(stored.is_count, stored.is_name)(value.get("lesson")):
            save.retry = tuple(value["lesson"])
        if stored.is_name(value.get("hinted_on")):
            save.hinted_on = value["hinted_on"]
        return save

    def to_json(self) -> dict[str, object]:
        passing: dict[str, object] = {
            "clock": self.device.clock,
            "own": self.session.is_open,
            "offers": self.offers_back,
            "balance": self.balance,
            "lesson": self.retry,
            "hinted_on": self.hinted_on,
            **dict([self.back] if self.back else []),
        }
        stated = {name: value for name, value in passing.items() if value}
        return self.session.as_entry() | stated | {"caught_up": self.caught_up}

    def on(self, device: Device) -> "Save":
        """The device as the page now tells of it, with the clock that this save has kept."""
        device.clock = self.device.clock
        self.device = self.session.device = device
        return self

    def seat(self, session: Session) -> Session:
        """Let a game stamp its acts by this device's clock."""
        session.device = self.device
        self.device.set_clock_forward(max(session.summary.revision, session.summary.last_act or 0))
        return session

    @property
    def shown_balance(self) -> int | None:
        """A deal that has not been charged yet shows its own score, unless it is over."""
        if not (self.balance and self.session.is_for_money):
            return None
        others, stake, result, _ = self.balance.with_stake_of(self.session)
        is_over = result or self.session.is_a_try
        return others + (stake or (0 if is_over else vegas_score(self.session.position)))

    @property
    def can_take_back(self) -> bool:
        """Whether Undo does so: on an untouched deal that has just taken another's place."""
        way, game = self.back or (None, {})
        is_untouched = self.session.summary.last_change is None and not self.session.move_count
        return is_untouched and way == "previous" and game.get("deal") != self.session.summary.deal

    @property
    def offer(self) -> WayBack | None:
        """Nobody leaves a stuck game by mistake."""
        way, game = self.back or (None, {})
        return way if self.offers_back and game.get("status") != "stuck" else None

    def new_game(self, new: Session) -> Session:
        """New game leaves the deal on the table. Returns the game that was left."""
        left = self.session
        # A try counts only if it is won. Short of that, the player's own game of the deal is left.
        is_only_a_try = left.is_a_try and not can_finish(left.position)
        if is_only_a_try and self.back and self.back[1].get("deal") == left.summary.deal:
            left, self.back = self.seat(Session.of_entry(self.back[1])), None
        left.leave()
        self._offer_to_take_back(left)
        balance = self.balance and self.balance.with_stake_of(self.session).with_stake_of(left)
        self._put_on_the_table(new)
        if balance and new.summary.rules == left.summary.rules:
            self.balance = Balance(balance.others + (balance.stake or 0), None, "", balance.at)
        return left

    def restart(self) -> None:
        old = self.session
        self._offer_to_take_back(old)
        self._put_on_the_table(old.again())
        self.session.restart_of(old)

    def set_aside_for(self, new: Session) -> None:
        """The game on the table stays as it is, and the history says which game is waiting."""
        old, summary = self.session, self.session.summary
        is_under_way = summary.counts_from is not None and summary.status == "playing"
        if is_under_way and old.move_count and not summary.wins:
            self.back = "waiting", old.as_entry()
        elif self.back and self.back[0] == "previous":
            self.back = None
        self._put_on_the_table(new)

    def go_back(self) -> None:
        assert self.back
        way, game = self.back
        self._put_on_the_table(Session.of_entry(game))
        # A Restart has put the deal back at its price, and that is taken back too.
        self.session.resume(at_stake=way == "previous" and self.session.summary.stake is not None)
        self.back, self.offers_back = None, False

    def after_a_change(self) -> None:
        """With a move or an Undo, the player has settled down to the game on the table."""
        if self.back and self.back[0] == "previous":
            self.back = None
        self.offers_back = self.session.summary.status != "playing"

    def forget(self) -> None:
        """With the history cleared, the game is still listed, but counts from its next move."""
        session = self.session
        self.back, self.balance, session.is_open = None, None, False
        if session.summary.revision:
            session.revise(
                session.summary._replace(
                    counts_from=None, wins=(), stake=None, won_on=None, unaided=False
                )
            )

    def _offer_to_take_back(self, old: Session) -> None:
        """A second mis-tap replaces an untouched game, and must not push out the first."""
        has_moves = old.summary.last_change is not None and (old.move_count or old.steps.can_redo)
        is_own_game_waiting = old.is_a_try and self.back
        if has_moves and not (old.position.won or is_own_game_waiting):
            self.back = "previous", old.as_entry()

    def _put_on_the_table(self, new: Session) -> None:
        was, now = self.session.summary, new.summary
        is_same_deal = (was.deal, was.rules) == (now.deal, now.rules)
        self.balance = self.balance.with_stake_of(self.session) if self.balance else None
        self.balance = self.balance if is_same_deal else None
        self.session, self.retry, self.hinted_on = self.seat(new), None, None
        self.offers_back = True
        # So that of two saves, the later has the later clock.
        self.device.stamp()
