import pytest
from playwright.sync_api import expect

from klondike import review
from tests.support import EASY, bad_luck, blunder, early_blunder, link, played


def test_a_blunder_is_explained_and_tried_again(at_table):
    deck, moves, at = early_blunder()
    player = at_table(link(deck, moves)).press("Menu", "Coach", "Review")
    expect(player.page.locator("#review-verdict")).to_have_text(f"A mistake at move {at + 1}.")
    expect(player.page.locator("#review-note")).to_contain_text("took the last place for the J")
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
    expect(player.page.locator("#review-list")).to_contain_text("Move 45 was unlucky")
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
    player = at_table(link(deck, moves)).press("Menu", "Coach", "Review", "Close", "Undo")
    player.expect_stats(moves=len(moves) - 1)


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390)], ids=str)
def test_the_review_stands_beside_the_cards(at_table, size):
    deck, moves, _ = blunder()
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = at_table(link(deck, moves), on_phone=True, viewport=viewport)
    player.press("Menu", "Coach", "Review")
    is_clear = """() => {
      const panel = document.querySelector("#review").getBoundingClientRect();
      return [...document.querySelectorAll("[data-card]")]
        .map((card) => card.getBoundingClientRect())
        .every(({ right, bottom }) => right <= panel.left + 1 || bottom <= panel.top + 1);
    }"""
    player.page.wait_for_function(is_clear)
    expect(player.button("Look at the hidden cards")).to_be_in_viewport(ratio=1)
