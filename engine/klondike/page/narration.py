"""Moves in words."""

from ..cards import label
from ..moves import DRAW, HOME, Move
from ..position import Position


def describe(position: Position, move: Move) -> str:
    """A legal move, without anything that it will reveal: '9♠ onto 10♦ in column 3'."""
    if move == DRAW:
        return "Draw" if position.stock else "Turn the waste over"
    cards = label(position.in_play(move.source)[-move.count])
    if move.count > 1:
        cards += f" and {move.count - 1} more"
    if move.target == HOME:
        return f"{cards} to its foundation"
    run = position.in_play(move.target)
    if not run:
        return f"{cards} to empty column {move.target}"
    return f"{cards} onto {label(run[-1])} in column {move.target}"


def narrate(before: Position, move: Move) -> str:
    """A move that was made, with the card that it showed."""
    after = before.after(move)
    if move == DRAW:
        drawn = after.talon[before.waste : after.waste]
        if not drawn:
            return "Turned the waste over."
        return f"Drew {', '.join(map(label, drawn))}{' on top' if len(drawn) > 1 else ''}."
    said = describe(before, move) + "."
    uncovered = after.in_play(move.source)
    if after.face_down < before.face_down:
        return f"{said} Turned up {label(uncovered[0])}."
    if after.waste < before.waste and uncovered:
        return f"{said} The waste shows {label(uncovered[0])}."
    return said
