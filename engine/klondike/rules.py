"""The parameters of a game."""

from dataclasses import dataclass

from .errors import NotationError
from .text import MAX_MOVES, quoted, whole_number


@dataclass(frozen=True, slots=True)
class Rules:
    """How many cards a draw turns, and how many passes through the stock (None: unlimited)."""

    draw: int = 1
    passes: int | None = None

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

    def __str__(self) -> str:
        draw = "Draw one" if self.draw == 1 else "Draw three"
        count = {None: "unlimited", 1: "one", 3: "three"}.get(self.passes, str(self.passes))
        return f"{draw}, {count} {'pass' if self.passes == 1 else 'passes'}"


def parse_rules(fields: dict[str, str]) -> Rules:
    """Read the rules among the fields of a link or record. Those left out are the defaults."""
    draw = _number("The draw", fields.get("draw", "1"))
    passes = fields.get("passes", "unlimited")
    try:
        return Rules(draw, None if passes == "unlimited" else _number("Passes", passes))
    except ValueError as error:
        raise NotationError(str(error)) from None


def _number(name: str, text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise NotationError(f"{name} must be a whole number, not {quoted(text)}.")
    return number
