"""Sentences, the table, and the commands that play on it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...history.entries import Level
from ...history.save import WayBack

Opaque: TypeAlias = object
"""A JSON value that the page stores and hands back, and never looks into."""


class CardBlank(TypedDict):
    card: str


class Sentence(TypedDict):
    """`text` is the English, with {blanks}; with a `plural`, the blank `count` chooses."""

    text: str
    plural: NotRequired[str]
    blanks: dict[str, "float | str | CardBlank | list[Sentence]"]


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


CardView: TypeAlias = tuple[int] | tuple[int, str] | tuple[int, str, bool]


class View(TypedDict):
    """Piles run from bottom to top. A card is a key, and its face if it is face up.

    A review can show a face-down card's face as well, and then adds `true`.
    """

    id: str
    status: Literal["playing", "won", "stuck"]
    piles: dict[str, list[CardView]]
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
    canUndo: bool
    canRedo: bool
    canFinish: bool
    isRetry: bool
    hasGoneRound: bool
    """Whether the last moves were a whole round of a known stock."""


class StoredEntry(TypedDict):
    """An entry for the history: the page keeps `value` by `key`, and adds `line` to the index."""

    key: str
    value: Opaque
    line: str
    replaces: NotRequired[str]
    """The key of an earlier revision, which need no longer be kept."""


Event: TypeAlias = Literal[
    "started",
    "linked",
    "followed",
    "dealt",
    "opened",
    "moved",
    "undone",
    "won",
    "stuck",
    "finished",
    "left_dead_end",
]
Sound: TypeAlias = Literal["draw", "move", "home", "win"]
Help: TypeAlias = Literal["hint", "coach"]
"""An answer names the help that it is. The page passes that to `note_help` once it shows it."""


class Turn(TypedDict):
    """The game after a command. With no events, the cards are as they were."""

    save: Opaque
    view: View
    said: list[Sentence]
    events: list[Event]
    entries: list[StoredEntry]
    sound: Sound | None
    offer: WayBack | None
    isBehind: bool
    """Whether the page should ask `look_up`, and pass the reply to `catch_up`."""


class FirstDeal(TypedDict):
    """How a deal's opening view differs from the face-down table: see first_deals.py."""

    id: str
    deal: int
    faces: str
    moves: list[tuple[str, str, str]]
    """The source, the target, and the card that it will show, if any."""


class Gesture(TypedDict):
    """What the player tried, legal or not. `target` may be "best"."""

    source: str
    target: str
    card: NotRequired[str]
    covered: NotRequired[bool]
    """The card that was touched is face down, or lies under another in the waste."""
