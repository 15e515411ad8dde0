"""Bringing the history into the worker, a little at a time."""

from ...history import stored
from ...wording import reading
from ..cache import Cache, LoadedHistory, NotYetError
from ..jobs import Job, unmeasured
from ..messages.history import Load, Loaded

_LINES_AT_A_TIME = 40


def load_history(cache: Cache, request: Load) -> Job[Loaded]:
    """The reply is the last page that this worker has: a new one has none."""
    if cache.loaded.epoch != request["epoch"]:
        cache.loaded = LoadedHistory(request["epoch"])
    loaded = cache.loaded
    if request["after"] > loaded.up_to:
        return {"upTo": loaded.up_to}
    lines = request["lines"].splitlines()
    for at in range(0, len(lines), _LINES_AT_A_TIME):
        yield at / len(lines)
        try:
            loaded.history.add(stored.from_lines(lines[at : at + _LINES_AT_A_TIME]))
            yield from unmeasured(loaded.history.count())
        except (ValueError, TypeError, LookupError):
            cache.loaded = LoadedHistory()
            raise NotYetError(reading.HISTORY_NOT_READ(), "index") from None
    loaded.up_to = max(loaded.up_to, request["upTo"])
    loaded.is_whole |= request["isLast"]
    return {"upTo": request["upTo"]}
