"""By draw and passes, what a slip of each habit costs. tools/price_habits.py writes the rows."""

from ..habits import Habit

SLIPS = [habit for habit in Habit if habit is not Habit.GAVE_UP]
_THOUSANDTHS = {
    (1, None): (22, 35, 16, 19, 17, 21, 21, 21),
    (1, 3): (2, 30, 2, 23, 13, 23, 35, 26),
    (1, 1): (11, 22, 11, 12, 11, 12, 11, 11),
    (3, None): (4, 46, 11, 11, 2, 12, 9, 9),
    (3, 3): (54, 44, 19, 56, 23, 23, 19, 22),
    (3, 1): (14, 14, 14, 14, 14, 14, 14, 14),
}
PRICES: dict[tuple[int, int | None], dict[Habit, float]] = {
    rules: {habit: price / 1000 for habit, price in zip(SLIPS, row, strict=True)}
    for rules, row in _THOUSANDTHS.items()
}
