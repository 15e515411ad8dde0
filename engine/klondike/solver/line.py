"""From the solver's steps to real moves, checked by the plain rules."""

from ..moves import COLUMNS, Move
from ..position import Position
from ..refusals import refusal
from ..search.steps import Step, moves_for


def winning_line(position: Position, steps: list[Step]) -> tuple[Move, ...]:
    line: list[Move] = []
    left = list(steps)
    while left:
        step = left.pop(_next_index(position, left))
        *before, last = moves_for(position, step)
        if not step.home:
            last = _on_the_twin_that_stays(position, step, last, left)
        for move in (*before, last):
            if reason := refusal(position, move):
                raise AssertionError(f"The solver's line is wrong: {reason}")
            position = position.after(move)
            line.append(move)
    if not position.won:
        raise AssertionError("The solver's line does not win.")
    return tuple(line)


def _next_index(position: Position, steps: list[Step]) -> int:
    """The first step; or, once all that is left is to go home, the first that needs no hop."""
    if position.face_down or not all(step.home for step in steps):
        return 0
    # A covered card may need its twin to hop to, so that twin waits its turn.
    covered = {card for run in position.up for card in run[:-1]}
    ready = {run[-1] for run in position.up if run and run[-1] ^ 1 not in covered}
    ready.update({steps[0].card} - covered)
    # Talon cards keep their order, which decides whether they can be reached.
    ready.update([step.card for step in steps if step.card in position.talon][:1])
    fits = (at for at, (card, _) in enumerate(steps) if card in ready and position.goes_home(card))
    return next(fits, 0)


def _on_the_twin_that_stays(position: Position, step: Step, move: Move, later: list[Step]) -> Move:
    """Of two twins, land on the one that goes home last, which saves hopping off it."""
    tops = {
        run[-1]: COLUMNS[column]
        for column, run in enumerate(position.up)
        if run and position.column_takes(column, step.card)
    }
    if len(tops) < 2:
        return move
    stays = max(tops, key=lambda card: later.index(Step(card, home=True)))
    return Move(move.source, tops[stays], move.count)
