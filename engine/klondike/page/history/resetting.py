"""Starting afresh: with no Vegas balance, or with no history at all."""

from ...history.entries import Reset
from ..request import Request, Turn, stored_entry


def reset_balance(request: Request, rules: str) -> Turn:
    """The deal on the table stays charged, if it is under way."""
    save = request.take()
    session, reset = save.session, Reset(rules, save.device.stamp())
    if reset.rules == session.summary.rules and session.summary.stake:
        session.revise(session.with_stake(session.summary, reset.at))
    return {**request.turn(save, entries=[stored_entry(reset)]), "isBehind": True}


def forget(request: Request) -> Turn:
    """The history has been cleared."""
    save = request.take()
    save.forget()
    return {**request.turn(save), "isBehind": True}
