"""Starting afresh: with no Vegas balance, or with no history at all."""

from ...history.entries import Reset
from ..cache import Cache, stored_entry
from ..messages.history import ResetBalance
from ..messages.play import Command, Turn


def reset_balance(cache: Cache, request: ResetBalance) -> Turn:
    """The deal on the table stays charged, if it is under way."""
    save = cache.take(request)
    session, reset = save.session, Reset(request["rules"], save.device.stamp())
    if reset.rules == session.summary.rules and session.summary.stake:
        session.revise(session.with_stake(session.summary, reset.at))
    return {**cache.turn(save, entries=[stored_entry(reset)]), "isBehind": True}


def forget(cache: Cache, request: Command) -> Turn:
    """The history has been cleared."""
    save = cache.take(request)
    save.forget()
    return {**cache.turn(save), "isBehind": True}
