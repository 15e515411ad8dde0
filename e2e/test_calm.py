"""No press is lost or doubled, and the page shows no more than it must."""

import pytest
from playwright.sync_api import expect

from e2e.player import ending
from tests.support import EASY, blunder, known_deck, link, played


def test_the_tap_after_a_quick_drag_counts(phone):
    for _ in range(4):
        x, y = phone.spot("5C")
        phone.touch("touchStart", (x, y))
        for step in range(1, 6):
            phone.touch("touchMove", (x, y + 50 * step))
        phone.touch("touchEnd")
        phone.button("Menu").tap()
        expect(phone.page.locator("#menu")).to_be_visible()
        phone.keys("Escape")


def test_a_double_tap_that_closes_a_panel_presses_nothing_beneath(phone):
    table = phone.tap("stock").table()
    box = phone.button("New game").bounding_box()
    phone.press("Menu")
    phone.page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    expect(phone.page.locator("#menu")).to_be_hidden()
    assert phone.settled().table() == table


def test_a_press_before_the_main_script_has_arrived_is_made_later(visitor):
    player, held = visitor(), []
    player.page.route("**/main.js", lambda route: held.append(route))
    player.page.goto(player.url, wait_until="commit")
    player.button("Menu").click()
    held[0].continue_()
    expect(player.page.locator("#menu")).to_be_visible()


def test_back_closes_a_panel_that_was_opened_while_a_link_was_loading(visitor):
    player, held = visitor(), []
    player.page.route("**/*.whl", lambda route: held.append(route))
    with player.page.expect_request("**/*.whl"):
        player.page.goto(f"{player.url}#deal=7", wait_until="commit")
    player.button("Menu").click()
    held[0].continue_()
    player.ready().page.evaluate("history.back()")
    expect(player.page.locator("#menu")).to_be_hidden()
    expect(player.page).to_have_url(player.url)
    expect(player.page.locator("#deal")).to_have_text("Deal 7")


def test_a_tab_with_no_page_behind_keeps_no_entry_for_a_closed_panel(visitor):
    player = visitor()
    with player.page.context.expect_page() as opened:
        player.page.evaluate("url => { open(url, '_blank', 'noopener') }", player.url)
    player.page = opened.value
    player.page.wait_for_url(player.url)
    player.ready().press("Menu")
    assert player.page.evaluate("navigation.canGoBack")
    player.press("Close").page.wait_for_function("() => !navigation.canGoBack")


def test_a_hints_words_and_marks_come_and_go_together(player):
    toast = player.page.locator("#toast")
    player.press("Hint")
    expect(player.page.locator('[data-marked="hint"]')).to_have_count(1)
    expect(player.keys("Escape").page.locator("#toast")).to_be_hidden()
    expect(player.press("Hint").page.locator("#toast")).to_be_visible()
    player.press("Menu", "Coach", "Can I still win?")
    expect(toast).to_contain_text("this deal")
    assert player.marked("hint") == []
    player.drag("5C", "6S").expect_message("5")
    expect(player.tap("5C").page.locator("#toast")).to_be_hidden()


def test_undo_takes_back_a_new_game(player):
    table = player.tap("stock").table()
    assert player.press("New game", "Undo").table() == table
    player.press("Undo").expect_stats(moves=0)
    expect(player.button("Undo")).to_have_attribute("aria-disabled", "true")


def test_keys_answer_wherever_they_are_pressed(at_table):
    player = at_table(link(EASY))
    player.keys("p").expect_message("There is no hint to play")
    player.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "؟", "code": "Slash"})
    expect(player.page.locator("#help")).to_be_visible()
    player.press("Close").win_easily()
    expect(player.page.locator("#result:not(.deaf)")).to_be_visible()
    player.keys("n").expect_state("playing")


@pytest.mark.parametrize(("typed", "deal"), [("１２", "Deal 12"), ("١٣", "Deal 13"), ("abc", None)])
def test_a_deal_number_is_read_in_any_digits(player, typed, deal):
    player.press("Menu", "Deals and sharing").page.locator("#number").fill(typed)
    player.press("Play")
    if deal:
        expect(player.page.locator("#deal")).to_have_text(deal)
    else:
        player.expect_report("is not a deal number")


def test_the_browsers_own_darkening_leaves_the_light_theme_alone(at_table):
    # A browser darkens sites when it is dark itself.
    player = at_table(color_scheme="dark").choose("Light")
    before = player.card("5C").screenshot()
    player.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    after = player.card("5C").screenshot()
    player.devtools.send("Emulation.setAutoDarkModeOverride", {})
    assert after == before


@pytest.mark.parametrize("width", [320, 360])
def test_the_header_keeps_its_one_row_as_the_figures_grow(at_table, width):
    long_game = link(EASY, ["D"] * 50 + ending(10))
    player = at_table(long_game, on_phone=True, viewport={"width": width, "height": 640})
    player.expect_stats(foundation=42, moves=116)
    rows = {it.bounding_box()["y"] for it in player.page.locator("#stats div").all()}
    assert len(rows) == 1


def test_large_print_is_larger_on_the_covered_waste_cards_too(at_table):
    player = at_table(link(draw=3), on_phone=True).tap("stock")
    rank = player.page.locator('[data-in="waste"] text').first
    before = rank.bounding_box()["height"]
    player.choose("Large print")
    assert rank.bounding_box()["height"] > 1.15 * before


def test_sound_starts_afresh_after_the_page_was_hidden(player):
    player.page.evaluate(
        """() => {
          const Real = window.RealAudio ??= AudioContext;
          window.contexts = [];
          window.AudioContext = class extends Real {
            constructor() { super(); contexts.push(this) }
          };
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    player.choose("Sound").page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.tap("stock").page.wait_for_function(
        "() => contexts.map((it) => it.state).join() === 'closed,running'"
    )


def test_each_device_is_offered_only_what_it_has(at_table, visitor):
    desktop = at_table().press("Menu", "Settings")
    expect(desktop.page.locator("#vibration-switch")).to_be_hidden()
    phone = visitor(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True).open()
    expect(phone.press("Menu", "Settings").page.locator("#vibration-switch")).to_be_visible()
    keys = phone.press("Close", "Menu", "How to play").page.locator("table.keys")
    expect(keys).to_be_hidden()
    phone.keys("Tab")
    expect(keys).to_be_visible()


def test_the_plain_game_has_only_its_four_figures(at_table):
    assert at_table().page.locator("#about").inner_text() == ""
    expect(at_table(link(draw=3)).page.locator("#about")).to_contain_text("Draw three")


def test_a_result_can_be_opened_again_and_does_not_greet_another_day(visitor):
    player = visitor().open(link(EASY)).win_easily()
    buttons = player.page.locator("#result .buttons button:visible")
    expect(buttons).to_have_text(["Review", "Share", "New game"])
    player.press("Close", "See the result")
    expect(buttons).to_have_count(3)
    player.page.clock.set_fixed_time("2099-01-01T12:00:00Z")
    player.reload().expect_message("This game is won")
    expect(buttons).to_have_count(0)


def test_the_coach_says_if_a_deal_could_never_be_won(at_table):
    player = at_table(link(known_deck("unwinnable"), "D"))
    player.press("Menu", "Coach", "Can I still win?").expect_message("Nobody could have won")
    deck, moves, at = blunder()
    player = at_table(link(deck, played(deck, moves).moves[: at + 1]))
    player.press("Menu", "Coach", "Can I still win?").expect_message("can no longer be won")
