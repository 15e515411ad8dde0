import pytest
from playwright.sync_api import expect

from e2e.wire import Wire
from klondike import Game, Rules, review
from klondike.method import steps_for
from tests.support import (
    EASY,
    bad_luck,
    blunder,
    case,
    early_blunder,
    given_up,
    known_deck,
    link,
    now,
    played,
)


def test_a_blunder_is_explained_and_tried_again(at_table):
    deck, moves, at = early_blunder()
    player = at_table(link(deck, moves)).press("Menu", "Review")
    expect(player.page.locator("#review-verdict")).to_contain_text(f"at move {at + 1}.")
    expect(player.page.locator("#review-place")).to_contain_text(f"Before move {at + 1}")
    expect(player.page.locator("#review-note")).to_contain_text(
        "hidden cards, and the J♠ on only 1"
    )
    expect(player.card("JC")).to_have_attribute("data-order", "1")
    player.expect_stats(moves=at)
    expect(player.page.locator("#graph .mistake")).to_have_count(1)
    player.press("Try again").expect_message("Find a better move")
    player.play(moves[at]).expect_message("Not that one")
    player.press("Try again").reload().press("Show me").expect_message("Next:")
    from_there = played(deck, moves[:at])
    for move in review(played(deck, moves)).mistakes[0].better:
        expect(player.page.locator("#retry")).to_be_visible()
        player.play(move)
        from_there.push(move)
    player.expect_message("Right! Play on")
    expect(player.page.locator("#retry")).to_be_hidden()
    lengths = [int(row.split()[-2]) for row in player.games()]
    assert lengths == [len(from_there.moves), len(moves)]


def test_bad_luck_keeps_the_hidden_cards_for_one_more_tap(at_table):
    deck, moves, at = bad_luck()
    player = at_table(link(deck, moves)).press("Review")
    expect(player.page.locator("#review-verdict")).to_have_text(
        "Good play loses this deal too. No error was found in your moves."
    )
    expect(player.page.locator("#review-list")).to_contain_text("Bad luck")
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
    expect(player.page.locator("#review-verdict")).to_contain_text("It is not over")
    expect(player.page.locator("#review-note")).to_contain_text("could be split at the 6")
    expect(player.page.locator("#review-price")).to_be_visible()
    expect(player.page.locator("#review-list")).to_be_hidden()
    player.press("Try again").expect_message("Find a way to turn up a card")
    expect(player.page.locator("#retry-stock .known")).to_have_count(len(now(game).talon))
    player.key_in(*gave_up.better).expect_message("Right! Play on")
    expect(player.page.locator("#controls .has-news")).to_have_count(0)
    expect(player.page.locator("#retry-stock")).to_be_hidden()


def test_the_stuck_dialog_the_review_and_your_games_give_one_lesson(at_table):
    game = case("two-lessons")
    player = at_table(link(game.deck, game.moves))
    first = player.page.locator("[data-verdict]")
    expect(first).to_have_attribute("data-verdict", "good_play_wins")
    lesson = player.page.locator("#result-lesson").text_content()
    assert lesson.endswith("at move 63.")
    player.press("New game").expect_stats(moves=0)
    expect(player.button("Take back")).to_be_hidden()
    player.press("Menu", "Review").expect_stats(moves=62)
    expect(player.page.locator("#graph.growing")).to_have_count(0)
    expect(player.page.locator("#review-verdict")).to_have_text(lesson)
    expect(player.page.locator("#review-price")).to_be_hidden()
    player.press("Close").games()
    expect(player.page.locator("[data-game]").first).to_contain_text(lesson)


def test_new_game_tells_who_gave_up_and_offers_that_very_position(at_table):
    game = case("gave-up")
    player = at_table(link(game.deck, game.moves))
    table = player.table()
    expect(player.page.locator("#controls .has-news")).to_have_text("Hint")
    player.press("New game").expect_stats(moves=0)
    player.expect_message("It was not over")
    expect(player.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "not_over")
    expect(player.button("Take back")).to_be_hidden()
    player.press("Find the way").expect_stats(moves=len(game.moves))
    assert player.settled().table() == table
    expect(player.page.locator("#left")).to_be_hidden()


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_on_a_phone_the_reason_and_practice_are_in_view_and_more_has_three(at_table, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = reviewed(at_table, given_up(), on_phone=True, viewport=viewport)
    note, moments = player.page.locator("#review-note"), player.page.locator("#review-list button")
    expect(player.button("Practise this habit")).to_be_in_viewport(ratio=1)
    player.press("More")
    expect(moments).to_contain_text(["It only looks stuck", "onto", "onto"])
    moments.nth(1).click()
    expect(note).to_contain_text("Better:")
    expect(note.locator(".chip").last).to_be_in_viewport(ratio=1)
    expect(moments.first).to_be_hidden()
    expect(player.page.locator("#table [data-order]:not([data-card])")).to_have_count(0)
    player.page.get_by_label("Go to a move").select_option(index=3)
    player.expect_stats(moves=3)


def test_how_to_play_teaches_the_steps_of_the_rules_in_force(at_table):
    player = at_table(link(draw=3)).press("Menu", "How to play")
    steps = [str(step.value()) for step in steps_for(Rules(3))]
    expect(player.page.locator("#method-steps li")).to_have_text(steps)


def test_the_remembered_stock_draws_to_a_card_that_was_seen(at_table):
    deck = Game.deal(1).deck
    player = at_table(link(deck, "D D D"))
    strip = player.page.locator("#seen-stock")
    expect(strip).to_be_hidden()
    player.choose("Remember the stock")
    expect(strip.get_by_role("button")).to_have_count(3)
    strip.get_by_role("button").nth(1).click()
    player.expect_stats(moves=27)
    assert player.settled().cards_in("waste")[-1] == str(deck).split()[29]
    assert "hints" not in player.stored("table")["value"]["save"]


def test_at_400_percent_the_table_and_the_panel_take_turns(at_table):
    player = reviewed(at_table, given_up(), viewport={"width": 320, "height": 256}).press("Table")
    expect(player.page.locator("#review-note")).to_be_hidden()
    assert player.page.locator("#table").bounding_box()["width"] == 320
    expect(player.press("Table").page.locator("#review-note")).to_be_visible()


def test_a_look_shows_the_hidden_cards_until_the_review_closes(at_table):
    player = reviewed(at_table, played(known_deck("unwinnable"), "D"))
    expect(player.page.locator("#review-stock .known")).to_have_count(1)
    player.press("Look at the hidden cards")
    expect(player.page.locator("#review-note")).to_contain_text("Nobody could have won")
    expect(player.page.locator(".see-through .face")).to_have_count(21)
    expect(player.page.locator("#review-stock .known")).to_have_count(24)
    expect(player.press("Close").page.locator(".card .face")).to_have_count(8)
    expect(player.page.locator("#review-stock li, #review-moves option")).to_have_count(0)


def test_the_coach_plays_a_win_out_during_a_second_try(at_table):
    player = reviewed(at_table, given_up()).press("Try again")
    player.expect_message("Find a way")
    player.press("Menu", "Coach", "Show me a win").expect_state("won")


def test_the_game_on_the_table_is_studied_in_a_pause_and_nothing_shows(player, wire):
    before = player.play("32").stored("table")
    wire.wait_for("study_ahead")
    assert (player.settled().stored("table"), wire.asked()) == (before, ["move"])


def test_a_second_tab_leaves_the_cards_of_a_review_alone(visitor, player):
    player.play("32").press("Menu", "Review", "One move back").expect_stats(moves=0)
    dealt, wire = player.settled().table(), Wire(player.page).listen()
    visitor(beside=player).open()
    wire.wait_for("follow")
    assert player.settled().table() == dealt


def test_your_games_is_working_on_a_lesson_until_it_has_one(player, wire):
    wire.hold("study")
    player.tap("stock").press("New game").games()
    row = player.page.locator("[data-game]")
    expect(row).to_contain_text("Going through the moves…")
    row.focus()
    wire.release()
    expect(row).to_contain_text("No mistakes so far")
    expect(row).to_be_focused()


def test_the_price_of_a_look_is_told_before_the_lesson_is_known(player, wire):
    wire.hold("lesson")
    player.tap("stock").press("Menu", "Review")
    expect(player.page.locator("#review-price")).to_be_visible()
