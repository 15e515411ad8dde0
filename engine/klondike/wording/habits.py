"""Each habit's name, and the rule that cures it. The review, practice and the help share them."""

from ..habits import Habit
from .sentence import Text

NAMES = {
    Habit.GAVE_UP: Text("Giving up too soon"),
    Habit.EARLY_WASTE: Text("Playing waste cards too early"),
    Habit.SHORT_COLUMN: Text("Choosing the column with fewer hidden cards"),
    Habit.NEEDLESS_MOVE: Text("Moving a column for nothing"),
    Habit.WRONG_KING: Text("Filling an empty column too early"),
    Habit.EARLY_HOME: Text("Sending cards home too early"),
    Habit.STOCK_ORDER: Text("Losing track of the stock’s order"),
    Habit.PASSED_CARD: Text("Drawing past a useful card"),
    Habit.OTHER: Text("Missing a better move"),
}

RULES = {
    Habit.GAVE_UP: Text(
        "Before you give up, try splitting a run or taking a card back from a foundation."
    ),
    Habit.EARLY_WASTE: Text("Keep a waste card until it helps."),
    Habit.SHORT_COLUMN: Text("Turn up cards in the deepest column first."),
    Habit.NEEDLESS_MOVE: Text("Move a column only when that frees a card, or a King is waiting."),
    Habit.WRONG_KING: Text("Keep an empty column for the King that helps most."),
    Habit.EARLY_HOME: Text("Send a card home only when you no longer need it where it is."),
    Habit.STOCK_ORDER: Text("Each card that you take changes which ones come round after it."),
    Habit.PASSED_CARD: Text("With few passes, use a waste card while you can."),
    Habit.OTHER: Text("Before each move, ask which card it helps to turn up."),
}
