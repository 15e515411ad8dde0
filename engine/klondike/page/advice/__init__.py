"""Operations that advise on the game on the table: hints and the coach."""

from .coach import ask_coach, drop_search, shortest_win
from .hints import can_turn_up, hint
from .method import draw_to, method_in_force, seen_stock
