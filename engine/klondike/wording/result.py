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

HINTS = Text("{count} hint", "{count} hints")
UNDOS = Text("{count} undo", "{count} undos")
UNAIDED = Text("No hints, no undos")
WON_WITH_COACH = Text(
    "Won with the coach, who saw the hidden cards. It counts for no streak, record or daily win."
)
WON_BORROWED = Text("This game began with someone else’s moves, so the win does not count.")
CHALLENGE = Text(
    "I won this deal of Klondike in {count} move. Can you beat {count}?",
    "I won this deal of Klondike in {count} moves. Can you beat {count}?",
)
SHARE_DEAL = Text("This deal of Klondike can be won. Can you win it?")

# In a row of Your games
WITH_COACH = Text("With the coach")
BORROWED = Text("Began with someone else’s moves")
