"""Other rules, found deals, and what Undo must restore under them."""

from playwright.sync_api import expect

from klondike import Game, Rules, solve
from tests.support import (
    deck_with,
    known_deck,
    link,
)


def fan(player):
    """The waste cards that show, from left to right."""
    places = {player.spot(card)[0]: card for card in player.cards_in("waste")}
    return [places[x] for x in sorted(places)]


def test_a_draw_three_game_is_won(at_table):
    game = Game.from_deck(known_deck("winnable", 3), Rules(3))
    at_table(link(game.deck, draw=3)).key_in(*solve(game).line).expect_state("won")


def test_the_fan_is_right_after_plays_undo_and_the_short_last_group(at_table):
    deck = deck_with("QH 6S 5D 5C 9C 9S KS", stock="9D 4S 8H 3C 2C AC")
    stock = deck.split()[28:]
    player = at_table(link(deck, "D D", draw=3))
    assert fan(player) == ["3C", "2C", "AC"]
    assert fan(player.play("WF")) == ["8H", "3C", "2C"]
    assert fan(player.play("WF").play("WF")) == ["9D", "4S", "8H"]
    assert fan(player.press("Undo", "Undo")) == ["8H", "3C", "2C"]
    assert fan(player.tap(*["stock"] * 6)) == stock[-3:]
    # With one card gone, the next pass ends on a group of two.
    player.tap(*["stock"] * 8).expect_stats(stock=2)
    assert fan(player.tap("stock")) == stock[-3:]
    assert fan(player.press("Undo")) == stock[-5:-2]


def test_undo_restores_passes_and_score_even_after_a_reload(at_table):
    player = at_table(link(moves="5F" + " D" * 25, passes=3, score="standard"))
    expect(player.page.locator("#about")).to_contain_text("Score 0Pass 2 of 3")
    player.reload().press("Undo")
    expect(player.page.locator("#about")).to_contain_text("Score 15Pass 1 of 3")


def test_rules_apply_from_the_next_deal_and_never_to_a_link(player):
    rules = player.page.locator("#rules")
    player.choose("Draw three", "Vegas").tap("stock").expect_stats(stock=23)
    expect(player.press("Menu", "Settings").page.get_by_label("Unlimited")).to_be_hidden()
    player.press("Deal with these rules")
    expect(player.page.locator("#passes")).to_have_text("Pass 1 of 3")
    expect(rules).to_have_text("Draw three, three passes, Vegas score")
    player.open("#deal=1")
    expect(rules).to_have_text("")


def test_a_hint_does_not_cancel_the_search_for_a_deal(player):
    player.choose("Hard")
    # In one task, so that the search cannot end between the two.
    player.page.evaluate(
        """() => {
          for (const action of ["daily", "hint"]) {
            document.querySelector(`[data-action="${action}"]`).click();
          }
        }"""
    )
    expect(player.page.locator("#label")).to_contain_text("Daily deal")


def test_winnable_deals_are_labelled_and_can_be_won(player):
    label = player.page.locator("#label")
    player.choose("Draw three", "Hard").press("New game")
    expect(label).to_have_text("Winnable, hard")
    game = Game.from_record(player.stored("table")["value"]["save"]["record"])
    assert (game.rules, solve(game).verdict) == (Rules(3), "winnable")
    player.choose("Random").press("New game")
    expect(label).to_be_hidden()
