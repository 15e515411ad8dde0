"""Chooses the next position to practise, and sets it up."""

from typing import Any

from ...errors import IllegalMoveError, NotationError
from ...game import Game
from ...habits import Habit
from ...history import stored
from ...history.entries import Practised, deal_id
from ...history.history import History
from ...history.session import Session
from ...moves import Move
from ...practice import schedule
from ...practice.choices import next_temptation
from ...practice.ways import FEWEST_PLAYS, MOST_PLAYS, Way, next_way, plays_in
from ...records import write_link
from ...search.work import Work
from ...shuffle import Shuffler
from ..cache import Cache
from ..jobs import Job, unmeasured
from ..messages.play import Command, Opaque
from ..messages.practice import Begin, DrillTurn, OfDraw, Plan, Wish
from .drill import Drill
from .steps import judged

# How many ways are looked at for one of the right length: while the player waits, and ahead.
_TRIES_AT_ONCE, _TRIES_AHEAD = 3, 40
# A link has at most five characters for each move.
_LATEST_MOVE = stored.LONGEST_LINK // 6


class Prepared:
    """Ways that were found ahead: by draw, length, and whether a card is taken back."""

    def __init__(self) -> None:
        self.ways: dict[tuple[int, int, bool], Way] = {}
        # Most short ways take a card back, so the two ideas take turns.
        self._wants_one_taken_back = True

    def fill(self, shuffler: Shuffler, draw: int, lengths: range, tries: int) -> Work[None]:
        for _ in range(tries):
            if all((draw, length, self._wants_one_taken_back) in self.ways for length in lengths):
                return
            way = yield from next_way(shuffler, draw)
            self.ways[draw, plays_in(way.line), way.takes_a_card_back] = way

    def take(self, shuffler: Shuffler, draw: int, length: int) -> Work[Way]:
        if not any(key[:2] == (draw, length) for key in self.ways):
            yield from self.fill(shuffler, draw, range(length, length + 1), _TRIES_AT_ONCE)
        wanted = self._wants_one_taken_back
        best = min(self.ways, key=lambda it: (it[0] != draw, abs(it[1] - length), it[2] != wanted))
        self._wants_one_taken_back = not best[2]
        return self.ways.pop(best)


def plan_practice(cache: Cache, request: Wish) -> Job[Plan]:
    save, draw, wish = cache.save(request), request["draw"], request["habit"]
    history = yield from cache.history(request)
    in_play = [save.session.summary.deal]
    attempts = schedule.in_order(history)
    number = 1 + sum(attempt.date == request["today"] for attempt in attempts)

    def fits(attempt: Practised) -> bool:
        is_free = not schedule.is_under_way(history, attempt.deal, in_play)
        return is_free and wish in (None, attempt.habit) and _draw_of(attempt) == draw

    plan: dict[str, object] = {"number": number}
    if (unfinished := _unfinished(request["drill"], history)) and fits(unfinished):
        return {"plan": plan | {"drill": request["drill"]}, "key": None}
    for attempt in filter(fits, schedule.due(attempts, request["today"])):
        return {"plan": plan | {"again": stored.to_json(attempt)}, "key": None}
    habit = Habit(wish) if wish else schedule.habit_for(history, draw, number - 1)
    plan |= {"habit": habit, "length": schedule.length_for(attempts)}
    met = {(attempt.deal, attempt.habit) for attempt in attempts}
    for game, at in schedule.own_errors(history, draw, habit) if habit != Habit.GAVE_UP else ():
        is_new = (game.deal, habit) not in met and at < _LATEST_MOVE
        if is_new and not schedule.is_under_way(history, game.deal, in_play):
            return {"plan": plan | {"at": at}, "key": game.key}
    return {"plan": plan, "key": None}


def begin_practice(cache: Cache, request: Begin) -> Job[DrillTurn]:
    return unmeasured(_begin(cache, request))


def prepare_practice(cache: Cache, request: OfDraw) -> Job[None]:
    """Finds a way of each length, while the player thinks."""
    lengths = range(FEWEST_PLAYS, MOST_PLAYS + 1)
    shuffler = Shuffler(request["now"] + 1)
    return unmeasured(_prepared(cache).fill(shuffler, request["draw"], lengths, _TRIES_AHEAD))


def _prepared(cache: Cache) -> Prepared:
    cache.prepared = cache.prepared or Prepared()
    return cache.prepared


def _begin(cache: Cache, request: Begin) -> Work[DrillTurn]:
    plan: Any = request["plan"]
    if "drill" in plan:
        drill = Drill.of(plan["drill"])
        drill.number = plan["number"]
    elif "again" in plan:
        again = stored.checked(Practised, plan["again"])
        drill = Drill(again._replace(is_solved=True, at=request["now"]), plan["number"])
    else:
        drill = Drill((yield from _new_position(cache, request, plan)), plan["number"])
    return (yield from judged(drill, request))


def _new_position(cache: Cache, request: Begin, plan: Any) -> Work[Practised]:
    habit, draw, shuffler = Habit(plan["habit"]), request["draw"], Shuffler(request["now"])
    if request["game"]:
        session = Session.of_entry(request["game"])
        for slip in session.game.moves[plan["at"] :][:1]:
            own = _attempt(request, session.again(plan["at"]).game, habit, slip)
            return own._replace(is_own=True)
    if found := (yield from next_temptation(shuffler, draw, habit)):
        return _attempt(request, found.game, habit, found.slip)
    way = yield from _prepared(cache).take(shuffler, draw, plan["length"])
    return _attempt(request, way.game, Habit.GAVE_UP, None)


def _attempt(request: Command, game: Game, habit: Habit, slip: Move | None) -> Practised:
    link = write_link(game.rules, game.deck, game.number, [*map(str, game.moves)])
    tempting, today, now = str(slip) if slip else None, request["today"], request["now"]
    return Practised(deal_id(game.deck), link, habit.value, tempting, False, today, now, True)


def _draw_of(attempt: Practised) -> int | None:
    """None for a position that cannot be set up, which is passed over."""
    try:
        drill = Drill(attempt, 0)
        if attempt.slip:
            drill.play(Move.parse(attempt.slip))
    except (NotationError, IllegalMoveError):
        return None
    return drill.game.rules.draw


def _unfinished(value: Opaque, history: History) -> Practised | None:
    try:
        drill = Drill.of(value)
    except (NotationError, IllegalMoveError):
        return None
    # Another tab may have finished it.
    is_recorded = any(attempt.key == drill.attempt.key for attempt in history.practised)
    return None if drill.is_over or is_recorded else drill.attempt
