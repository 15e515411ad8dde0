"""Format 2 kept no acts: only when a game `ended`, by being left or stuck. They follow from it."""

from .entries import UNDATED, GameSummary


def upgraded(game: GameSummary) -> GameSummary:
    """`game.last_act` holds the time at which it ended."""
    if game.last_change is None and not game.moves:
        return game._replace(last_act=None, left=False)
    # A game that stayed on the table when the history was cleared has no time.
    played, ended = game.last_change or UNDATED, game.last_act or UNDATED
    is_left = (game.left and played <= ended) or not (played or ended)
    return game._replace(
        last_change=played, last_move=played, last_act=max(played, ended), left=is_left
    )


def on_the_table(game: GameSummary) -> GameSummary:
    """An upgraded save. An undated game is under way there, where elsewhere it has been left."""
    if game.last_change is None and not game.revision:
        return game
    if game.last_act == UNDATED:
        game = game._replace(last_act=UNDATED + 1, left=False)
    return game._replace(revision=game.revision + 1)
