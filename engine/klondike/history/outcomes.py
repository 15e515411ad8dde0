"""How one deal counts, and which of its games are listed. Only the player's own acts decide."""

from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import Literal, NamedTuple, TypeAlias

from ..scoring import VEGAS_WINNINGS
from .entries import PLAYED, UNDATED, WON, WON_WITH_COACH, GameSummary, Level, Time
from .help import help_in

Result: TypeAlias = Literal["won", "coached", "lost", "under way"]
Moment: TypeAlias = tuple[Time, str, int]
"""Undated results keep the order of their list, which is named for its first deal."""
Stake: TypeAlias = tuple[Time, int]

by_latest_act = attrgetter("acted", "revision", "session_id")


class Undated(NamedTuple):
    """What format 1 knew of a deal."""

    moment: Moment
    flags: int
    fewest: int
    stake: int


class Outcome(NamedTuple):
    """One deal under one set of rules. They sort in the order in which they ended."""

    moment: Moment
    deal: str
    rules: str
    result: Result
    fewest: int | None
    score: int | None
    """The best that the player's own play reached."""
    stake: Stake | None
    games: list[GameSummary]
    """Those that count, by their latest acts."""

    @property
    def level(self) -> Level | None:
        return next((game.level for game in self.games if game.level), None)


def outcome_of(
    deal: str,
    rules: str,
    sessions: list[GameSummary],
    old: Undated | None,
    first_look: Time | None,
    reset: Time,
) -> Outcome | None:
    """None if the player has made no move of their own in it."""
    games = [game for game in sessions if game.began is not None and game.acted is not None]
    moment, flags, old_fewest, old_stake = old or ((UNDATED, deal, 0), 0, 0, 0)
    if not games and not flags & PLAYED:
        return None
    games.sort(key=by_latest_act)
    wins, fair, scores = [], [old_fewest] if old_fewest else [], []
    stakes = [(UNDATED, old_stake)] if old_stake else []
    for game in games:
        for time, moves in game.wins:
            wins.append(time)
            if first_look is None or help_in(game, first_look, time).is_own_play:
                fair.append(moves)
        if game.score is not None and help_in(game, first_look).is_own_play:
            scores.append(game.score)
        if game.stake:
            stakes.append(game.stake)
    result: Result
    if flags & (WON | WON_WITH_COACH):
        result = "won" if flags & WON else "coached"
    elif wins:
        moment, result = (min(wins), deal, 0), "won" if fair else "coached"
    else:
        if last_move := max([game.moved or UNDATED for game in games], default=UNDATED):
            moment = (last_move, deal, 0)
        goes_on = games and not games[-1].left and games[-1].status != "stuck"
        result = "under way" if goes_on else "lost"
    fewest, score = min(fair) if fair else None, max(scores) if scores else None
    stake = latest_stake(stakes, reset) if stakes else None
    return Outcome(moment, deal, rules, result, fewest, score, stake, games)


def latest_stake(stakes: Iterable[Stake | None], reset: Time) -> Stake | None:
    """Of those since the balance was reset; but a won deal keeps its winnings."""
    since = sorted((tuple(it) for it in stakes if it and it[0] >= reset), key=itemgetter(0, 1))
    winnings = [stake for stake in since if stake[1] == VEGAS_WINNINGS]
    return next(((time, amount) for time, amount in winnings or since[-1:]), None)


def listed(sessions: Sequence[GameSummary]) -> list[GameSummary]:
    """One session for each set of moves that no later move has gone on from."""
    played = [game for game in sessions if game.played is not None]
    if len(played) < 2:
        return played
    # Format 2 named the session that was taken up, even if an earlier one had made its moves.
    made_in: dict[str, str] = {}
    for game in sorted(played):
        made_in[f"{game.session_id}@{game.played}"] = made_in.get(game.stage, game.stage)
    last_played = {game.session_id: game.played or UNDATED for game in played}
    continued = {
        made_in.get(game.continues, game.continues)
        for game in played
        if game.continues and game.continues != game.stage
    }
    latest = {}
    for game in sorted(played, key=by_latest_act):
        stage = made_in[f"{game.session_id}@{game.played}"]
        is_overtaken = last_played.get(stage.partition("@")[0], UNDATED) > (game.played or UNDATED)
        if stage not in continued and not is_overtaken:
            latest[stage] = game
    return list(latest.values())
