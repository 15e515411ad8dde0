import pytest
from playwright.sync_api import expect

from klondike import review
from tests.support import (
    EASY,
    bad_luck,
    blunder,
    early_blunder,
    given_up,
    known_deck,
    link,
    now,
    played,
    simulated,
)


def test_a_blunder_is_explained_and_tried_again(at_table):
    deck, moves, at = early_blunder()
    player = at_table(link(deck, moves)).press("Menu", "Review")
    expect(player.page.locator("#review-verdict")).to_contain_text(f"at move {at + 1}.")
    expect(player.page.locator("#review-place")).to_contain_text(f"Before move {at + 1}")
    expect(player.page.locator("#review-note")).to_contain_text("Turn up cards in the deepest")
    player.expect_stats(moves=at)
    expect(player.page.locator("#graph .mistake")).to_have_count(1)
    player.press("Try again").expect_message("Find a better move")
    player.play(moves[at]).expect_message("That is the same mistake")
    player.press("Try again").reload().press("Show me").expect_message("Next:")
    from_there = played(deck, moves[:at])
    for move in review(played(deck, moves)).mistakes[0].better:
        expect(player.page.locator("#retry")).to_be_visible()
        player.play(move)
        from_there.push(move)
    player.expect_message("Those are the better moves")
    expect(player.page.locator("#retry")).to_be_hidden()
    lengths = [int(row.split()[-2]) for row in player.games()]
    assert lengths == [len(from_there.moves), len(moves)]


def test_bad_luck_keeps_the_hidden_cards_for_one_more_tap(at_table):
    deck, moves, at = bad_luck()
    player = at_table(link(deck, moves)).press("Review")
    expect(player.page.locator("#review-verdict")).to_have_text("No mistakes, but bad luck.")
    expect(player.page.locator("#review-list")).to_contain_text("Move 58 was unlucky")
    expect(player.page.locator(".pin.losing")).to_have_count(0)
    player.press("Look at the hidden cards")
    expect(player.page.locator("#review-note")).to_contain_text("lost the game, by bad luck")
    player.expect_stats(moves=at)
    assert len(player.marked("lost")) == 1
    player.press("Play from here").expect_message("this wins")
    player.expect_state("playing")


def test_a_win_is_followed_by_drag_buttons_and_keys(at_table):
    player = at_table(link(EASY))
    dealt = player.table()
    won = player.win_easily().table()
    player.press("Review")
    expect(player.page.locator("#review-verdict")).to_contain_text("Well played")
    box = player.page.locator("#graph").bounding_box()
    middle = box["y"] + box["height"] / 2
    player.page.mouse.move(box["x"] + box["width"] / 2, middle)
    player.page.mouse.down()
    player.expect_stats(moves=38)
    player.page.mouse.move(box["x"] - 9, middle)
    player.page.mouse.up()
    player.expect_stats(moves=0)
    assert player.settled().table() == dealt
    player.press("One move on", "One move on").keys("ArrowLeft").expect_stats(moves=1)
    player.keys("Escape").expect_stats(moves=76)
    assert player.settled().table() == won
    assert player.figures()["Won"] == "1 (100%)"


def test_a_past_game_is_reviewed_and_the_table_comes_back(at_table):
    deck, moves, at = early_blunder()
    player = at_table(link(deck, moves)).press("New game").tap("stock")
    table = player.table()
    player.games()
    player.page.get_by_role("button", name="Review").last.click()
    player.expect_stats(moves=at)
    player.press("Close").expect_stats(moves=1)
    assert player.settled().table() == table


def test_play_goes_on_while_a_review_is_unfinished(at_table):
    deck, moves, _ = blunder()
    player = at_table(link(deck, moves)).press("Menu", "Review", "Close", "Undo")
    player.expect_stats(moves=len(moves) - 1)


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390)], ids=str)
def test_the_review_stands_beside_the_cards(at_table, size):
    deck, moves, _ = blunder()
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = at_table(link(deck, moves), on_phone=True, viewport=viewport)
    player.press("Menu", "Review")
    is_clear = """() => {
      const panel = document.querySelector("#review").getBoundingClientRect();
      return [...document.querySelectorAll("[data-card]")]
        .map((card) => card.getBoundingClientRect())
        .every(({ right, bottom }) => right <= panel.left + 1 || bottom <= panel.top + 1);
    }"""
    player.page.wait_for_function(is_clear)
    expect(player.button("Look at the hidden cards")).to_be_in_viewport(ratio=1)


def reviewed(at_table, game, **device):
    player = at_table(link(game.deck, game.moves), **device).press("Menu", "Review")
    expect(player.page.locator("#review-verdict")).not_to_contain_text("…")
    return player


def test_a_player_who_gave_up_is_nudged_then_told_and_finds_the_way(at_table):
    game = given_up()
    gave_up = review(game).gave_up
    player = at_table(link(game.deck, game.moves))
    expect(player.page.locator("#controls .has-news")).to_have_text("Hint")
    assert "hints" not in player.stored("table")["value"]["save"]
    player.press("Menu", "Review")
    expect(player.page.locator("#review-verdict")).to_contain_text("It was not over")
    expect(player.page.locator("#review-note")).to_contain_text("could be split at the 6")
    expect(player.page.locator("#review-list")).to_be_hidden()
    player.press("Try again").expect_message("Find a way to turn up a card")
    expect(player.page.locator("#retry-stock .known")).to_have_count(len(now(game).talon))
    player.key_in(*gave_up.better).expect_message("You found the way")
    expect(player.page.locator("#controls .has-news")).to_have_count(0)
    expect(player.page.locator("#retry-stock")).to_be_hidden()


def test_the_stuck_dialog_and_your_games_give_the_lesson(at_table):
    game = simulated(4)
    player = at_table(link(game.deck, game.moves))
    lesson = "Choosing the column with fewer hidden cards"
    expect(player.page.locator("#result-lesson")).to_contain_text(lesson)
    player.press("Review")
    expect(player.page.locator("#graph.growing")).to_have_count(0)
    player.press("Close").games()
    expect(player.page.locator("[data-game]").first).to_contain_text(lesson)


def test_the_list_opens_over_the_table_and_the_explanation_stays_in_view(at_table):
    player = reviewed(at_table, given_up(), on_phone=True, viewport={"width": 360, "height": 640})
    note, moments = player.page.locator("#review-note"), player.page.locator("#review-list button")
    player.page.locator("#review-more").click()
    expect(moments.first).to_contain_text("Where you stopped")
    expect(moments.last).not_to_be_in_viewport(ratio=1)
    expect(note).to_be_in_viewport(ratio=1)
    moments.nth(1).click()
    expect(note).to_contain_text("Better:")
    expect(note).to_be_in_viewport(ratio=1)
    expect(moments.first).to_be_hidden()
    player.page.get_by_label("Go to a move").select_option(index=3)
    player.expect_stats(moves=3)


def test_at_400_percent_the_table_and_the_panel_take_turns(at_table):
    player = reviewed(at_table, given_up(), viewport={"width": 320, "height": 256}).press("Table")
    expect(player.page.locator("#review-note")).to_be_hidden()
    assert player.page.locator("#table").bounding_box()["width"] == 320
    expect(player.press("Table").page.locator("#review-note")).to_be_visible()


def test_a_look_shows_the_hidden_cards_until_the_review_closes(at_table):
    player = reviewed(at_table, played(known_deck("unwinnable"), "D"))
    expect(player.page.locator("#review-stock .known")).to_have_count(1)
    player.press("Look at the hidden cards")
    expect(player.page.locator("#review-verdict")).to_contain_text("Nobody could have won")
    expect(player.page.locator(".see-through .face")).to_have_count(21)
    expect(player.page.locator("#review-stock .known")).to_have_count(24)
    expect(player.press("Close").page.locator(".card .face")).to_have_count(8)


def test_the_coach_plays_a_win_out_during_a_second_try(at_table):
    player = reviewed(at_table, given_up()).press("Try again")
    player.expect_message("Find a way")
    player.press("Menu", "Coach", "Show me a win").expect_state("won")
