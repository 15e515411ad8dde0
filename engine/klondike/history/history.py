"""A history, as the entries that are still in force."""

from collections.abc import Iterable

from .entries import DailyWin, Entry, GameSummary, Peek, Reset, Results, Reviewed, Solved, Time


class History:
    """Neither the order of its entries nor their repetition makes any difference."""

    def __init__(self, entries: Iterable[Entry], on_table: GameSummary | None = None) -> None:
        self.on_table = on_table
        self.daily_wins: set[str] = set()
        self.resets: dict[str, Time] = {}
        self.peeks: list[Peek] = []
        self.reviews: set[Reviewed] = set()
        self.solved: set[Solved] = set()
        sessions: dict[str, GameSummary] = {}
        results: dict[str, Results] = {}
        for entry in entries:
            if isinstance(entry, GameSummary):
                known = sessions.setdefault(entry.session_id, entry)
                if entry.revision > known.revision:
                    sessions[entry.session_id] = entry
            elif isinstance(entry, Results):
                results[entry.key] = entry
            elif isinstance(entry, DailyWin):
                self.daily_wins.add(entry.date)
            elif isinstance(entry, Peek):
                self.peeks.append(entry)
            elif isinstance(entry, Reviewed):
                self.reviews.add(entry)
            elif isinstance(entry, Solved):
                self.solved.add(entry)
            elif isinstance(entry, Reset):
                self.resets[entry.rules] = max(entry.at, self.resets.get(entry.rules, entry.at))
        if on_table:
            sessions[on_table.session_id] = on_table
        self.sessions = list(sessions.values())
        """The last revision of each."""
        self.results = [
            results[key] for key in sorted(results, key=lambda k: (len(results[k].deals), k))
        ]
        """Shortest first: a longer list is most likely a later state of the same."""
        self._continued = {summary.continues for summary in self.sessions if summary.continues}

    def stands(self, summary: GameSummary) -> bool:
        """Whether no later session has taken this game up where it stopped."""
        return not self._continued or summary.stage not in self._continued

    def games(self) -> list[GameSummary]:
        """The games to list, newest first."""
        listed = [f for f in self.sessions if f.played is not None and self.stands(f)]
        listed.sort(key=lambda f: (f.played, f is self.on_table, f.session_id), reverse=True)
        return listed
