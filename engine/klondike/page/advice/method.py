"""The method for How to play, and the memory of the stock that it needs."""

from collections.abc import Sequence
from typing import TypedDict

from ...cards import parse_card
from ...method import steps_for, terms_for
from ...moves import Move
from ...plain import draws_to
from ...wording import method as words
from ...wording.sentence import Sentence
from ..request import Request
from ..view import StockCard, stock_data


class Method(TypedDict):
    order: Sentence
    steps: Sequence[Sentence]
    terms: Sequence[Sentence]


def method_in_force(request: Request) -> Method:
    rules = request.session.game.rules
    return {
        "order": words.ORDER(),
        "steps": [step.value() for step in steps_for(rules)],
        "terms": [term() for term in terms_for(rules)],
    }


def seen_stock(request: Request) -> list[StockCard]:
    return stock_data(request.session.position.as_seen())


def draw_to(request: Request, card: str) -> list[Move]:
    return draws_to(request.session.position.as_seen(), parse_card(card))
