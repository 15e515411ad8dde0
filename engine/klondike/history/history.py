"""A history: its entries, and how each deal counts. It takes new entries at little cost."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from typing import Any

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
from .outcomes import NEVER, Moment, Outcome, Undated, listed, outcome_of
from .save import Balance

_DEALS_AT_A_TIME = 20


class _Deal:
    """One deal under one set of rules: what is stored of it, and what follows from that."""

    __slots__ = ("name", "outcome", "rows", "rules", "sessions", "undated")

    def __init__(self, name: str, rules: str) -> None:
        self.name, self.rules = name, rules
        self.sessions: dict[str, GameSummary] = {}
        """The last revision of each."""
        self.undated: tuple[Undated, tuple[int, str]] | None = None
        self.outcome: Outcome | None = None
        self.rows: list[tuple[Time, GameSummary]] = []


class History:
    """Neither the order of its entries nor their repetition makes any difference.

    After `add`, run `count` before reading anything.
    """

    def __init__(self) -> None:
        self.outcomes: dict[str, list[Outcome]] = {}
        """For each set of rules, the deals that count, in the order in which they ended."""
        self.under_way: list[Outcome] = []
        """Under any rules, the one that has waited longest first."""
        self.rows: list[tuple[Time, GameSummary]] = []
        """The games to list, oldest first."""
        self.latest: Time = UNDATED
        self.resets: dict[str, Time] = {}
        self.first_looks: dict[str, Time] = {}
        """By deal. What the coach shows of a deck is known under any rules."""
        self.daily_deals: dict[str, set[str]] = {}
        """By date."""
        self.undated_daily_wins: set[str] = set()
        self.findings: dict[tuple[str, str], Findings] = {}
        """By deal and stage."""
        self.hints_wins: dict[tuple[str, str], bool] = {}
        """By deal and rules."""
        self.practised: set[Practised] = set()
        self._deals: dict[str, dict[str, _Deal]] = {}
        self._endings: list[tuple[Moment, str, str]] = []
        """In order, each with its deal and rules."""
        self._changed: dict[_Deal, None] = {}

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
                case Findings(deal, stage):
                    self.findings[deal, stage] = entry
                case GoodPlay(deal, rules, is_won):
                    self.hints_wins[deal, rules] = is_won or self.hints_wins.get(
                        (deal, rules), False
                    )
                case Practised():
                    self.practised.add(entry)
                case Reset(rules, at) if at > self.resets.get(rules, UNDATED):
                    self.resets[rules], self.latest = at, max(self.latest, at)
                    for outcome in self.outcomes.get(rules, ()):
                        self._change(outcome.deal, rules)

    def count(self) -> Work[None]:
        """Work out the deals that have changed."""
        while self._changed:
            for done, deal in enumerate(list(self._changed)):
                if done % _DEALS_AT_A_TIME == 0:
                    yield
                self._changed.pop(deal, None)
                self._count(deal)

    def outcomes_of(self, deal: str) -> list[Outcome]:
        return [it.outcome for it in self._deals.get(deal, {}).values() if it.outcome]

    def outcome(self, deal: str, rules: str) -> Outcome | None:
        return next((it for it in self.outcomes_of(deal) if it.rules == rules), None)

    def findings_of(self, game: GameSummary) -> Findings | None:
        """Tries in which nobody has moved yet have no stages to tell them apart."""
        is_named = game.last_change is not None
        return self.findings.get((game.deal, game.studied_stage)) if is_named else None

    def games_of(self, deal: str) -> list[GameSummary]:
        """Those that are listed."""
        return [game for it in self._deals.get(deal, {}).values() for _, game in it.rows]

    def sessions_of(self, deal: str, rules: str) -> list[GameSummary]:
        found = self._deals.get(deal, {}).get(rules)
        return list(found.sessions.values()) if found else []

    def balance(self, deal: str, rules: str) -> Balance:
        """The Vegas balance, for when this deal is on the table."""
        own = self.outcome(deal, rules)
        others = sum([it.stake or 0 for it in self.outcomes.get(rules, ()) if it is not own])
        if not own:
            return Balance(others, None, "", self.latest)
        is_lost = own.result == "lost" and self.next_ending(own.moment) < NEVER
        is_won = own.result == "won" or own.is_coached
        return Balance(others, own.stake, "won" if is_won else "lost" * is_lost, self.latest)

    def next_ending(self, after: Moment) -> Time:
        """When a deal first ended after this moment, if any did."""
        at = bisect_left(self._endings, ((*after, 0),))
        return self._endings[at][0][0] if at < len(self._endings) else NEVER

    def _change(self, name: str, rules: str) -> _Deal:
        by_rules = self._deals.setdefault(name, {})
        deal = by_rules[rules] = by_rules.get(rules) or _Deal(name, rules)
        self._changed[deal] = None
        return deal

    def _add_game(self, game: GameSummary) -> None:
        deal = self._deals.get(game.deal, {}).get(game.rules)
        known = deal and deal.sessions.get(game.session_id)
        if known and known.revision >= game.revision:
            return
        self._change(game.deal, game.rules).sessions[game.session_id] = game
        self.latest = max(self.latest, game.revision, game.last_act or UNDATED)
        if game.coached is not None:
            self._add_look(game.deal, game.coached)
        if game.daily:
            self.daily_deals.setdefault(game.daily, set()).add(game.deal)

    def _add_look(self, deal: str, at: Time) -> None:
        self.first_looks[deal] = min(at, self.first_looks.get(deal, at))
        self.latest = max(self.latest, at)
        self._changed |= dict.fromkeys(self._deals.get(deal, {}).values())

    def _add_results(self, results: Results) -> None:
        # A longer list is most likely a later state of the same, so its stakes stand.
        rank = len(results.deals), results.key
        for index, (name, flags, fewest, stake) in enumerate(results.deals):
            new = Undated((UNDATED, results.deals[0][0], index), flags, fewest, stake)
            deal = self._change(name, results.rules)
            old, old_rank = deal.undated or (new, rank)
            stakes = [(old.stake, old_rank), (stake, rank)]
            stake, staked = max(stakes, key=lambda it: (it[0] == VEGAS_WINNINGS, it[0] != 0, it[1]))
            fewest = min(filter(None, (fewest, old.fewest)), default=0)
            merged = Undated(min(new.moment, old.moment), flags | old.flags, fewest, stake)
            deal.undated = merged, staked
            if flags & COACHED:
                self._add_look(name, UNDATED)

    def _count(self, deal: _Deal) -> None:
        before, sessions = deal.outcome, list(deal.sessions.values())
        for ordered, item in self._places_of(deal):
            del ordered[bisect_left(ordered, item)]
        deal.rows = [(game.last_change or UNDATED, game) for game in listed(sessions)]
        deal.outcome = outcome_of(
            deal.name,
            deal.rules,
            sessions,
            deal.undated[0] if deal.undated else None,
            self.first_looks.get(deal.name),
            self.resets.get(deal.rules, UNDATED),
            self.next_ending,
        )
        old, new = (set(it.endings if it else ()) for it in (before, deal.outcome))
        for moment in old ^ new:
            self._reconsider_the_loss_before(moment)
        for ordered, item in self._places_of(deal):
            # Entries mostly come in order.
            insort(ordered, item, len(ordered) if ordered and ordered[-1] < item else 0)

    def _places_of(self, deal: _Deal) -> list[tuple[list[Any], Any]]:
        """What the deal adds to each of the sorted lists."""
        places: list[tuple[list[Any], Any]] = [(self.rows, row) for row in deal.rows]
        if outcome := deal.outcome:
            places.append((self.outcomes.setdefault(deal.rules, []), outcome))
            places += [(self._endings, (it, deal.name, deal.rules)) for it in outcome.endings]
            places += [(self.under_way, outcome)] * (outcome.result == "under way")
        return places

    def _reconsider_the_loss_before(self, moment: Moment) -> None:
        """Whether the player went on with a lost deal in time depends on the very next ending."""
        at = bisect_left(self._endings, (moment,))
        for _, name, rules in self._endings[max(0, at - 1) : at]:
            outcome = self._deals[name][rules].outcome
            if outcome and outcome.games and (outcome.games[-1].last_act or UNDATED) >= moment[0]:
                self._change(name, rules)
