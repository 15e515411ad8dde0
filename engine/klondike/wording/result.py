"""What is said of a win."""

from .sentence import Text

RECORDS = {
    "moves": Text("A personal best: your fewest moves."),
    "score": Text("A personal best: your highest score."),
    "streak": Text("A personal best: your longest streak."),
}
TARGET_BEATEN = Text(
    "You beat your friend’s {target} by {count} move.",
    "You beat your friend’s {target} by {count} moves.",
)
TARGET_MATCHED = Text("You matched your friend’s {target}.")
TARGET_MISSED = Text(
    "You took {count} move more than your friend’s {target}.",
    "You took {count} moves more than your friend’s {target}.",
)
