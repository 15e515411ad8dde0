"""The kinds of error that players make again and again."""

from enum import StrEnum


class Habit(StrEnum):
    GAVE_UP = "gave_up"
    EARLY_WASTE = "early_waste"
    SHORT_COLUMN = "short_column"
    NEEDLESS_MOVE = "needless_move"
    WRONG_KING = "wrong_king"
    EARLY_HOME = "early_home"
    STOCK_ORDER = "stock_order"
    PASSED_CARD = "passed_card"
    OTHER = "other"


UNPRACTISED = (Habit.OTHER, Habit.PASSED_CARD)
"""The habits that have no puzzles."""
