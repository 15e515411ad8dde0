"""Every request, reply and event that crosses the bridge.

`python build.py types` writes web/bridge/messages.d.ts from these, and from the signatures of the
operations in protocol.py.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..history.daily import Day
from ..history.entries import Level

Opaque: TypeAlias = object
"""A JSON value that the page stores and hands back, and never looks into."""


class CardBlank(TypedDict):
    card: str


class Sentence(TypedDict):
    """`text` is the English, with {blanks}; with a `plural`, the blank `count` chooses."""

    text: str
    plural: NotRequired[str]
    blanks: dict[str, "int | str | CardBlank | list[Sentence]"]


# The table


class RulesView(TypedDict):
    draw: int
    passes: int | None
    score: str | None


class MoveView(TypedDict):
    """A legal move: so many cards from one pile to another. A draw has no `card`."""

    source: str
    target: str
    count: int
    card: NotRequired[str]


class Counts(TypedDict):
    foundation: int
    stock: int
    hidden: int
    moves: int


class View(TypedDict):
    """Piles run from bottom to top. A card is a key, and its face if it is face up."""

    id: str
    status: Literal["playing", "won", "stuck"]
    piles: dict[str, list[tuple[int] | tuple[int, str]]]
    moves: list[MoveView]
    stats: Counts
    rules: RulesView
    deal: int | None
    level: Level | None
    daily: str | None
    beat: int | None
    isReplay: bool
    score: int | None
    balance: int | None
    passNumber: int
    isUnderWay: bool
    canRedo: bool
    canFinish: bool
    hasLesson: bool


class Filed(TypedDict):
    """An entry for the history: the page keeps `value` by `key`, and adds `line` to the summary."""

    key: str
    value: Opaque
    line: str


Event: TypeAlias = Literal["resumed", "dealt", "opened", "left", "moved", "undone", "won", "stuck"]


class Turn(TypedDict):
    """The game after a command."""

    save: Opaque
    view: View
    said: list[Sentence]
    events: list[Event]
    filed: list[Filed]


class Saved(TypedDict):
    save: Opaque


class FirstDeal(TypedDict):
    """How a deal's opening view differs from the face-down table: see openings.py."""

    id: str
    deal: int
    faces: str
    moves: list[tuple[str, str, str]]
    """The source, the target, and the card that it will show, if any."""


# Commands


class Command(TypedDict):
    """`save` is the game on the table, or null; `now` is in milliseconds since 1970."""

    save: Opaque
    now: int
    today: str


class Attempt(Command):
    """What the player tried, legal or not, `on` the view with that id. `target` may be "best"."""

    on: str
    source: str
    target: str
    card: NotRequired[str]
    covered: NotRequired[bool]
    """The card that was touched is face down, or lies under another in the waste."""
    safeHome: bool


class Play(Command):
    move: str
    join: bool
    safeHome: NotRequired[bool]


class Rewind(Command):
    to: int


class Options(Command):
    source: NotRequired[str]


class Said(TypedDict):
    said: Sentence


class Line(TypedDict):
    line: list[str]


class Helped(Command):
    by: Literal["hint", "coach"]


# Games that come to the table, and leave it


class Choices(TypedDict):
    """The rules, as the player's settings name them."""

    draw: str
    passes: str
    score: str


class Opening(Command):
    """The history's `summary` comes along if and only if the player carries the Vegas balance."""

    summary: NotRequired[list[str]]


class Found(TypedDict):
    number: NotRequired[str]
    level: NotRequired[Level]
    daily: NotRequired[str]


class New(Opening, Found):
    rules: Choices


class Find(TypedDict):
    """A winnable deal: that of a date, or a new one of some level."""

    rules: Choices
    level: NotRequired[Level]
    daily: NotRequired[str]


class Open(Opening):
    game: Opaque


class Branch(Open):
    """From when `at` moves had been made. In a lesson, the next move is the mistake to better."""

    at: int
    isLesson: bool


class Adopt(Open):
    """`known` is the summary, with all that the export brought."""

    known: list[str]


class Read(Command):
    """Either a link's `fragment`, or the `bytes` of a file or a paste, one to a character."""

    rules: Choices
    fragment: NotRequired[str]
    bytes: NotRequired[str]


class Shared(TypedDict):
    deal: str
    position: str
    files: dict[str, str]


# Advice


class Advice(TypedDict):
    """In a game that `isLost`, a move is shown only if it may still earn money."""

    move: MoveView | None
    line: list[str]
    isLost: bool
    warning: Sentence | None
    reason: Sentence
    spoken: Sentence
    nudge: Sentence
    spokenNudge: Sentence


class Question(Command):
    effort: int


class Pointer(TypedDict):
    move: MoveView
    said: Sentence


class Judgement(TypedDict):
    """`canGoOn` says that a greater effort is on offer."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    said: Sentence
    canGoOn: bool
    line: list[str]
    win: Pointer | None


# Reviews


class Studied(TypedDict):
    """`game` is the save on the table, or an entry of the history."""

    game: Opaque


class Onward(Studied):
    known: int
    """How many chances the page has."""


class Mark(TypedDict):
    """`at` is the position that shows it: before a bad move, or after a card has turned up."""

    at: int
    kind: Literal["mistake", "lucky", "unlucky", "losing"]
    said: list[Sentence]


class Stretch(TypedDict):
    """Some more of a review. The last stretch has the `verdict`, and where to `look` first."""

    moves: int
    chances: list[float]
    marks: list[Mark]
    verdict: Sentence | None
    look: int | None
    filed: list[Filed]


class Place(Studied):
    at: int


class Scene(TypedDict):
    """A past position, what led to it, and the move that was made in it."""

    view: View
    said: list[Sentence]
    next: MoveView | None


class Inquiry(Studied):
    effort: int
    now: int


class Finding(TypedDict):
    """What the hidden cards tell. The page files its entry when it shows it."""

    said: Sentence
    canGoOn: bool
    mark: Mark | None
    filed: list[Filed]


class Lesson(TypedDict):
    """How a second try is going. `backTo` is where it went wrong, and `advice` the move to make."""

    said: list[Sentence]
    isOver: bool
    backTo: int | None
    advice: Pointer | None


# The history


class Lookup(Command):
    summary: list[str]


class Listing(Lookup):
    skip: int


class GameRow(TypedDict):
    """`key` finds the game's entry; the game on the table has none."""

    key: str | None
    deal: int | None
    daily: str | None
    rules: RulesView
    played: int | None
    result: Literal["won", "stuck", "left", "playing"]
    borrowed: bool
    moves: int


class Games(TypedDict):
    rows: list[GameRow]
    hasMore: bool


class LevelFigures(TypedDict):
    level: Level
    won: int
    played: int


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
    reviewed: int
    mistakesAGame: float | None


class Statistics(TypedDict):
    ruleSets: list[RuleSetFigures]


class OfRules(Lookup):
    rules: str


class Reckoning(TypedDict):
    """It is whole once `settle` has had each `unsolved` entry."""

    won: int
    winnable: int
    undecided: int
    unsolved: list[str]


class Dates(Lookup):
    rules: Choices


class Calendar(TypedDict):
    """`unfinished` has, by date, the key of a game under these rules to go on with."""

    days: dict[str, Day]
    streak: int
    unfinished: dict[str, str]


class Win(TypedDict):
    """`streak` is null if this win adds nothing to it. `challenge` is the fragment of a link."""

    said: list[Sentence]
    streak: int | None
    hints: int
    undos: int
    challenge: str


class Par(TypedDict):
    moves: int | None


class ResetBalance(Command):
    rules: str


class Entries(TypedDict):
    entries: list[Opaque]
    skipDamaged: bool


class Filing(TypedDict):
    filed: list[Filed]


class Format1(TypedDict):
    """What format 1 stored under these names, or null."""

    game: Opaque
    statistics: Opaque


class Migrated(Filing):
    game: Opaque
    damaged: list[Literal["game", "statistics"]]
    newer: bool


class Unpack(TypedDict):
    """An export, less its `history`."""

    backup: Opaque


class Unpacked(Filing):
    game: Opaque


# The envelope


class Slice(TypedDict):
    """Asks a job to go on or to stop. Any request that may become a job brings the job's number."""

    op: Literal["go_on", "drop"]
    job: int


class Answered(TypedDict):
    reply: object


class Refused(TypedDict):
    """Nothing has changed. The cause may be data that is `newer`, or a `summary` to rebuild."""

    refused: Sentence
    cause: Literal["newer", "summary"] | None


class Working(TypedDict):
    """The share of its budget that a job has spent; null if this worker does not know the job."""

    progress: float | None


Response: TypeAlias = Answered | Refused | Working
