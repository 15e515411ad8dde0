"""What the history means for the game on the table, kept in its save.

With it, the status bar, the menu and the result need not read the history, however long that is.
"""

from typing import Any, Literal, NamedTuple, TypeAlias

from ..search.work import Work
from . import daily, stored
from .daily import Day
from .entries import UNDATED, GameSummary, Time
from .help import help_in
from .history import History
from .outcomes import Stake, latest_stake
from .statistics import figures

Record: TypeAlias = Literal["moves", "score", "streak"]


class Balance(NamedTuple):
    others: int
    """The stakes of all other deals."""
    stake: Stake | None
    reset: Time

    def stake_with(self, game: GameSummary) -> Stake | None:
        return latest_stake((self.stake, game.stake), self.reset)


class ToBeat(NamedTuple):
    """The player's figures without this deal; and last, this deal's own."""

    last_end: Time
    streak: int
    best_streak: int
    fewest: int | None
    score: int | None
    own_first_win: Time | None
    own_fewest: int | None
    own_score: int | None


class Standing(NamedTuple):
    """Each part is None until the history has been read for it."""

    days: dict[str, Day] | None = None
    """The daily deals of last month and later."""
    balance: Balance | None = None
    first_look: Time | None = None
    to_beat: ToBeat | None = None

    @property
    def is_whole(self) -> bool:
        return self.to_beat is not None

    def days_with(self, game: GameSummary) -> dict[str, Day] | None:
        if self.days is None or not game.daily or game.began is None:
            return self.days
        found = dict(self.days)
        is_won = any(help_in(game, self.first_look, time).is_own_play for time, _ in game.wins)
        daily.note_day(found, game.daily, [game], is_won=is_won)
        return found

    def handed_on(self, old: GameSummary, new: GameSummary) -> "Standing":
        """What is known without the history, when `new` takes the place of `old`."""
        balance = self.balance if old.rules == new.rules else None
        if balance and old.deal == new.deal:
            balance = balance._replace(stake=balance.stake_with(old))
        elif balance and new.origin == "random" and new.acted is None:
            stake = balance.stake_with(old)
            balance = Balance(balance.others + (stake[1] if stake else 0), None, balance.reset)
        else:
            balance = None
        first_look = self.first_look if old.deal == new.deal else None
        return Standing(self.days_with(old), balance, first_look)

    def streak_after(self, win: GameSummary) -> int | None:
        """None if this win adds nothing to it."""
        if not (self.to_beat and win.wins and help_in(win, self.first_look).is_own_play):
            return None
        time, first = win.wins[0][0], self.to_beat.own_first_win
        is_news = time == win.moved and first in (None, time) and time > self.to_beat.last_end
        return self.to_beat.streak + 1 if is_news else None

    def record_set(self, win: GameSummary) -> Record | None:
        """The personal best that this win has just set. A first win has nothing to beat."""
        best = self.to_beat
        if not (
            best and best.best_streak and win.wins and help_in(win, self.first_look).is_own_play
        ):
            return None
        if win.moves < (best.fewest or 0) and win.moves <= (best.own_fewest or win.moves):
            return "moves"
        score = win.score or 0
        if best.score is not None and score > best.score and score >= (best.own_score or score):
            return "score"
        return "streak" if (self.streak_after(win) or 0) > best.best_streak else None


def standing_of(history: History, game: GameSummary, today: str) -> Work[Standing]:
    own = history.outcome(game.deal, game.rules)
    others = [deal for deal in history.outcomes.get(game.rules, ()) if deal is not own]
    found = yield from figures(others)
    ends = (it.moment[0] for it in reversed(others) if it.result in ("won", "lost"))
    to_beat = ToBeat(
        last_end=next(ends, UNDATED),
        streak=found.streak,
        best_streak=found.best_streak,
        fewest=found.fewest_moves,
        score=found.best_score,
        own_first_win=own.moment[0] if own and own.result in ("won", "coached") else None,
        own_fewest=own.fewest if own else None,
        own_score=own.score if own else None,
    )
    reset = history.resets.get(game.rules, UNDATED)
    balance = Balance(found.balance or 0, own.stake if own else None, reset)
    days = yield from daily.days(history, since=daily.month_before(today))
    return Standing(days, balance, history.first_looks.get(game.deal), to_beat)


_IS_FIGURE = stored.optional(stored.is_amount)
_IS_STANDING = stored.row_of(
    stored.optional(lambda it: isinstance(it, dict) and all(map(daily.is_day, it.values()))),
    stored.optional(stored.row_of(stored.is_amount, stored.is_stake, stored.is_count)),
    _IS_FIGURE,
    stored.optional(stored.row_of(*[stored.is_count] * 3, *[_IS_FIGURE] * 5)),
)


def standing_from(value: Any) -> Standing:
    """One that is missing or damaged is simply worked out again."""
    if not _IS_STANDING(value):
        return Standing()
    days, balance, first_look, to_beat = value
    return Standing(days, balance and Balance(*balance), first_look, to_beat and ToBeat(*to_beat))
