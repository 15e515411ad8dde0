"""Each habit's name. The review, practice and Statistics share them."""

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
