"""Scores, winnable deals and the daily deal."""

import pytest
from hypothesis import given

from klondike import Game, NotationError, Rules, solve
from klondike.dealer import LEVELS, daily_deal, winnable_deal, wrong_turns, wrong_turns_allowed
from klondike.game import replay
from klondike.records import read_link, write_link
from klondike.work import finished
from tests.support import RULE_SETS, deck_with, games, now, played, rows
from tests.test_page import Page

DECK = deck_with("QH 6S 5D 3H AC 2C KS", stock="5H 9D")
STANDARD = Rules(score="standard")


@pytest.mark.parametrize(
    ("moves", "score"),
    [("D W2", 5), ("5F", 15), ("32", 5), ("17", 0), ("5F 6F", 30), ("5F 6F c4 4F c4 4F", 20)],
)
def test_standard_score(moves, score):
    assert played(DECK, moves, STANDARD).score == score


def test_turn_overs_cost_and_a_negative_total_shows_as_zero():
    game = played(DECK, "5F" + " D" * 25 + " 6F", STANDARD)
    assert game.score == 0
    game.pop()
    game.pop()
    assert game.score == 15
    three = Rules(3, score="standard")
    assert [played(DECK, "5F 6F" + " D" * 9 * n, three).score for n in (3, 4, 5)] == [30, 10, 0]


def test_vegas_sets_the_passes_and_pays_by_the_card():
    assert (Rules(1, score="vegas").passes, Rules(3, score="vegas").passes) == (1, 3)
    scores = [played(DECK, m, Rules(score="vegas")).score for m in ("", "5F 6F", "5F 6F c4")]
    assert scores == [-52, -42, -47]
    assert Game.deal(1).score is None


@pytest.mark.parametrize(
    "link", ["score=vegas&passes=3", "score=vegas&passes=unlimited", "score=x"]
)
def test_rules_that_contradict_themselves(link):
    with pytest.raises(NotationError, match="must be"):
        read_link(f"deal=1&{link}")


@given(games)
def test_score_and_rules_travel_in_records_and_links(game):
    rules = Rules(game.rules.draw, game.rules.passes, "standard")
    scored = played(game.deck, game.moves, rules)
    link = write_link(rules, game.deck, None, [str(move) for move in game.moves])
    for copy in (Game.from_record(scored.record()), replay(read_link(link))):
        assert (copy.score, now(copy)) == (scored.score, now(scored))


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_a_winnable_deal_wins_under_its_own_rules(rules, level, monkeypatch):
    numbers = iter(range(1, 10_000))
    monkeypatch.setattr("klondike.dealer.random_deal_number", lambda: next(numbers))
    number = finished(winnable_deal(rules, level))
    game = Game.deal(number, rules)
    assert played(game.deck, solve(game).line, rules).status == "won"
    assert finished(wrong_turns(number, rules, 2000)) in wrong_turns_allowed(rules, level)


def test_the_daily_deal_depends_on_date_and_rules_alone():
    def daily(rules, date):
        return finished(daily_deal(rules, date))

    today = daily(Rules(), "2027-01-01")
    assert today == daily(STANDARD, "2027-01-01")
    assert len({today, daily(Rules(), "2027-01-02"), daily(Rules(3), "2027-01-01")}) == 3
    assert solve(Game.deal(today)).verdict == "winnable"


def test_only_a_proved_deal_is_labelled():
    page = Page()
    assert page.ask("new", number="5")["view"]["label"] == ""
    page.ask("new", **page.ask("find", level="easy"))
    assert page.ask("restart")["view"]["label"] == "Winnable, easy"


def test_deal_ids_never_change():
    decks = [row["deck"] for row in rows("numbered.tsv")[:2]]
    assert [Page(deck).game["view"]["id"] for deck in decks] == ["2af901ee38", "789f791108"]
