"""Scores, winnable deals and the daily deal."""

import pytest
from hypothesis import given

from klondike import Game, NotationError, Rules, solve
from klondike.dealer.daily import daily_deal
from klondike.dealer.levels import LEVELS, METER, winnable_deal, wrong_turns_allowed
from klondike.game import game_from_text
from klondike.history.entries import deal_id
from klondike.records import read_link, write_link
from klondike.search.work import finished
from tests.page import PLAIN_RULES, Page
from tests.samples import full_only, sample
from tests.support import RULE_SETS, deck_with, games, now, played, rows

DECK = deck_with("QH 6S 5D 3H AC 2C KS", stock="5H 9D")
STANDARD = Rules(score="standard")
DAILY_RULES = {
    f"{draw}/{passes or 'unlimited'}": Rules(draw, passes)
    for draw in (1, 3)
    for passes in (None, 3, 1)
}


@pytest.mark.parametrize(
    ("moves", "score"),
    [("D W2", 5), ("5F", 15), ("32", 5), ("17", 0), ("5F 6F", 30), ("5F 6F c4 4F c4 4F", 20)],
)
def test_standard_score(moves, score):
    assert played(DECK, moves, STANDARD).score == score


def test_the_total_stops_at_zero_and_hides_no_debt():
    game = played(DECK, "5F" + " D" * 25 + " 6F", STANDARD)
    assert [(game.score, game.pop())[0] for _ in range(3)] == [15, 0, 15]
    # Taking the 2♣ back cost nothing, so its return earns nothing.
    assert played(DECK, "5F 6F" + " D" * 25 + " c4 4F c4 4F", STANDARD).score == 0
    assert played(DECK, "5F 6F" + " D" * 25 + " 32 c4 4F", STANDARD).score == 5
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
    for copy in (Game.from_record(scored.record()), game_from_text(read_link(link))):
        assert (copy.score, now(copy)) == (scored.score, now(scored))


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("first", range(1, sample(2, 30_000), 10_000))
def test_a_winnable_deal_wins_under_its_own_rules(rules, level, first, monkeypatch):
    numbers = iter(range(first, first + 10_000))
    monkeypatch.setattr("klondike.dealer.levels.random_deal_number", lambda: next(numbers))
    number = finished(winnable_deal(rules, level))
    game = Game.deal(number, rules)
    assert played(game.deck, solve(game).line, rules).status == "won"
    assert finished(METER.wrong_turns(number, rules, 2000)) in wrong_turns_allowed(rules, level)


def test_each_date_gives_the_deal_that_the_first_release_gave():
    for row in rows("daily.tsv"):
        rules = Rules(int(row["draw"]), int(row["passes"]) if row["passes"] else None, "standard")
        assert finished(daily_deal(rules, row["date"])) == int(row["deal"]), row


@full_only
@pytest.mark.parametrize("month", sorted({row["date"][:7] for row in rows("daily-two-years.tsv")}))
def test_every_date_of_two_years_keeps_its_deals(month):
    for row in rows("daily-two-years.tsv"):
        if row["date"].startswith(month):
            deals = {
                name: str(finished(daily_deal(rules, row["date"])))
                for name, rules in DAILY_RULES.items()
            }
            assert {"date": row["date"], **deals} == row


def test_only_a_proved_deal_is_labelled():
    page = Page()
    assert page.new(number="5").view["level"] is None
    page.new(number=page.ask("find", rules=PLAIN_RULES, level="easy"), level="easy")
    assert page.ask("restart")["view"]["level"] == "easy"


def test_deal_ids_never_change():
    decks = [Game.from_deck(row["deck"]).deck for row in rows("numbered.tsv")[:2]]
    assert list(map(deal_id, decks)) == ["2af901ee38", "789f791108"]
