"""What a history is made of. An entry never changes, so a merge is only a union."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from ..deals import Deck
from ..rules import Rules, parse_rules

Time: TypeAlias = int
"""Milliseconds since 1970; but always later than every time that the device already holds."""
Origin: TypeAlias = Literal["random", "daily", "link", "file", "unknown"]
Level: TypeAlias = Literal["winnable", "easy", "medium", "hard"]

UNDATED: Time = 0
"""The time of all that format 1 stored."""

_ID_PRIME = 10**12 - 11


class GameSummary(NamedTuple):
    """A game as it stood at one moment: all but its cards and moves.

    The index lists the fields by position, so a new one goes last.
    """

    session_id: str
    """Names the changes that one tab made to a game. Any other tab starts a session of its own."""
    deal: str
    number: int | None
    rules: str
    origin: Origin
    level: Level | None = None
    daily: str | None = None
    borrowed: bool = False
    """Whether it began with someone else's moves."""
    revision: int = 0
    """Rises with each change in this session."""
    continues: str | None = None
    """The `stage` at which this session took the game up."""
    status: Literal["playing", "won", "stuck"] = "playing"
    moves: int = 0
    counts_from: Time | None = None
    """The player's own first move, from which the game counts."""
    last_change: Time | None = None
    """The last change to its moves, without which it is not listed."""
    last_act: Time | None = None
    """The player's latest act in it."""
    left: bool = False
    """Whether that act was to leave it."""
    wins: Sequence[tuple[Time, int]] = ()
    """The first win and each shorter one, with their moves."""
    hints: int = 0
    undos: int = 0
    coached: Time | None = None
    """When the coach first showed hidden cards."""
    stake: tuple[Time, int] | None = None
    """What it last put towards a carried Vegas balance, and when."""
    score: int | None = None
    """As it stands; once the game has been won, that of its best win."""
    won_on: str | None = None
    """The player's own date at its first win."""
    unaided: bool = False
    """Whether that win came before any hint or Undo."""
    beat: int | None = None
    """The moves that a friend's challenge asks it to beat."""
    is_replay: bool = False
    """Whether it arrived already won."""
    last_move: Time | None = None
    """The player's last move. An Undo does not count as one."""
    local_time: Time | None = None
    """The device's own clock at `last_change`, if that is not the same. It is only ever shown."""

    @property
    def key(self) -> str:
        return f"{self.session_id}.{self.revision:x}"

    @property
    def since(self) -> Time | None:
        """When the session started. None if an earlier release stored it, under its own rules."""
        start, plus, _ = self.session_id.partition("+")
        return int(start, 16) if plus else None

    @property
    def has_ended(self) -> bool:
        return self.left or self.status == "stuck"

    @property
    def stage(self) -> str:
        """Names the moves as they stand, by the session that made them and the time."""
        if self.continues and self.continues.endswith(f"@{self.last_change}"):
            return self.continues
        return f"{self.session_id}@{self.last_change}"

    @property
    def studied_stage(self) -> str:
        """Findings without this mark were not judged by the method, and are never read."""
        return f"{self.stage}/method"


PLAYED, COACHED, WON, WON_WITH_COACH = 1, 2, 4, 8


class Results(NamedTuple):
    """What format 1 knew of one set of rules: no decks and no times."""

    rules: str
    deals: Sequence[tuple[str, int, int, int]]
    """In the order of play: the deal, its flags, its fewest moves and its stake."""

    @property
    def key(self) -> str:
        rows = " ".join(str(part) for row in self.deals for part in row)
        return f"results.{fingerprint(f'{self.rules} {rows}'.encode())}"


class DailyWin(NamedTuple):
    """A date that format 1 knew as won."""

    date: str

    @property
    def key(self) -> str:
        return f"daily.{self.date}"


class Reset(NamedTuple):
    """The player set a Vegas balance back to nothing."""

    rules: str
    at: Time

    @property
    def key(self) -> str:
        return f"reset.{self.rules}.{self.at:x}"


class Peek(NamedTuple):
    """A review showed the player what this deal's hidden cards mean."""

    deal: str
    at: Time

    @property
    def key(self) -> str:
        return f"peek.{self.deal}.{self.at:x}"


class Findings(NamedTuple):
    """What a review found in a game's moves, as they stood at one `studied_stage`."""

    deal: str
    stage: str
    lessons: Sequence[tuple[str, int, int, int]]
    """The lesson first: a habit, its times, their cost in thousandths, and where it showed best."""
    is_whole: bool
    """Only earlier releases stored findings that were not."""
    has_chance: bool = False
    """Whether the game was worth playing on."""

    @property
    def key(self) -> str:
        return f"findings.{self.deal}.{self.stage}.{self.is_whole}"


class GoodPlay(NamedTuple):
    """Whether the hints win a deal that the player has played."""

    deal: str
    rules: str
    is_won: bool

    @property
    def key(self) -> str:
        return f"good.{self.deal}.{self.rules}.{self.is_won}"


class Practised(NamedTuple):
    """How an attempt at a puzzle went. It is stored at the first failure, help or solution."""

    deal: str
    link: str
    """The game up to that position, as the fragment of a link."""
    habit: str
    asked: str | None
    """In Which move?, the move that is asked about, good or bad; none in Find the way."""
    from_own_game: bool
    date: str
    at: Time
    is_solved: bool
    """At the first try, and with no help."""

    @property
    def key(self) -> str:
        return f"practised.{self.deal}.{self.at:x}"


Entry: TypeAlias = GameSummary | Results | DailyWin | Reset | Peek | Findings | GoodPlay | Practised


def fingerprint(data: bytes) -> str:
    return f"{int.from_bytes(data) % _ID_PRIME:x}"


def deal_id(deck: Deck) -> str:
    """Tells deals apart in the history, so it must never change."""
    return fingerprint(bytes(deck.cards))


def rules_id(rules: Rules) -> str:
    return f"{rules.draw}/{rules.passes or 'unlimited'}/{rules.score or 'none'}"


def rules_named(name: str) -> Rules:
    return parse_rules(dict(zip(("draw", "passes", "score"), name.split("/"), strict=False)))
