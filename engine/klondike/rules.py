"""The parameters of a game."""

from dataclasses import dataclass

from .errors import NotationError
from .text import MAX_MOVES, quoted, whole_number
from .wording import reading


@dataclass(frozen=True, slots=True)
class Rules:
    """The cards that a draw turns, the passes through the stock (None: unlimited), and the score.

    The score is None, "standard" or "vegas". Vegas sets the passes.
    """

    draw: int = 1
    passes: int | None = None
    score: str | None = None

    def __post_init__(self) -> None:
        if type(self.draw) is not int or self.draw not in (1, 3):
            raise ValueError(reading.BAD_DRAW(text=repr(self.draw)))
        if self.passes is not None and (
            type(self.passes) is not int or not 1 <= self.passes <= MAX_MOVES
        ):
            raise ValueError(reading.BAD_PASSES(text=repr(self.passes), limit=MAX_MOVES))
        if self.score not in (None, "standard", "vegas"):
            raise ValueError(reading.BAD_SCORE(text=quoted(str(self.score))))
        if self.score == "vegas":
            if self.passes not in (None, self.draw):
                raise ValueError(reading.VEGAS_PASSES())
            object.__setattr__(self, "passes", self.draw)

    def __str__(self) -> str:
        draw = "Draw one" if self.draw == 1 else "Draw three"
        count = {None: "unlimited", 1: "one", 3: "three"}.get(self.passes, str(self.passes))
        score = f", {self.score.title()} score" if self.score else ""
        return f"{draw}, {count} {'pass' if self.passes == 1 else 'passes'}{score}"


def like_rules(rules: Rules) -> tuple[int, int | None]:
    """The draw, and the nearest of one, three and unlimited passes."""
    return rules.draw, {1: 1, 2: 3, 3: 3, 4: 3}.get(rules.passes or 0)


def wins_are_rare(rules: Rules) -> bool:
    """Where the hints win under a fifth of their games, the chance is too small to judge by."""
    return like_rules(rules) in ((1, 1), (3, 1), (3, 3))


def parse_rules(fields: dict[str, str]) -> Rules:
    """Read the rules among the fields of a link or record. Those left out are the defaults."""
    if (draw := whole_number(fields.get("draw", "1"))) is None:
        raise NotationError(reading.BAD_DRAW(text=quoted(fields["draw"])))
    passes = fields.get("passes", "unlimited")
    if passes != "unlimited" and whole_number(passes) is None:
        raise NotationError(reading.BAD_PASSES(text=quoted(passes), limit=MAX_MOVES))
    score = None if fields.get("score") == "none" else fields.get("score")
    if score == "vegas" and fields.get("passes") == "unlimited":
        raise NotationError(reading.VEGAS_PASSES())
    try:
        return Rules(draw, whole_number(passes), score)
    except ValueError as error:
        raise NotationError(*error.args) from None
