"""A history: its entries, and how each deal counts. It takes new entries at little cost."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..scoring import VEGAS_WINNINGS
from ..search.work import Work
from .entries import (
    COACHED,
    UNDATED,
    DailyWin,
    Entry,
    Findings,
    GameSummary,
    GoodPlay,
    Peek,
    Practised,
    Reset,
    Results,
    Time,
)
from .outcomes import Outcome, Undated, listed, outcome_of

_DEALS_AT_A_TIME = 20


class _Counted(NamedTuple):
    """What one deal adds to the sorted lists."""

    outcomes: list[Outcome]
    rows: list[tuple[Time, GameSummary]]


class History:
    """Neither the order of its entries nor their repetition makes any difference.

    After `add`, run `count` before reading anything.
    """

    def __init__(self) -> None:
        self.outcomes: dict[str, list[Outcome]] = {}
        """For each set of rules, the deals that count, in the order in which they ended."""
        self.rows: list[tuple[Time, GameSummary]] = []
        """The games to list, oldest first."""
        self.latest: Time = UNDATED
        self.resets: dict[str, Time] = {}
        self.first_looks: dict[str, Time] = {}
        """By deal. What the coach shows of a deck is known under any rules."""
        self.daily_deals: dict[str, set[str]] = {}
        """By date."""
        self.undated_daily_wins: set[str] = set()
        self.findings: dict[tuple[str, str, bool], Findings] = {}
        """By deal, by stage, and by whether they are whole."""
        self.hints_wins: dict[tuple[str, str], bool] = {}
        """By deal and rules."""
        self.practised: set[Practised] = set()
        self._sessions: dict[str, dict[str, GameSummary]] = {}
        """By deal, the last revision of each session."""
        self._undated: dict[str, dict[str, tuple[Undated, tuple[int, str]]]] = {}
        self._counted: dict[str, _Counted] = {}
        self._changed: dict[str, None] = {}

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            match entry:
                case GameSummary():
                    self._add_game(entry)
                case Results():
                    self._add_results(entry)
                case DailyWin(date):
                    self.undated_daily_wins.add(date)
                case Peek(deal, at):
                    self._add_look(deal, at)
                case Findings(deal, stage, _, is_whole):
                    self.findings[deal, stage, is_whole] = entry
                case GoodPlay(deal, rules, is_won):
                    self.hints_wins[deal, rules] = is_won or self.hints_wins.get(
                        (deal, rules), False
                    )
                case Practised():
                    self.practised.add(entry)
                case Reset(rules, at) if at > self.resets.get(rules, UNDATED):
                    self.resets[rules], self.latest = at, max(self.latest, at)
                    self._changed |= dict.fromkeys(it.deal for it in self.outcomes.get(rules, ()))

    def count(self) -> Work[None]:
        """Work out the deals that have changed."""
        while self._changed:
            for done, deal in enumerate(list(self._changed)):
                if done % _DEALS_AT_A_TIME == 0:
                    yield
                self._changed.pop(deal, None)
                self._count(deal)

    def outcomes_of(self, deal: str) -> list[Outcome]:
        return self._counted[deal].outcomes if deal in self._counted else []

    def outcome(self, deal: str, rules: str) -> Outcome | None:
        return next((it for it in self.outcomes_of(deal) if it.rules == rules), None)

    def games_of(self, deal: str) -> list[GameSummary]:
        """Those that are listed."""
        return [game for _, game in self._counted[deal].rows] if deal in self._counted else []

    def sessions_of(self, deal: str) -> list[GameSummary]:
        return list(self._sessions.get(deal, {}).values())

    def _add_game(self, game: GameSummary) -> None:
        sessions = self._sessions.setdefault(game.deal, {})
        if (known := sessions.get(game.session_id)) and known.revision >= game.revision:
            return
        sessions[game.session_id] = game
        self._changed[game.deal] = None
        self.latest = max(self.latest, game.revision, game.acted or UNDATED)
        if game.coached is not None:
            self._add_look(game.deal, game.coached)
        if game.daily:
            self.daily_deals.setdefault(game.daily, set()).add(game.deal)

    def _add_look(self, deal: str, at: Time) -> None:
        self.first_looks[deal] = min(at, self.first_looks.get(deal, at))
        self.latest = max(self.latest, at)
        self._changed[deal] = None

    def _add_results(self, results: Results) -> None:
        # A longer list is most likely a later state of the same, so its stakes stand.
        rank = len(results.deals), results.key
        for index, (deal, flags, fewest, stake) in enumerate(results.deals):
            new = Undated((UNDATED, results.deals[0][0], index), flags, fewest, stake)
            by_rules = self._undated.setdefault(deal, {})
            old, old_rank = by_rules.get(results.rules, (new, rank))
            stakes = [(old.stake, old_rank), (stake, rank)]
            stake, staked = max(stakes, key=lambda it: (it[0] == VEGAS_WINNINGS, it[0] != 0, it[1]))
            fewest = min(filter(None, (fewest, old.fewest)), default=0)
            merged = Undated(min(new.moment, old.moment), flags | old.flags, fewest, stake)
            by_rules[results.rules] = merged, staked
            self._changed[deal] = None
            if flags & COACHED:
                self._add_look(deal, UNDATED)

    def _count(self, deal: str) -> None:
        if before := self._counted.get(deal):
            for outcome in before.outcomes:
                _remove(self.outcomes[outcome.rules], outcome)
            for row in before.rows:
                _remove(self.rows, row)
        undated = self._undated.get(deal, {})
        by_rules: dict[str, list[GameSummary]] = {rules: [] for rules in undated}
        for game in self._sessions.get(deal, {}).values():
            by_rules.setdefault(game.rules, []).append(game)
        counted = self._counted[deal] = _Counted([], [])
        for rules, sessions in by_rules.items():
            old = undated[rules][0] if rules in undated else None
            reset = self.resets.get(rules, UNDATED)
            if found := outcome_of(deal, rules, sessions, old, self.first_looks.get(deal), reset):
                counted.outcomes.append(found)
                _insert(self.outcomes.setdefault(rules, []), found)
            for game in listed(sessions):
                counted.rows.append((game.played or UNDATED, game))
                _insert(self.rows, counted.rows[-1])


def _insert(ordered: list[Any], item: Any) -> None:
    # Entries mostly come in order.
    if ordered and item < ordered[-1]:
        insort(ordered, item)
    else:
        ordered.append(item)


def _remove(ordered: list[Any], item: Any) -> None:
    del ordered[bisect_left(ordered, item)]
