"""Operations on past games: their figures, the calendar, and imports."""

from .catching_up import catch_up, look_up
from .daily import calendar, daily_game, today
from .importing import adopt, arrival, check_entries, migrate, unpack
from .loading import load_history
from .resetting import forget, reset_balance
from .result import win
from .statistics import practice_today, statistics
from .your_games import last_game, your_games
