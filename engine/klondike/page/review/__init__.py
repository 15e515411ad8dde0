"""Operations that look back over a game."""

from .game import losing_move, move_list, past_position, review
from .retry import end_retry, retry
from .study import study, unstudied
