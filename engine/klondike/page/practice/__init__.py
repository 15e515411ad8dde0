"""Operations on puzzles."""

from .puzzles import begin_practice, plan_practice, prepare_practice
from .steps import judge_practice, practice_options, practice_step
