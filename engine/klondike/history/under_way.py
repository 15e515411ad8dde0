"""The deals under way: which must be left to keep to the limit, and which one is waiting."""

from itertools import takewhile

from .entries import UNDATED, GameSummary, Time
from .history import History

MOST_UNDER_WAY = 3


def to_leave(history: History, after: Time, until: Time) -> list[tuple[GameSummary, Time]]:
    """The games that gave way to deals which came under way between two times, and when."""
    arrivals = [
        deal.since
        for deals in history.outcomes.values()
        for deal in takewhile(lambda it: it.moment[0] > after, reversed(deals))
        if after < deal.since <= until
    ]
    waiting, left = list(history.under_way), []
    for time in sorted(arrivals):
        while sum(deal.moment[0] < time for deal in waiting) >= MOST_UNDER_WAY:
            left.append((waiting.pop(0).games[-1], time))
    return left


def waiting_game(history: History, on_table: GameSummary) -> GameSummary | None:
    """The last game under way in which the player moved, other than the one on the table."""
    is_counted = on_table.counts_from is not None
    games = [
        game
        for deal in history.under_way
        if not (is_counted and (deal.deal, deal.rules) == (on_table.deal, on_table.rules))
        for game in history.games_of(deal.deal)
        if game in deal.games and game.status == "playing"
    ]
    return max(games, key=lambda game: game.last_move or UNDATED, default=None)
