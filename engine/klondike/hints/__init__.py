"""Hints. They are worked out from a position that has had its unseen cards removed."""

from dataclasses import dataclass

from ..cards import label
from ..game import Game, Status, positions_of
from ..moves import DRAW, Move
from ..position import Position
from ..steps import Step, column_of, moves_for
from ..stuck import ways_to_progress


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, and one sentence that says why."""

    move: Move
    reason: str


def hint(game: Game) -> Hint | None:
    """A good move for a player who cannot see hidden cards; None if the game is won or stuck."""
    if game.status is not Status.PLAYING:
        return None
    return _advise(positions_of(game)[-1].as_seen())


def _advise(seen: Position) -> Hint:
    reach = {seen.talon[index]: draws for index, draws in seen.draws_to_reach().items()}

    # Each hinted move lowers the least cost or makes progress, so hints cannot go in circles.
    def cost(way: tuple[Step, ...]) -> tuple[bool, int]:
        return not _turns_up(seen, way[-1]), len(way) + reach.get(way[-1].card, 0)

    way = min(ways_to_progress(seen), key=cost, default=None)
    if way is None or (seen.undrawn and reach.get(way[-1].card, 0) > 0):
        return Hint(DRAW, "Draw to see a new card.")
    goal = way[-1]
    name = label(goal.card)
    if draws := reach.get(goal.card, 0):
        return Hint(DRAW, f"Draw {draws} more to reach the {name}.")
    moves = moves_for(seen, way[0])
    direct = len(way) == len(moves) == 1
    if _turns_up(seen, goal):
        aim = "Turns up" if direct else "Makes way for turning up"
        return Hint(moves[0], f"{aim} the card under the {name}.")
    aim = "Plays" if direct else "Makes way for playing"
    place = "to its foundation" if goal.home else "from the waste"
    return Hint(moves[0], f"{aim} the {name} {place}.")


def _turns_up(seen: Position, step: Step) -> bool:
    column = column_of(seen, step.card)
    return column is not None and seen.up[column][0] == step.card and bool(seen.down[column])
