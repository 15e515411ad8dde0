import pytest

from klondike import Rules
from klondike.page import coaching
from klondike.page.view import move_data
from tests.page import Page, english
from tests.support import EASY, EASY_WIN, RULE_SETS, hard_deck, known_deck, now, played, spoiled


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_review_finds_the_move_that_lost(rules):
    deck, moves, loser = spoiled(rules)
    page = Page(deck, moves, rules)
    losing_move = move_data(now(played(deck, moves[: loser - 1], rules)), moves[loser - 1])
    found = page.ask("review", effort=0)
    assert (found["backTo"], found["lostBy"]) == (loser - 1, losing_move)
    assert english(found["said"]).startswith(f"Move {loser} lost the game")
    page.ask("rewind", to=found["backTo"])
    page.move(*map(found["win"]["move"].get, ("source", "target", "card")))
    assert page.ask("judge", effort=0)["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("deck", "moves", "op", "said"),
    [
        (known_deck("unwinnable"), "", "judge", "No: this deal cannot be won."),
        (known_deck("unwinnable"), "D", "judge", "No: this game can no longer be won."),
        (known_deck("unwinnable"), "D", "review", "Nowhere: this deal could never be won."),
        (EASY, "", "judge", "Yes: this deal can be won."),
        (EASY, "D", "review", "Nowhere: this game can still be won."),
        (EASY, EASY_WIN, "judge", "This game is won."),
        (EASY, EASY_WIN, "review", "This game is won."),
    ],
    ids=range(7),
)
def test_the_coach_speaks_of_the_game_as_it_stands(deck, moves, op, said):
    assert english(Page(deck, moves).ask(op, effort=0)["said"]) == said


def test_an_undecided_game_is_not_called_lost(monkeypatch):
    monkeypatch.setattr(coaching, "REVIEW_BUDGETS", (6000, 12_000))
    page = Page(hard_deck(), "D")
    assert page.ask("judge", effort=0)["verdict"] == "unknown"
    found = page.ask("review", effort=0)
    assert (english(found["said"])[:8], found["canGoOn"], "backTo" in found) == (
        "Not sure",
        True,
        False,
    )


def test_with_undecided_positions_no_move_is_blamed_wrongly(monkeypatch):
    deck, moves, loser = spoiled(Rules(3))
    inexact = 0
    for budget in (60, 200, 400, 600, 1200):
        monkeypatch.setattr(coaching, "REVIEW_BUDGETS", (budget,))
        found = Page(deck, moves, Rules(3)).ask("review", effort=0)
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
