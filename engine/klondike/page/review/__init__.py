"""Operations that look back over a game."""

from .game import chances, lesson, losing_move, moments, move_list, past_position
from .retry import end_retry, retry
from .study import study, study_ahead, unstudied
