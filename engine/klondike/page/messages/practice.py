"""Practice. Its `drill` is to a puzzle what a save is to a game."""

from typing import Literal, NotRequired, TypedDict

from .advice import StockCard
from .play import Command, Gesture, MoveView, Opaque, Sentence, StoredEntry, View


class OfDraw(Command):
    draw: int


class Wish(OfDraw):
    """`drill` is the one that the page has stored. It goes on, if it is unfinished and fits."""

    habit: str | None
    drill: Opaque


class Plan(TypedDict):
    """With a `key`, `begin_practice` needs that game of the history."""

    plan: Opaque
    key: str | None


class Begin(OfDraw):
    plan: Opaque
    game: Opaque


class OfDrill(Command):
    drill: Opaque


class Step(OfDrill):
    """A "move" has a `gesture`, and "draw_to" a `card`. "answer" plays one move of the answer."""

    step: Literal["move", "draw_to", "undo", "help", "answer"]
    gesture: NotRequired[Gesture]
    card: NotRequired[str]


class DrillOptions(OfDrill):
    source: NotRequired[str]


class DrillTurn(TypedDict):
    """While it is "judging", the page asks `judge_practice`; while "answering", for steps."""

    drill: Opaque
    view: View
    stock: list[StockCard]
    title: Sentence
    said: list[Sentence]
    spoken: list[Sentence]
    state: Literal["open", "judging", "wrong", "answering", "right", "shown"]
    helpGiven: int
    pointsOut: MoveView | None
    canUndo: bool
    number: int
    """Of this position in today's practice, from 1."""
    aDay: int
    entries: list[StoredEntry]
