"""The method for How to play, and the memory of the stock that it needs."""

from ...cards import named, parse_card
from ...errors import IllegalMoveError
from ...method import steps_for, terms_for
from ...moves import DRAW
from ...wording import method as words
from ...wording import practice
from ..messages.advice import Method, StockCard
from ..request import Request
from ..view import sentence_data, stock_data


def method_in_force(request: Request) -> Method:
    rules = request.session.game.rules
    return {
        "order": sentence_data(words.ORDER()),
        "steps": [sentence_data(step.value()) for step in steps_for(rules)],
        "terms": [sentence_data(term()) for term in terms_for(rules)],
    }


def seen_stock(request: Request) -> list[StockCard]:
    return stock_data(request.session.position.as_seen())


def draw_to(request: Request, card: str) -> list[str]:
    seen, wanted = request.session.position.as_seen(), parse_card(card)
    for index, draws in seen.draws_to_reach().items():
        if seen.talon[index] == wanted:
            return [str(DRAW)] * draws
    raise IllegalMoveError(practice.OUT_OF_REACH(card=named(wanted)))
