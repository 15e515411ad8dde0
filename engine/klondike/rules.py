"""The parameters of a game."""

from dataclasses import dataclass

from .errors import NotationError
from .text import MAX_MOVES, quoted, whole_number

_VEGAS_PASSES = "Passes must be one in draw one and three in draw three under the Vegas score."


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
            raise ValueError(f"The draw must be 1 or 3, not {self.draw!r}.")
        if self.passes is not None and (
            type(self.passes) is not int or not 1 <= self.passes <= MAX_MOVES
        ):
            raise ValueError(
                f"Passes must be unlimited or a number from 1 to {MAX_MOVES:,}, "
                f"not {self.passes!r}."
            )
        if self.score not in (None, "standard", "vegas"):
            raise ValueError(f"The score must be standard or vegas, not {quoted(str(self.score))}.")
        if self.score == "vegas":
            if self.passes not in (None, self.draw):
                raise ValueError(_VEGAS_PASSES)
            object.__setattr__(self, "passes", self.draw)

    def __str__(self) -> str:
        draw = "Draw one" if self.draw == 1 else "Draw three"
        count = {None: "unlimited", 1: "one", 3: "three"}.get(self.passes, str(self.passes))
        score = f", {self.score.title()} score" if self.score else ""
        return f"{draw}, {count} {'pass' if self.passes == 1 else 'passes'}{score}"


def parse_rules(fields: dict[str, str]) -> Rules:
    """Read the rules among the fields of a link or record. Those left out are the defaults."""
    draw = _number("The draw", fields.get("draw", "1"))
    passes = fields.get("passes", "unlimited")
    score = None if fields.get("score") == "none" else fields.get("score")
    if score == "vegas" and fields.get("passes") == "unlimited":
        raise NotationError(_VEGAS_PASSES)
    try:
        return Rules(draw, None if passes == "unlimited" else _number("Passes", passes), score)
    except ValueError as error:
        raise NotationError(str(error)) from None


def _number(name: str, text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise NotationError(f"{name} must be a whole number, not {quoted(text)}.")
    return number
