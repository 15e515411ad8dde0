"""Whole games, every control, links and hooks."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import ending, near_the_win
from klondike import Game, hint
from tests.support import (
    SAMPLE,
    dead_end,
    deck_with,
    game_of,
    known_deck,
    link,
    played,
    rows,
    winning_line,
)


def test_a_whole_game_is_won_by_drags_and_taps(at_table):
    player = at_table("#deal=2")
    moves = winning_line(2)
    for count, move in enumerate(moves):
        player.play(move, by_drag=count % 2)
    player.expect_state("won")
    player.expect_stats(foundation=52, stock=0, hidden=0, moves=len(moves))
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()
    player.press("Close", "Undo").expect_state("playing")


def test_the_stuck_dialog_opens_once(at_table):
    row = next(r for r in rows("positions.tsv") if (r["status"], r["passes"]) == ("stuck", ""))
    game = game_of(row)
    while game.status == "stuck":
        last = game.pop()
    player = at_table(link(game.deck, game.moves, draw=game.rules.draw))
    player.play(last).expect_state("stuck")
    for name in ("Undo", "Restart", "New game"):
        expect(player.page.get_by_role("dialog").get_by_role("button", name=name)).to_be_visible()
    player.press("Close").tap("stock").expect_stats(moves=len(game.moves) + 2)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.press("Undo", "Undo").expect_state("playing")


def test_it_opens_on_a_fresh_deal_with_the_hooks(visitor):
    player = visitor().open()
    player.expect_stats(foundation=0, stock=24, hidden=21, moves=0)
    expect(player.page.locator("[data-pile]")).to_have_count(13)
    expect(player.page.locator("[data-card]")).to_have_count(7)
    expect(player.page.locator("[data-stat]")).to_have_count(4)
    face_down = player.page.locator(".card:not([data-card])")
    assert len(set(face_down.evaluate_all("cards => cards.map((card) => card.innerHTML)"))) == 1
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_deal_number_gives_the_same_deck_as_in_cpython(at_table):
    player = at_table(f"#deal={10**12}")
    deck = str(Game.deal(10**12).deck)
    assert player.cards_in("7") == [deck.split()[27]]
    assert f"deck {deck}\n" in player.stored("table")["value"]["save"]["record"]


def test_a_tap_lights_the_destinations(player):
    assert player.tap("5D").marked("target") == ["2"]
    player.tap("6S").expect_in("5D", "2")
    assert player.marked("target") == []


def test_a_refused_drop_says_why(player):
    before = player.spot("5C")
    player.drag("5C", "6S").expect_message("colours must alternate")
    assert player.spot("5C") == before
    player.expect_stats(moves=0)


def test_undo_redo_and_restart(player):
    opening = player.table()
    after = player.play("32").table()
    player.press("Undo").expect_stats(moves=0, hidden=21)
    assert player.table() == opening
    assert player.press("Redo").table() == after
    for keys, moves in [("Control+z", 0), ("Control+y", 1), ("Meta+z", 0), ("Control+Shift+Z", 1)]:
        player.page.keyboard.press(keys)
        player.expect_stats(moves=moves)
    assert player.press("Restart").table() == opening
    assert player.press("New game").table() != opening


def test_the_stock_turns_over(at_table):
    player = at_table(link(moves=["D"] * 24))
    expect(player.pile("stock").locator(".turn-over")).to_be_visible()
    player.tap("stock").expect_stats(stock=24, moves=25)
    assert player.tap("stock").cards_in("waste") == ["5H"]


def test_a_hint_shows_the_card_the_place_and_the_reason(player):
    advice = hint(played(SAMPLE, ""))
    player.press("Hint").expect_message(advice.reason)
    assert player.marked("hint") == [advice.move.source]
    assert player.marked("hint-target") == [advice.move.target.replace("F", "c")]
    player.expect_stats(moves=0)


def test_a_nudge_comes_before_the_hint(player):
    player.choose("Nudge").press("Hint").expect_message("good move from the marked pile")
    player.expect_spoken("good move from column 5")
    assert (player.marked("hint"), player.marked("hint-target")) == (["5"], [])
    player.press("Hint").expect_spoken("Hint: Ace of clubs to its foundation. Sends the Ace")
    assert player.marked("hint-target") == ["c"]


def test_a_link_is_cleared_so_that_a_reload_keeps_later_moves(at_table):
    player = at_table(link(moves="32 D"))
    assert "#" not in player.page.url
    player.play("5F").reload().expect_stats(moves=3, foundation=1)


def test_a_link_opens_at_once_and_the_game_under_way_waits(player):
    player.tap("stock").open("#deal=1").expect_in("7D", "1")
    player.press("Back to your game").expect_stats(moves=1)
    player.page.goto("about:blank")
    player.open("#deal=1").expect_message("Your own game is waiting")
    assert player.figures()["Under way"] == "1"


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=<img src=x>", "'<img src=x>' is not a deal number"),
        ("#deal=1&moves=12", "Move 1 (12) is illegal"),
        (link("AS" + SAMPLE[2:]), "AS is doubled"),
        pytest.param("#deal=1&moves=" + "D," * 600_000, "limit of 1 MB", id="huge"),
    ],
)
def test_a_damaged_link_is_refused_and_the_game_untouched(player, fragment, cause):
    before = player.play("32").table()
    player.page.goto(player.url + fragment)
    player.expect_message(cause)
    assert player.table() == before


def test_a_link_opens_with_what_a_sentence_and_a_newsletter_added(player):
    player.open("#deal=1&moves=17?utm_source=news).").expect_in("7D", "7")


def test_finish_wins_and_is_undone_as_one_step(at_table):
    player = at_table(link())
    expect(player.button("Finish")).to_be_hidden()
    player.page.goto(player.url + near_the_win(8))
    player.press("Finish").expect_state("won")
    player.press("Close", "Undo").expect_stats(moves=len(ending(8)))


def test_finish_can_be_interrupted(visitor):
    player = visitor(reduced_motion="no-preference")
    player.page.clock.install()
    player.open(near_the_win(8))
    # With time stopped, exactly one move of the line gets played.
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    moves = len(ending(8))
    for interruption in ["Stop", "Undo", "reload", "New game"]:
        player.button("Finish").click()
        player.expect_stats(moves=moves + 1)
        player.page.reload() if interruption == "reload" else player.button(interruption).click()
        moves = {"Undo": moves, "New game": 0}.get(interruption, moves + 1)
        player.expect_stats(moves=moves)
        player.page.clock.run_for(300)
        player.expect_state("playing")
        player.expect_stats(moves=moves)
        expect(player.button("Stop")).to_be_hidden()


def test_any_input_skips_the_celebration(at_table):
    player = at_table(near_the_win(1), reduced_motion="no-preference")
    player.button("Finish").click()
    expect(player.page.locator("#table")).to_have_class(re.compile("celebrating"))
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    player.page.keyboard.press("Shift")
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_the_tap_that_skips_the_celebration_presses_nothing(at_table):
    player = at_table(near_the_win(1), on_phone=True, reduced_motion="no-preference")
    box = player.press("Finish").page.locator("#result-new:visible").bounding_box()
    player.press("Close", "Undo").button("Finish").click()
    expect(player.page.locator("#table")).to_have_class(re.compile("celebrating"))
    player.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()
    player.settled().expect_state("won")


def test_a_double_click_on_finish_finishes(at_table):
    player = at_table(near_the_win(8), reduced_motion="no-preference")
    player.button("Finish").dblclick(delay=40)
    player.expect_state("won")


def test_undo_keeps_its_turn_behind_a_slow_engine(player, wire):
    wire.hold("move")
    for key in "d5fu":
        player.page.keyboard.press(key)
    wire.wait_until_held()
    wire.release()
    player.settled().expect_stats(moves=1, stock=23, foundation=0)


def test_a_tap_made_during_new_game_does_not_land_on_the_new_deal(player, wire):
    wire.hold("new")
    player.button("New game").click()
    player.page.mouse.click(*player.spot("stock"))
    player.page.keyboard.press("d")
    wire.wait_until_held()
    wire.release()
    expect(player.settled().page.locator("#deal")).not_to_have_text("Your own deck")
    player.expect_stats(moves=0)


def test_one_tap_and_safe_cards_are_settings(player):
    player.tap("5D").expect_stats(moves=0)
    player.choose("One tap plays").tap("QH").expect_in("QH", "7")
    player.expect_stats(foundation=0)
    player.choose("Safe cards").tap("stock").expect_in("2C", "c")
    player.press("Undo").expect_stats(foundation=0, moves=1)


def test_panels_leave_the_game_as_it_is(player):
    before = player.play("32").table()
    player.press("Menu", "How to play")
    expect(player.page.locator("#help .face")).to_have_count(18)
    expect(player.page.locator("#help [data-card]")).to_have_count(0)
    player.page.keyboard.press("d")
    assert player.press("Close").table() == before


def test_one_tap_on_a_hint_plays_its_line_and_one_undo_takes_it_back(at_table):
    game = Game.deal(10)
    while len((advice := hint(game)).line) < 4:
        game.push(advice.move)
    player = at_table(link(game.deck, game.moves), reduced_motion="no-preference")
    player.press("Hint").expect_message(advice.reason)
    words = player.page.locator("#toast p").bounding_box()
    player.page.mouse.dblclick(words["x"] + 5, words["y"] + 5, delay=30)
    player.expect_stats(moves=len(game.moves) + len(advice.line))
    player.press("Undo").expect_stats(moves=len(game.moves))


def test_a_game_that_is_seen_to_be_lost_gets_no_nudge_but_undo_and_the_coach(at_table):
    game = Game.from_deck(known_deck("unwinnable"))
    while "cannot be won" not in (advice := hint(game)).reason:
        game.push(advice.move)
    player = at_table(link(game.deck, game.moves)).choose("Nudge")
    player.press("Hint").expect_message("No face-down card can ever be turned up")
    assert player.marked("hint") == []
    expect(player.page.locator("#toast button")).to_have_text(["Undo", "Coach", "×"])
    expect(player.press("Coach").page.get_by_role("dialog", name="Coach")).to_be_visible()


def test_with_a_card_selected_a_foundation_is_a_destination(at_table):
    player = at_table(link(deck_with("AC 2H 2D 2C 3H 9S 9C"), "1F 4F"))
    player.tap("9S", "2C").expect_message("cannot go home yet")
    assert player.marked("selected") == []


def test_undo_in_the_stuck_dialog_goes_back_to_before_the_dead_end(at_table):
    deck, moves = dead_end()
    player = at_table(link(deck, moves)).press("Close").keys("d", "d").press("What now?", "Undo")
    player.expect_state("playing")
    player.expect_stats(moves=len(moves) - 1)
