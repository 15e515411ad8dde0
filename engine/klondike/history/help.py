"""What help a game had. Everything that praises a win, or counts it, asks here."""

from typing import NamedTuple

from ..wording import result as words
from ..wording.sentence import Sentence
from .entries import GameSummary, Time


class Help(NamedTuple):
    hints: int
    undos: int
    coach: bool
    """Whether the coach or a review had shown hidden cards of this deal."""
    borrowed: bool
    """Whether the game began with someone else's moves."""

    @property
    def is_own_play(self) -> bool:
        """Hints and Undo cost nothing."""
        return not (self.coach or self.borrowed)

    @property
    def shows_own_finds(self) -> bool:
        """Nobody knows which moves a hint showed."""
        return self.is_own_play and not self.hints

    def why_no_praise(self) -> Sentence | None:
        if self.borrowed:
            return words.WON_BORROWED()
        return words.WON_WITH_COACH() if self.coach else None


def help_in(game: GameSummary, first_look: Time | None, until: Time | None = None) -> Help:
    """Up to the game's last move, or `until`. `first_look` is the deal's, in any game."""
    until = (game.last_move or 0) if until is None else until
    looks = (time for time in (first_look, game.coached) if time is not None)
    return Help(game.hints, game.undos, any(time <= until for time in looks), game.borrowed)
