import pytest

from klondike import Rules
from klondike.page import coaching
from tests.support import RULE_SETS, hard_deck, known_deck, spoiled
from tests.test_page import Page


def page_of(deck, moves, rules=None):
    return Page(str(deck), ",".join(map(str, moves)), rules)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_review_finds_the_move_that_lost(rules):
    deck, moves, loser = spoiled(rules)
    page = page_of(deck, moves, rules)
    found = page.ask("review", effort=0)
    assert (found["backTo"], found["lostBy"]["move"]) == (loser - 1, str(moves[loser - 1]))
    assert found["words"].startswith(f"Move {loser} lost the game")
    page.ask("rewind", to=found["backTo"])
    page.ask("play", move=found["win"]["move"], join=False)
    assert page.ask("judge", effort=0)["verdict"] == "winnable"


def test_the_review_knows_when_no_move_is_to_blame():
    assert (
        "could never be won" in Page(known_deck("unwinnable"), "D").ask("review", effort=0)["words"]
    )
    found = Page(known_deck("winnable"), "D").ask("review", effort=0)
    assert found == {"words": "Nowhere: this game can still be won.", "canGoOn": False}


def test_an_undecided_game_is_not_called_lost(monkeypatch):
    monkeypatch.setattr(coaching, "REVIEW_BUDGETS", (6000, 12_000))
    page = Page(hard_deck(), "D")
    assert page.ask("judge", effort=0)["verdict"] == "unknown"
    found = page.ask("review", effort=0)
    assert (found["words"][:8], found["canGoOn"], "backTo" in found) == ("Not sure", True, False)


def test_with_undecided_positions_no_move_is_blamed_wrongly(monkeypatch):
    deck, moves, loser = spoiled(Rules(3))
    inexact = 0
    for budget in (60, 200, 400, 600, 1200):
        monkeypatch.setattr(coaching, "REVIEW_BUDGETS", (budget,))
        found = page_of(deck, moves, Rules(3)).ask("review", effort=0)
        assert found.get("backTo", 0) < loser
        assert "lostBy" not in found or found["backTo"] == loser - 1
        inexact += "lostBy" not in found
    assert inexact


def test_a_known_line_is_reused_while_it_is_followed(monkeypatch):
    page = Page(known_deck("winnable"))
    line = page.ask("judge", effort=0)["line"]
    monkeypatch.setattr(coaching, "JUDGE_BUDGETS", (1,))
    for count, move in enumerate(line[:-1], 1):
        page.ask("play", move=move, join=False)
        assert page.ask("judge", effort=0)["line"] == line[count:]
