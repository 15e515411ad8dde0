"""Picks the words for a move."""

from .cards import named
from .moves import DRAW, HOME, Move
from .position import Position
from .wording import narration as words
from .wording.sentence import Sentence


def describe(position: Position, move: Move) -> Sentence:
    """A legal move, without anything that it will reveal: '9♠ onto 10♦ in column 3'."""
    if move == DRAW:
        return words.DRAW() if position.stock else words.TURN_OVER()
    card, more = named(position.lifted(move)), move.count - 1
    if move.target == HOME:
        return words.CARD_HOME(card=card)
    column = int(move.target)
    if run := position.in_play(move.target):
        onto = words.RUN_ONTO if more else words.CARD_ONTO
        return onto(card=card, more=more, below=named(run[-1]), column=column)
    return (words.RUN_TO_EMPTY if more else words.CARD_TO_EMPTY)(
        card=card, more=more, column=column
    )


def show(position: Position, move: Move) -> Sentence:
    """The same by its cards alone: '9♠ onto 10♦'."""
    if move == DRAW or move.target == HOME:
        return describe(position, move)
    card = named(position.lifted(move))
    if run := position.in_play(move.target):
        return words.SHOWN_ONTO(card=card, below=named(run[-1]))
    return words.SHOWN_TO_EMPTY(card=card)


def narrate(before: Position, move: Move) -> list[Sentence]:
    """A move that was made, with the card that it showed."""
    after = before.after(move)
    if move == DRAW:
        match [named(card) for card in after.talon[before.waste : after.waste]]:
            case [card]:
                return [words.DREW(card=card)]
            case [first, card]:
                return [words.DREW_TWO(first=first, card=card)]
            case [first, second, card]:
                return [words.DREW_THREE(first=first, second=second, card=card)]
        return [words.TURNED_OVER()]
    said = [words.MOVED(move=describe(before, move))]
    uncovered = after.in_play(move.source)
    if after.face_down < before.face_down:
        said.append(words.TURNED_UP(card=named(uncovered[0])))
    elif after.waste < before.waste and uncovered:
        said.append(words.WASTE_SHOWS(card=named(uncovered[0])))
    return said
