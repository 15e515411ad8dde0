"""By draw and passes, what a slip of each habit costs. tools/price_habits.py writes the rows."""

from ..habits import Habit

SLIPS = [habit for habit in Habit if habit is not Habit.GAVE_UP]
_THOUSANDTHS = {
    (1, None): (22, 35, 16, 19, 17, 21, 21, 21),
    (1, 3): (25, 60, 12, 59, 57, 59, 73, 49),
    (1, 1): (8, 8, 6, 8, 8, 8, 8, 8),
    (3, None): (23, 44, 24, 9, 2, 70, 25, 25),
    (3, 3): (20, 8, 2, 20, 20, 20, 27, 20),
    (3, 1): (16, 16, 16, 16, 16, 16, 16, 16),
}
PRICES: dict[tuple[int, int | None], dict[Habit, float]] = {
    rules: {habit: price / 1000 for habit, price in zip(SLIPS, row, strict=True)}
    for rules, row in _THOUSANDTHS.items()
}
