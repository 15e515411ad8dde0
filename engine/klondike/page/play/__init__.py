"""Operations on the game on the table."""

from .deals import find
from .games import branch, deal_again, go_back, new, open_game, restart
from .moves import finish, move, note_help, options, play, redo, rewind, sweep, undo, undo_ending
from .starting import follow, start, warm_up
