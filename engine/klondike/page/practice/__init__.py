"""Operations on puzzles."""

from .puzzles import begin_practice, plan_practice, practice_options, practice_step
