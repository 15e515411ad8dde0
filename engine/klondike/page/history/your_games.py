"""The rows of Your games."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ...history.entries import GameSummary, rules_named
from ...history.help import help_in
from ...history.history import History
from ...history.lessons import verdict
from ...history.progress import awaiting_study
from ...wording import result as words
from ...wording.sentence import Sentence
from ..jobs import Job
from ..request import Opaque, Request
from ..view import RulesView, rules_data

_GAMES_AT_A_TIME = 50


class GameRow(TypedDict):
    """`key` finds the game's entry; the game on the table has none."""

    key: str | None
    deal: int | None
    daily: str | None
    rules: RulesView
    played: int | None
    result: Literal["won", "stuck", "left", "underWay", "playing"]
    help: Sentence | None
    verdict: Sequence[Sentence] | None
    """Null while it is being worked out."""
    moves: int


class Games(TypedDict):
    rows: list[GameRow]
    hasMore: bool


def your_games(request: Request, skip: int) -> Job[Games]:
    on_table = request.session.summary
    history = yield from request.history()
    end = max(0, len(history.rows) - skip)
    start = max(0, end - _GAMES_AT_A_TIME)
    games, awaited = reversed(history.rows[start:end]), awaiting_study(history)
    rows = [_row(history, game, on_table, game in awaited) for _, game in games]
    return {"rows": rows, "hasMore": start > 0}


def last_game(request: Request) -> Job[Opaque]:
    """The game to review, or its key. On an untouched deal, that is the last one played."""
    save = request.save
    if save.session.move_count:
        return request.saved
    if save.back and save.back[0] == "previous":
        return save.back[1]
    rows = reversed((yield from request.history()).rows)
    return next((game.key for _, game in rows if game.moves), None)


def _row(history: History, game: GameSummary, on_table: GameSummary, is_awaited: bool) -> GameRow:
    is_on_table = (game.deal, game.stage) == (on_table.deal, on_table.stage)
    first_win = game.wins[0][0] if game.wins else None
    help_ = help_in(game, history.first_looks.get(game.deal), first_win)
    said = words.BORROWED() if help_.borrowed else words.WITH_COACH()
    # The row says all there is of a helped win, and an undone one is not what the row tells of.
    has_news = help_.is_own_play if game.status == "won" else not game.wins
    told = verdict(game, history) if has_news else None
    row: GameRow = {
        "key": None if is_on_table else game.key,
        "deal": game.number,
        "daily": game.daily,
        "rules": rules_data(rules_named(game.rules)),
        "played": game.local_time or game.last_change or None,
        "result": game.status,
        "help": None if help_.is_own_play else said,
        "verdict": told.said if told else None if has_news and is_awaited else [],
        "moves": game.moves,
    }
    if game.wins and game.status != "won":
        row["result"], row["moves"] = "won", game.wins[-1][1]
    elif game.status == "playing" and not is_on_table:
        outcome = history.outcome(game.deal, game.rules)
        goes_on = outcome and outcome.result == "under way" and outcome.games[-1] is game
        row["result"] = "underWay" if goes_on else "left"
    return row
