import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.learner import Learner, answer_of, play_out
from tests.page import Page
from tests.support import given_up, link, simulated


def practising(player):
    player.press("Menu", "Practice")
    expect(player.page.locator("#practice-help")).to_be_visible()
    return player.page.locator("#practice")


def stored_attempt(player):
    text = player.page.evaluate(
        "Object.entries(localStorage).find(([key]) => key.endsWith(':practice'))?.[1]"
    )
    return text and json.loads(text)["value"]


def test_a_puzzle_is_solved_by_keyboard_and_the_game_is_as_it_was(player):
    table = player.tap("stock").table()
    dialog = practising(player)
    expect(dialog).to_contain_text("Turn up a hidden card")
    for move in answer_of(stored_attempt(player)):
        for pile in [move.source] if move.source == "D" else [move.source, move.target]:
            if pile in "cdhs":
                dialog.locator(f'[data-pile="{pile}"]').press("Enter")
            else:
                player.page.keyboard.press(pile.lower())
            expect(dialog).not_to_have_attribute("aria-busy", "true")
    expect(dialog).to_contain_text("Right!")
    expect(dialog.locator('[data-solved="true"]')).to_have_count(1)
    player.page.keyboard.press("Enter")
    expect(dialog).to_contain_text("2 of 5")
    assert player.press("Close").table() == table
    player.expect_stats(moves=1)
    assert player.figures()["Played"] == "1"


def test_help_outlasts_a_reload_and_the_answer_is_stepped_through(phone):
    dialog = practising(phone)
    for _ in range(3):
        phone.page.keyboard.down("h")
    phone.page.keyboard.up("h")
    expect(dialog).to_contain_text("The card to move")
    phone.page.reload()
    expect(practising(phone.ready())).to_contain_text("The card to move")
    expect(dialog.locator('[data-solved="false"]')).to_have_count(1)
    phone.press("Show the first move")
    expect(dialog.locator('[data-marked="hint"]').first).to_be_visible()
    heard = dialog.locator('p[aria-live="polite"]')
    for press, step in (("Show the answer", 1), ("One move on", 2), ("One move back", 1)):
        phone.press(press)
        expect(heard).to_contain_text(f"The answer, step {step} of")
    expect(phone.button("Next")).to_be_in_viewport(ratio=1)
    phone.press("Try again")
    expect(heard).to_contain_text("Turn up a hidden card")
    phone.press("Close", "Menu", "Your games", "Clear history", "Clear history")
    expect(phone.page.locator("#games .report")).to_contain_text("cleared")
    assert stored_attempt(phone) is None


def test_a_tap_on_a_card_of_the_stock_draws_to_it(phone):
    dialog = practising(phone)
    others = dialog.locator(".slot:not(.on-top)")
    # The puzzles are random, and a stock may be used up.
    while not (others.count() and "Find the way" in dialog.inner_text()):
        phone.press("Give me the idea", "Show the first move", "Show the answer", "Next")
    card = others.first.get_attribute("data-names")
    others.first.tap()
    expect(dialog.locator(".on-top")).to_have_attribute("data-names", card)
    expect(dialog.locator('[data-in="waste"]').last).to_have_attribute("data-card", card)


def test_the_menu_is_marked_after_a_day_of_practice_until_the_five_are_done(player):
    menu, learner = player.page.locator("#menu-button"), Learner()
    today = datetime.date.fromisoformat(player.page.evaluate("new Date().toLocaleDateString('sv')"))
    learner.page.clock.now = 1_700_000_000_000
    for day, count in ((today - datetime.timedelta(1), 1), (today, 4)):
        learner.page.clock.today = str(day)
        for _ in range(count):
            learner.next("gave_up").solve()
    expect(menu).not_to_have_class("is-awaited")
    player.press("Menu", "Statistics")
    player.choose_file("Import", json.dumps(learner.page.export()).encode())
    expect(menu).to_have_class("is-awaited")
    expect(player.reload().page.locator("#menu-button")).to_have_class("is-awaited")
    dialog = practising(player)
    player.press("Give me the idea", "Show the first move", "Show the answer")
    expect(dialog.locator("#practice-day")).to_contain_text("Today: 4 of 5.Up to level 2!1 day in")
    expect(menu).not_to_have_class("is-awaited")


@pytest.mark.parametrize("size", [(640, 360), (342, 162)], ids=str)
def test_practice_and_the_menu_fit_a_short_window(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    dialog = practising(player)
    count, close = (dialog.locator(it).bounding_box() for it in ("#practice-place", ".close"))
    assert count["x"] + count["width"] <= close["x"]
    assert dialog.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    player.press("Give me the idea", "Close", "Menu", "How to play")


def test_the_review_leads_to_practice_of_its_lesson(at_table):
    player = at_table(link(given_up().deck, given_up().moves))
    player.press("Menu", "Review", "Practise this habit")
    expect(player.page.locator("#practice-title")).to_contain_text("Find the way")


def test_recent_games_are_studied_unasked_and_statistics_names_a_habit(player, wire):
    elsewhere = Page()
    elsewhere.clock.now = 1_700_000_000_000
    for number in range(4, 9):
        play_out(elsewhere, simulated(number))
    export = json.dumps(elsewhere.new().export()).encode()
    player.press("Menu", "Statistics").choose_file("Import", export)
    player.expect_message("Imported")
    wire.wait_for("study")
    player.press("Menu", "Statistics")
    expect(player.page.locator(".progress")).to_contain_text("of your last 5 deals. You won")
    row = player.page.locator(".habits li", has_text="Playing waste cards too early")
    expect(row).to_contain_text("a game in your last 5 games")
    row.locator("button").click()
    expect(player.page.locator("#practice-title")).to_have_text("Which move?")
