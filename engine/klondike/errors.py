"""The ways in which the engine says no. Each is raised with one sentence of `wording`."""


class NotationError(ValueError):
    """Text that cannot be read as a card, deck, move, link or record."""


class IllegalMoveError(ValueError):
    """A move that the rules refuse. The message says why, in words for a player."""


class NewerFormatError(NotationError):
    """Data that a later release wrote."""
