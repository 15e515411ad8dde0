"""Bringing the history into the worker, a little at a time."""

from ...history import stored
from ...wording import reading
from ..jobs import Job
from ..request import LoadedHistory, NotYetError, Request

_LINES_AT_A_TIME = 40


def load_history(
    request: Request, epoch: str, after: int, up_to: int, lines: str, is_last: bool
) -> Job[int]:
    """Takes the index's page `up_to`, which follows page `after`. A new `epoch` starts afresh.

    The reply is the last page that this worker has: a new one has none.
    """
    if request.cache.loaded.epoch != epoch:
        request.cache.loaded = LoadedHistory(epoch)
    loaded = request.cache.loaded
    if after > loaded.up_to:
        return loaded.up_to
    rows = lines.splitlines()
    for at in range(0, len(rows), _LINES_AT_A_TIME):
        yield at / len(rows)
        try:
            loaded.history.add(stored.from_lines(rows[at : at + _LINES_AT_A_TIME]))
            yield from loaded.history.count()
        except (ValueError, TypeError, LookupError):
            request.cache.loaded = LoadedHistory()
            raise NotYetError(reading.HISTORY_NOT_READ(), "index") from None
    loaded.up_to = max(loaded.up_to, up_to)
    loaded.is_whole |= is_last
    return up_to
