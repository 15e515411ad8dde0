"""The method for How to play, and the memory of the stock that it needs."""

from ...cards import named, parse_card
from ...errors import IllegalMoveError
from ...method import steps_for, terms_for
from ...moves import DRAW
from ...wording import method as words
from ...wording import practice
from ..cache import Cache
from ..messages.advice import DrawTo, Method, SeenStock
from ..messages.play import Command, Line
from ..view import sentence_data, stock_data


def method_in_force(cache: Cache, request: Command) -> Method:
    rules = cache.session(request).game.rules
    return {
        "order": sentence_data(words.ORDER()),
        "steps": [sentence_data(step.value()) for step in steps_for(rules)],
        "terms": [sentence_data(term()) for term in terms_for(rules)],
    }


def seen_stock(cache: Cache, request: Command) -> SeenStock:
    return {"stock": stock_data(cache.session(request).position.as_seen())}


def draw_to(cache: Cache, request: DrawTo) -> Line:
    seen, card = cache.session(request).position.as_seen(), parse_card(request["card"])
    for index, draws in seen.draws_to_reach().items():
        if seen.talon[index] == card:
            return {"line": [str(DRAW)] * draws}
    raise IllegalMoveError(practice.OUT_OF_REACH(card=named(card)))
