import pytest

from klondike import Game, Rules
from klondike.page.advice import coach as coaching
from klondike.page.review import game as reviewing
from tests.page import Page, english
from tests.support import EASY, EASY_WIN, RULE_SETS, hard_deck, known_deck, spoiled


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_coach_finds_the_move_that_lost(rules):
    deck, moves, loser = spoiled(rules)
    page = Page(deck, moves, rules)
    found = page.losing_move()
    assert found["mark"]["at"] == loser - 1
    assert english(found["said"]).startswith(f"Move {loser}, ")
    page.ask("branch", game=page.save, at=loser - 1)
    win = page.ask("ask_coach", effort=0)["win"]
    page.move(*map(win["move"].get, ("source", "target", "card")))
    assert page.ask("ask_coach", effort=0)["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("deck", "moves", "op", "said"),
    [
        (known_deck("unwinnable"), "", "ask_coach", "No: this deal cannot be won."),
        (known_deck("unwinnable"), "D", "ask_coach", "Nobody could have won this deal"),
        (known_deck("unwinnable"), "D", "losing_move", "Nobody could have won this deal"),
        (EASY, "", "ask_coach", "Yes: this deal can be won."),
        (EASY, "D", "losing_move", "No move has lost this game: it can still be won."),
        (EASY, EASY_WIN, "ask_coach", "This game is won."),
        (EASY, EASY_WIN, "losing_move", "This game is won."),
    ],
    ids=range(7),
)
def test_the_coach_speaks_of_the_game_as_it_stands(deck, moves, op, said):
    page = Page(deck, moves)
    assert english(page.ask(op, game=page.save, effort=0)["said"]).startswith(said)


def test_after_a_no_the_coach_offers_the_last_position_that_could_be_won():
    deck, moves, loser = spoiled(Rules())
    page = Page(deck, moves)
    answer = page.ask("ask_coach", effort=0)
    assert english(answer["said"]) == "No: this game can no longer be won."
    assert answer["backTo"] == loser - 1
    assert page.do("rewind", to=loser - 1).ask("ask_coach", effort=0)["verdict"] == "winnable"


def test_no_longer_is_not_said_of_a_deal_that_the_coach_has_not_decided():
    moves = (
        "35 3F D D D D WF D D D D D D D WF D D D W5 D D D WF D D D WF D W5 25 D D D WF D D D D "
        "D D D D D D D D WF D W5 75 D D WF D D D D D D D WF D D D D D W1 61 3F D D D D D W3 "
        "53:7 23 D D D D W2 D D D W2 42 "
    )
    answer = Page(Game.deal(320).deck, moves).ask("ask_coach", effort=0)
    assert english(answer["said"]) == "No: this game cannot be won from here."
    assert answer["backTo"] is None


def test_an_undecided_game_is_not_called_lost(monkeypatch):
    monkeypatch.setattr(reviewing, "BUDGETS", (6000, 12_000))
    page = Page(hard_deck(), "D")
    assert page.ask("ask_coach", effort=0)["verdict"] == "unknown"
    found = page.losing_move()
    assert "not sure" in english(found["said"])
    assert (found["canGoOn"], found["mark"]) == (True, None)


def test_with_undecided_positions_no_move_is_blamed_wrongly(monkeypatch):
    deck, moves, loser = spoiled(Rules(3))
    blamed = set()
    for budget in (60, 200, 400, 600, 1200, 100_000):
        monkeypatch.setattr(reviewing, "BUDGETS", (budget,))
        mark = Page(deck, moves, Rules(3)).losing_move()["mark"]
        blamed.add(mark and mark["at"])
    assert blamed == {None, loser - 1}


def test_a_known_line_is_reused_while_it_is_followed(monkeypatch):
    page = Page(known_deck("winnable"))
    line = page.ask("ask_coach", effort=0)["line"]
    monkeypatch.setattr(coaching, "COACH_BUDGETS", (1,))
    for count, move in enumerate(line[:-1], 1):
        page.ask("play", move=move, join=False)
        assert page.ask("ask_coach", effort=0)["line"] == line[count:]
