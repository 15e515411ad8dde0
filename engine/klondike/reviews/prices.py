"""By draw and passes, what a slip of each habit costs. tools/price_habits.py writes the rows."""

from ..habits import Habit

SLIPS = [habit for habit in Habit if habit is not Habit.GAVE_UP]
_THOUSANDTHS = {
    (1, None): (26, 63, 30, 20, 23, 29, 29, 29),
    (1, 3): (25, 60, 12, 59, 57, 59, 73, 49),
    (1, 1): (8, 8, 6, 8, 8, 8, 8, 8),
    (3, None): (38, 50, 16, 13, 17, 27, 28, 28),
    (3, 3): (2, 2, 2, 2, 2, 2, 4, 2),
    (3, 1): (2, 2, 2, 2, 2, 2, 2, 2),
}
PRICES: dict[tuple[int, int | None], dict[Habit, float]] = {
    rules: {habit: price / 1000 for habit, price in zip(SLIPS, row, strict=True)}
    for rules, row in _THOUSANDTHS.items()
}
