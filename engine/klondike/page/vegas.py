"""Commands about the Vegas balance."""

from ..history.entries import Reset
from ..history.session import Session
from .cache import Cache, stored_entry
from .messages.history import ResetBalance
from .messages.play import Command, Turn


def set_carry(cache: Cache, request: Command) -> Turn:
    """The player has begun or ceased to carry the balance, perhaps in the middle of a deal."""
    session = cache.take(request)
    if not session.summary.left:
        session.put_at_stake()
    return cache.turn(session)


def reset_balance(cache: Cache, request: ResetBalance) -> Turn:
    session = cache.take(request)
    reset = Reset(request["rules"], session.stamp())
    if reset.rules == session.summary.rules:
        _charge_again(session)
    return cache.turn(session, entries=[stored_entry(reset)])


def _charge_again(session: Session) -> None:
    """The deal on the table stays charged, unless it is over."""
    session.standing = session.standing._replace(balance=None, to_beat=None)
    session.previous = None
    if not (session.summary.left or session.summary.wins):
        session.put_at_stake()
