"""Past games, their figures, and exports."""

from typing import Literal, NotRequired, TypedDict

from ...history.daily import Day
from ...history.entries import Level
from .games import RuleSettings
from .play import (
    Command,
    Opaque,
    RulesView,
    Sentence,
    StoredEntry,
)


class Load(TypedDict):
    """The lines of the index's page `upTo`, which follows page `after`.

    The `epoch` changes when the history is cleared.
    """

    epoch: str
    after: int
    upTo: int
    lines: str
    isLast: bool


class Loaded(TypedDict):
    upTo: int


class News(TypedDict):
    """What the history means for the game named by `on`."""

    on: str
    latest: int
    balance: tuple[int, int | None, str, int] | None
    leftAt: list[int]
    keys: list[str]
    """Of the games that were left at those times, and then of the one that is waiting."""
    daily: str | None


class CatchUp(Command, News):
    games: list[Opaque]
    """The entries with those keys."""


class Listing(Command):
    skip: int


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


class Statistics(TypedDict):
    ruleSets: list[RuleSetFigures]


class LastGame(TypedDict):
    """The game itself, or its key in the history, or neither if nothing has been played."""

    game: Opaque
    key: str | None


class Unstudied(TypedDict):
    keys: list[str]
    """Of the recent games that `study` has not had yet, newest first."""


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


class DailyDate(Command):
    rules: RuleSettings
    date: str
    wantsWin: NotRequired[bool]
    """Asks for a game that won that day, under any rules."""


class DailyGame(TypedDict):
    """The key of the game to go on with, if that day's deal was begun and is not on the table."""

    key: str | None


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


class ShortestWin(TypedDict):
    moves: int | None


class ResetBalance(Command):
    rules: str


class Entries(TypedDict):
    entries: list[Opaque]
    skipDamaged: bool


class NewEntries(TypedDict):
    entries: list[StoredEntry]


class Earlier(TypedDict):
    """What format 1 stored under these names, or null."""

    game: Opaque
    statistics: Opaque
    strayed: NotRequired[Opaque]
    """The save of a tab of format 2 that was left open through the update."""


class Migrated(NewEntries):
    game: Opaque
    damaged: list[Literal["game", "statistics", "strayed"]]
    newer: bool


class Unpack(TypedDict):
    """An export, with an empty list in the place of its `history`, if that is a list."""

    export: Opaque


class Unpacked(NewEntries):
    game: Opaque
    isWhole: bool


class Arrival(Command):
    """The export's game, if it has one, and what `arrival` listed before the import."""

    game: Opaque
    before: list[int]


class Arrived(TypedDict):
    listed: list[int]
    added: int
    goneOn: int
    """How many of the games that were there before have more moves now."""
    latest: int
    game: Opaque
    """The export's, if it should take the table."""


class Adopt(Command):
    latest: int
    game: Opaque
