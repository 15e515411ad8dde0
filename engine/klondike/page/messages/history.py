"""Past games, their figures, and exports."""

from typing import Literal, TypedDict

from ...history.daily import Day
from ...history.entries import Level
from .play import (
    Opaque,
    RulesView,
    Sentence,
    StoredEntry,
)


class News(TypedDict):
    """What the history means for the game named by `on`."""

    on: str
    latest: int
    balance: tuple[int, int | None, str, int] | None
    leftAt: list[int]
    keys: list[str]
    """Of the games that were left at those times, and then of the one that is waiting."""
    daily: str | None


class GameRow(TypedDict):
    """`key` finds the game's entry; the game on the table has none."""

    key: str | None
    deal: int | None
    daily: str | None
    rules: RulesView
    played: int | None
    result: Literal["won", "stuck", "left", "underWay", "playing"]
    help: Sentence | None
    verdict: list[Sentence]
    moves: int


class Games(TypedDict):
    rows: list[GameRow]
    hasMore: bool


class LevelFigures(TypedDict):
    level: Level
    won: int
    played: int


class HabitRow(TypedDict):
    habit: str | None
    """To practise, if it has puzzles."""
    name: Sentence
    said: list[Sentence]
    hasFallen: bool


class Progress(TypedDict):
    said: Sentence
    habits: list[HabitRow]


class RuleSetFigures(TypedDict):
    id: str
    rules: RulesView
    played: int
    won: int
    coached: int
    underWay: int
    percentWon: int | None
    streak: int
    bestStreak: int
    fewestMoves: int | None
    balance: int | None
    averageMoves: int | None
    bestScore: int | None
    unaided: int
    levels: list[LevelFigures]
    trend: list[int]
    """Percentages won, oldest first, each of up to `trendWindow` deals."""
    trendWindow: int
    progress: Progress


class LastGame(TypedDict):
    """The game itself, or its key in the history, or neither if nothing has been played."""

    game: Opaque
    key: str | None


class Calendar(TypedDict):
    days: dict[str, Day]
    streak: int
    bestStreak: int
    wholeMonths: list[str]
    """Those with every day won, as YYYY-MM."""


class Today(TypedDict):
    day: Day | Literal["new"]
    isAwaited: bool
    """Whether the player played yesterday's deal, and has not begun today's."""


class DailyWin(TypedDict):
    date: str
    day: Day
    streak: int


class Win(TypedDict):
    """`streak` is null if this win adds nothing to it. `link` is the fragment to share."""

    said: list[Sentence]
    streak: int | None
    help: list[Sentence]
    challenge: Sentence
    link: str
    daily: DailyWin | None


class Migrated(TypedDict):
    entries: list[StoredEntry]
    game: Opaque
    damaged: list[Literal["game", "statistics", "strayed"]]
    newer: bool


class Unpacked(TypedDict):
    entries: list[StoredEntry]
    game: Opaque
    isWhole: bool


class Arrived(TypedDict):
    listed: list[int]
    added: int
    goneOn: int
    """How many of the games that were there before have more moves now."""
    latest: int
    game: Opaque
    """The export's, if it should take the table."""
