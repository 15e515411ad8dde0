import json

from playwright.sync_api import expect

from klondike.game import game_from_text
from klondike.practice.ways import shortest_way
from klondike.records import read_link
from klondike.search.work import finished
from tests.page import Page
from tests.support import given_up, link, now, simulated
from tests.test_practice import play_out


def practising(player):
    player.press("Menu", "Practice")
    expect(player.page.locator("#practice-help")).to_be_visible()
    return player.page.locator("#practice")


def way_in(player):
    drill = player.page.evaluate(
        "JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(':practice'))[1])"
    )
    start = now(game_from_text(read_link(drill["value"][0]["link"])))
    return start, finished(shortest_way(start.as_seen()))


def test_a_puzzle_is_solved_by_keyboard_and_the_game_is_as_it_was(player):
    table = player.tap("stock").table()
    dialog = practising(player)
    expect(dialog).to_contain_text("Turn up a hidden card")
    for move in way_in(player)[1]:
        for pile in [move.source] if move.source == "D" else [move.source, move.target]:
            if pile in "cdhs":
                dialog.locator(f'[data-pile="{pile}"]').press("Enter")
            else:
                player.page.keyboard.press(pile.lower())
            expect(dialog).not_to_have_attribute("aria-busy", "true")
    expect(dialog).to_contain_text("Right!")
    player.page.keyboard.press("Enter")
    expect(dialog).to_contain_text("2 of 5")
    assert player.press("Close").table() == table
    player.expect_stats(moves=1)
    assert player.figures()["Played"] == "1"


def test_help_comes_in_steps_and_a_puzzle_survives_a_reload(phone):
    dialog = practising(phone)
    start, _ = way_in(phone)
    phone.press("Give me the idea")
    expect(dialog).to_contain_text("Look for")
    phone.page.reload()
    practising(phone.ready())
    assert way_in(phone)[0] == start
    phone.press("Show the first move")
    expect(dialog.locator('[data-marked="hint"]')).to_have_count(1)
    phone.press("Show the answer")
    expect(dialog).to_contain_text("That was the answer")
    expect(phone.button("Next")).to_be_in_viewport(ratio=1)


def test_a_tap_on_a_card_of_the_stock_draws_to_it(phone):
    dialog = practising(phone)
    others = dialog.locator(".slot:not(.on-top)")
    # The puzzles are random: a stock may be used up, and in Which move? a draw may be refused.
    while not (others.count() and "Find the way" in dialog.inner_text()):
        phone.press("Give me the idea", "Show the first move", "Show the answer", "Next")
    card = others.first.get_attribute("data-names")
    others.first.tap()
    expect(dialog.locator(".on-top")).to_have_attribute("data-names", card)
    expect(dialog.locator('[data-in="waste"]').last).to_have_attribute("data-card", card)


def test_the_review_leads_to_practice_of_its_lesson(at_table):
    player = at_table(link(given_up().deck, given_up().moves))
    player.press("Menu", "Review", "Practise this habit")
    expect(player.page.locator("#practice-title")).to_have_text("Find the way")


def test_recent_games_are_studied_unasked_and_statistics_names_a_habit(player):
    elsewhere = Page()
    elsewhere.clock.now = 1_700_000_000_000
    for number in range(1, 11):
        play_out(elsewhere, simulated(number))
    export = json.dumps(elsewhere.new().export()).encode()
    player.press("Menu", "Statistics").choose_file("Import", export)
    player.expect_message("Imported")
    player.page.wait_for_function(
        "() => Object.keys(localStorage).filter((it) => it.includes(':good.')).length === 10"
    )
    player.press("Menu", "Statistics")
    expect(player.page.locator(".progress")).to_contain_text("of your last 10 deals. You won")
    expect(player.page.locator(".habits li").first).to_contain_text("Giving up too soon")
    player.page.locator(".habits button").nth(1).click()
    expect(player.page.locator("#practice-title")).to_have_text("Which move?")
