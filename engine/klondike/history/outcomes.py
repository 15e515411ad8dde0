"""How one deal counts, and which of its games are listed. Only the player's own acts decide."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from ..scoring import VEGAS_WINNINGS
from .entries import PLAYED, UNDATED, WON, WON_WITH_COACH, GameSummary, Time
from .help import help_in

Result: TypeAlias = Literal["won", "coached", "lost", "under way"]
Moment: TypeAlias = tuple[Time, str, int]
"""Undated results keep the order of their list, which is named for its first deal."""

NEVER: Time = 10**16
by_latest_act = attrgetter("last_act", "revision", "session_id")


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
    """A loss that keeps its place is "lost", though the deal was later won with the coach."""
    is_coached: bool
    fewest: int | None
    score: int | None
    """The best that the player's own play reached."""
    stake: int | None
    games: list[GameSummary]
    """Those that count, by their latest acts."""
    endings: list[Moment]
    """Each time that it ended, even if the player then went on with it."""
    since: Time
    """When it last came under way."""


def outcome_of(
    deal: str,
    rules: str,
    sessions: list[GameSummary],
    undated: Undated | None,
    first_look: Time | None,
    reset: Time,
    next_ending: Callable[[Moment], Time],
) -> Outcome | None:
    """None if the player has made no move of their own in it.

    `next_ending` tells when another deal first ended after a moment.
    """
    games = [
        game for game in sessions if game.counts_from is not None and game.last_act is not None
    ]
    undated = undated or Undated((UNDATED, deal, 0), 0, 0, 0)
    if not games and not undated.flags & PLAYED:
        return None
    games.sort(key=by_latest_act)
    wins, fair, scores = [], [undated.fewest] if undated.fewest else [], []
    for game in games:
        for time, moves in game.wins:
            wins.append((time, deal, 0))
            if first_look is None or help_in(game, first_look, time).is_own_play:
                fair.append(moves)
        if game.score is not None and help_in(game, first_look).is_own_play:
            scores.append(game.score)
    is_won = bool(fair)
    if undated.flags & (WON | WON_WITH_COACH):
        wins, is_won = [undated.moment], bool(undated.flags & WON)
    win = min(wins, default=None)

    loss, since, endings = None, UNDATED, []
    for moment, is_ending in sorted(_acts(deal, games, undated)):
        if win and moment >= win:
            break
        if is_ending and not loss:
            endings.append(loss := moment)
        elif loss and not is_ending:
            if next_ending(loss) < moment[0]:
                break
            loss, since = None, moment[0]
        since = since or moment[0]

    stake = _stake(games, undated, reset, win[0] if win else NEVER, loss[0] if loss else NEVER)
    result: Result
    if win and (is_won or not loss):
        moment, result, endings = win, "won" if is_won else "coached", [*endings, win]
    elif loss:
        moment, result = loss, "lost"
    else:
        moment, result = (games[-1].last_act or UNDATED, deal, 0), "under way"
    fewest, score = min(fair, default=None), max(scores, default=None)
    is_coached = bool(win) and not is_won
    return Outcome(
        moment, deal, rules, result, is_coached, fewest, score, stake, games, endings, since
    )


def _acts(deal: str, games: list[GameSummary], undated: Undated) -> Iterator[tuple[Moment, bool]]:
    """When the player went on with the deal (False), and when they left it or were stuck (True)."""
    earlier = []
    for game in games:
        last = game.last_act or UNDATED
        if game.since is None:
            earlier.append(game)
        # A try counts from its win alone.
        elif not (game.wins and game.wins[0][0] == game.counts_from):
            yield (min(last, max(game.since, game.counts_from or UNDATED)), deal, 0), False
            yield (last, deal, 0), False
            if game.has_ended:
                yield (last, deal, 0), True
    # What earlier releases stored stands as they counted it: by its latest act, at its last move.
    if any(game.wins for game in earlier):
        return
    if earlier and not earlier[-1].has_ended:
        yield (earlier[-1].last_act or UNDATED, deal, 0), False
    elif earlier or undated.flags & PLAYED:
        last_move = max([game.last_move or UNDATED for game in earlier], default=UNDATED)
        yield ((last_move, deal, 0) if last_move else undated.moment), True


def _stake(
    games: list[GameSummary], undated: Undated, reset: Time, win: Time, loss: Time
) -> int | None:
    """The deal's win, or else the last since the reset that was made while it was under way."""
    stakes = [(UNDATED, undated.stake)] if undated.stake and not reset else []
    for game in games:
        time, amount = game.stake or (-1, 0)
        if time >= reset and (time == win or time <= min(win, loss) or game.since is None):
            stakes.append((time, amount))
    return max(stakes, key=lambda it: (it[1] == VEGAS_WINNINGS, it))[1] if stakes else None


def listed(sessions: Sequence[GameSummary]) -> list[GameSummary]:
    """One session for each set of moves that no later move has gone on from."""
    played = [game for game in sessions if game.last_change is not None]
    if len(played) < 2:
        return played
    # Format 2 named the session that was taken up, even if an earlier one had made its moves.
    made_in: dict[str, str] = {}
    for game in sorted(played):
        made_in[f"{game.session_id}@{game.last_change}"] = made_in.get(game.stage, game.stage)
    last_played = {game.session_id: game.last_change or UNDATED for game in played}
    continued = {
        made_in.get(game.continues, game.continues)
        for game in played
        if game.continues and game.continues != game.stage
    }
    latest = {}
    for game in sorted(played, key=by_latest_act):
        stage = made_in[f"{game.session_id}@{game.last_change}"]
        is_overtaken = last_played.get(stage.partition("@")[0], UNDATED) > (
            game.last_change or UNDATED
        )
        if stage not in continued and not is_overtaken:
            latest[stage] = game
    return list(latest.values())
