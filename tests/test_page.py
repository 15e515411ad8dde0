"""The engine's side of the page, through its JSON."""

import json

import pytest

from klondike import Rules
from klondike.assists import can_finish, finishing_line, safe_move
from klondike.page.protocol import Engine
from tests.support import deck_with, position_with, rows

DECK = deck_with("QH 6S 5D 5C AC 2C KS", stock="5H AD", hidden={19: "TS", 23: "TC"})


class Page:
    def __init__(self, deck=DECK, moves="", rules=None):
        self.engine, self.game = Engine(), {"save": None}
        rules = rules or Rules()
        fields = f"draw={rules.draw}&passes={rules.passes or 'unlimited'}&moves={moves}"
        self.ask("link", fragment=f"deck={deck}&{fields}")

    def ask(self, op, **fields):
        request = {"op": op, "save": self.game["save"], **fields}
        while "progress" in (reply := json.loads(self.engine.handle(json.dumps(request)))):
            assert 0 <= reply["progress"] <= 1
        if "view" in reply:
            self.game = reply
        return reply

    def move(self, origin, to, card=None, **fields):
        return self.ask("move", **{"from": origin}, to=to, card=card, **fields)

    @property
    def stats(self):
        return self.game["view"]["stats"]


def test_the_view_shows_no_unseen_card():
    view = json.dumps(Page().game["view"])
    shown = {card for card in DECK.split() if f'"{card}"' in view}
    assert shown == {"QH", "6S", "5D", "5C", "AC", "2C", "KS"}


def test_a_move_is_told_with_the_card_that_it_turned_up():
    assert Page().move("5", "h", "AC")["said"] == "A♣ to its foundation. Turned up 10♠."


def test_a_new_engine_carries_on_from_the_save():
    page = Page(moves="32,D")
    page.ask("undo")
    page.engine = Engine()
    assert page.ask("redo")["said"] == "Redone: Draw."
    assert page.stats["moves"] == 2


def test_a_move_forgets_what_was_undone():
    page = Page(moves="32")
    page.ask("undo")
    page.move("stock", "waste")
    assert page.ask("redo")["refused"] == "There is no move to redo."


def test_the_run_follows_from_its_destination():
    page = Page(deck_with("JC TH 9S QD"), "21,31")
    assert page.move("1", "4")["said"] == "J♣ and 2 more onto Q♦ in column 4."


def test_safe_cards_go_home_in_the_same_step():
    page = Page()
    page.move("stock", "waste", safeHome=True)
    assert page.stats["foundation"] >= 2
    page.ask("undo")
    assert (page.stats["moves"], page.stats["foundation"]) == (0, 0)


def test_a_card_that_may_be_needed_is_not_safe():
    assert safe_move(position_with(["4C"], home=(3, 1, 3, 3))) is None
    assert str(safe_move(position_with(["4C"], home=(3, 2, 2, 1)))) == "1F"
    assert safe_move(position_with([], talon="AC", waste=1, rules=Rules(3))) is None


def test_one_tap_finds_the_best_place():
    page = Page()
    assert page.move("3", "best", "5D")["said"].startswith("5♦ onto 6♠")
    assert page.move("5", "best", "AC")["said"].startswith("A♣ to its foundation")
    assert page.move("7", "best", "KS")["refused"] == "The K♠ has nowhere to go."


def test_finish_plays_to_a_win_and_undoes_as_one_step():
    row = rows("lines1.tsv")[0]
    moves = row["line"].split()
    assert "refused" in Page().ask("finish")
    page = Page(row["deck"], ",".join(moves[:-12]))
    for index, move in enumerate(page.ask("finish")["line"]):
        page.ask("play", move=move, join=index > 0)
    assert page.game["view"]["status"] == "won"
    page.ask("undo")
    assert page.stats["moves"] == len(moves) - 12


def test_finish_is_not_offered_when_the_stock_forbids_it():
    def ending(rules):
        return position_with([], (9, 13, 13, 13), "TC KC JC QC", waste=4, rules=rules)

    assert not can_finish(ending(Rules(1, 1)))
    assert not can_finish(ending(Rules(3)))
    assert can_finish(ending(Rules(1)))
    assert len(finishing_line(ending(Rules(1)))) == 9


@pytest.mark.parametrize(
    "damage", [{"record": 5}, {"record": "x"}, {"joined": None}, {"redo": ["12"]}, {"redo": [""]}]
)
def test_a_damaged_save_is_refused(damage):
    page = Page()
    assert page.ask("resume", save=page.game["save"] | damage)["refused"]
