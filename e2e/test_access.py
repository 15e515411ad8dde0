"""Keyboard, screen readers, and axe-core."""

import re

import pytest
from playwright.sync_api import expect

from e2e.axe import violations
from e2e.player import near_the_win
from klondike import Move
from tests.support import EASY, EASY_WIN, deck_with, link, rows

FOUNDATIONS = {"c": "Clubs", "d": "Diamonds", "h": "Hearts", "s": "Spades"}


def focused(player):
    return player.page.evaluate("document.activeElement.dataset.pile ?? document.activeElement.id")


def test_a_whole_game_is_won_with_the_keyboard(at_table):
    player = at_table(link(deck_with("3H AC 2C"))).key_in("2F").key_in("3F", "c1")
    player.expect_in("2C", "1")
    player.press("Restart").open(link(EASY)).key_in(*EASY_WIN)
    player.expect_state("won")
    assert focused(player) == "result-title"


def test_a_whole_game_is_won_from_the_accessibility_tree(at_table):
    player = at_table(link(EASY))

    def pile(source):
        name = {"D": "Stock", "W": "Waste", **FOUNDATIONS}.get(source, f"Column {source}")
        return player.page.get_by_role("button", name=re.compile(f"^{name}( foundation)?:"))

    for move in map(Move.parse, EASY_WIN):
        target = move.target
        if target == "F":
            # The suit is read from the tree, as a listener would hear it.
            target = re.findall(r"of (\w)", pile(move.source).aria_snapshot())[-1]
        for source in filter(None, (move.source, target)):
            pile(source).dispatch_event("click")
        player.settled()
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_the_board_is_one_tab_stop_with_arrows_inside(visitor):
    player = visitor().open(link())
    assert focused(player.keys("Tab")) == "stock"
    assert focused(player.keys("ArrowDown", "ArrowRight", "ArrowRight")) == "3"
    player.keys("Enter", "ArrowLeft", " ").expect_in("5D", "2")
    assert focused(player) == "2"
    ring = "getComputedStyle(document.activeElement, '::after').borderTopWidth"
    assert player.page.evaluate(ring) == "3px"
    player.keys("Tab")
    expect(player.button("Undo")).to_be_focused()
    player.keys("Enter").expect_stats(moves=0)
    expect(player.button("Undo")).to_be_focused()


def test_each_action_says_one_thing(player):
    voice = player.page.get_by_role("status")
    said = "5 of diamonds onto 6 of spades in column 2. Turned up Jack of diamonds."
    player.keys("3", "2")
    expect(voice).to_have_text(said)
    player.keys("4", "7").expect_spoken("The 5 of clubs cannot go on the King of spades")
    player.keys("m").expect_spoken("Ace of clubs to its foundation")
    player.keys("b").expect_spoken("Column 2: 1 face down, 6 of spades, 5 of diamonds.")
    voice.evaluate("voice => voice.replaceChildren()")
    player.keys("l").expect_spoken("Stock: 24 cards")


def test_dialogs_take_the_focus_and_give_it_back(player):
    player.keys("5", "Escape", "?")
    expect(player.page.locator("#help:focus-within")).to_have_count(1)
    assert focused(player.keys("Escape")) == "5"
    player.press("Menu", "Settings", "Close")
    expect(player.button("Menu")).to_be_focused()


def test_the_focus_survives_a_button_that_goes(at_table):
    player = at_table(near_the_win(3))
    player.button("Finish").press("Enter")
    player.expect_state("won")
    player.keys("Escape")
    expect(player.pile("stock")).to_be_focused()


def test_letter_keys_can_be_turned_off(player):
    player.choose("Letter and number keys").keys("d").expect_stats(moves=0)


@pytest.mark.parametrize(("theme", "on_phone"), [("light", False), ("dark", True)])
def test_axe_finds_nothing_on_any_screen(at_table, theme, on_phone):
    player = at_table(on_phone=on_phone, color_scheme=theme).tap("stock").press("Restart").keys("d")
    found = {"table": violations(player), "hint": violations(player.press("Hint"))}
    found["menu"] = violations(player.press("Menu"))
    for panel in player.page.locator("#menu [data-open]").all_inner_texts():
        found[panel] = violations(player.press(panel))
        player.press("Close", "Menu")
    player.press("Close").page.goto(player.url + "#deal=x")
    player.expect_message("cannot be opened")
    found["notice"] = violations(player)
    stuck = next(row for row in rows("positions.tsv") if row["status"] == "stuck")
    player.page.goto(player.url + link(stuck["deck"], stuck["moves"], passes=stuck["passes"]))
    player.button("Review").wait_for()
    found["stuck"] = violations(player)
    player.press("Restart").page.goto(player.url + near_the_win(1))
    player.button("Finish").wait_for()
    found["finish"] = violations(player)
    player.press("Finish").expect_state("won")
    found["won"] = violations(player)
    assert {screen: faults for screen, faults in found.items() if faults} == {}
