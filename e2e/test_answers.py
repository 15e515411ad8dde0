"""Every input gets its answer, and none meant for one thing reaches another."""

import pytest
from playwright.sync_api import expect

from e2e.player import near_the_win
from tests.support import EASY, EASY_WIN, dead_end, deck_with, link


def dialogs(player):
    return player.page.locator("dialog[open]").evaluate_all("all => all.map((it) => it.id)")


def felt(player):
    x, y = player.spot("1")
    return x, y + 300


def one_from_stuck(at_table, **options):
    deck, moves = dead_end()
    return at_table(link(deck, moves[:-1]), **options), moves[-1]


def test_back_closes_a_panel_and_otherwise_leaves(visitor):
    player = visitor().plant().open()
    player.press("Menu", "Settings").page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert player.page.url == player.url
    player.press("Menu", "Close").page.evaluate("history.back()")
    expect(player.page).to_have_url(player.url + "blank")


@pytest.mark.parametrize("size", [(390, 844), (667, 375)])
def test_a_double_tap_on_menu_opens_it_and_no_more(at_table, size):
    player = at_table(on_phone=True, viewport=dict(zip(("width", "height"), size, strict=True)))
    box = player.button("Menu").bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    assert dialogs(player) == ["menu"]
    for item in player.page.locator("#menu :is(button, a)").all():
        expect(item).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("draw", "undo"),
    [
        (("в", "KeyD"), ("я", "KeyZ")),
        (("δ", "KeyD"), ("ζ", "KeyZ")),
        (("ג", "KeyD"), ("ז", "KeyZ")),
        (("d", "KeyD"), ("z", "KeyW")),
        (("d", "KeyH"), ("z", "Slash")),
    ],
    ids=["Russian", "Greek", "Hebrew", "AZERTY", "Dvorak"],
)
def test_letter_keys_work_on_other_layouts(player, draw, undo):
    for (key, code), control, moves in [(draw, 0, 1), ((";", "KeyZ"), 2, 1), (undo, 2, 0)]:
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": control}
        player.devtools.send("Input.dispatchKeyEvent", event)
        player.settled().expect_stats(moves=moves)


def test_every_refused_attempt_gets_its_reason(at_table):
    player = at_table(link(moves="D", draw=3))
    player.tap("5C", "6S").expect_message("colours must alternate")
    for attempt in (player.tap, lambda pile: player.drag(pile, "1")):
        attempt("7").expect_message("A face-down card cannot move")
        player.page.mouse.click(player.spot("5H")[0] - 20, player.spot("5H")[1])
        player.expect_message("Only the top card of the waste")
    player.expect_stats(moves=1)


def test_an_overlap_of_under_a_quarter_is_no_choice(at_table):
    player = at_table(on_phone=True)
    (x, y), start = player.spot("QH"), player.spot("5D")
    player.touch("touchStart", start)
    player.touch("touchMove", (x + 7, y))
    player.touch("touchEnd")
    player.expect_message("The 5♦ cannot go on the Q♥")
    player.expect_stats(moves=0)


def test_keys_meant_for_the_table_press_nothing_in_the_result(at_table):
    player, last = one_from_stuck(at_table)
    player.key_in(last).keys(" ", " ", "Enter").expect_state("stuck")
    assert dialogs(player) == ["result"]
    player.keys("Escape").tap("stock").press("What now?")
    assert dialogs(player) == ["result"]
    expect(player.press("Undo").press("Undo").button("What now?")).to_be_hidden()
    player = at_table(near_the_win(1)).keys("w", "f", "Enter", " ")
    player.expect_stats(foundation=52)
    assert dialogs(player) == ["result"]


def test_the_result_waits_for_a_panel_that_the_player_opened(at_table):
    player = at_table(near_the_win(4), reduced_motion="no-preference")
    player.page.keyboard.press("e")
    player.page.keyboard.press("?")
    player.expect_state("won")
    player.page.keyboard.press("Shift")
    expect(player.page.locator(".celebrating")).to_have_count(0)
    assert dialogs(player) == ["help"]
    expect(player.press("Close").page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_finish_is_spoken_and_keeps_the_focus_on_the_table(at_table):
    player = at_table(link(EASY, EASY_WIN[:20])).key_in(*EASY_WIN[20:21])
    player.expect_spoken("Finish, or the key E")
    player.button("Finish").press("Enter")
    assert player.page.evaluate("document.activeElement !== document.body")
    player.keys("Escape")


def test_an_arrow_finds_the_table_without_tab(player):
    expect(player.keys("ArrowRight").pile("stock")).to_be_focused()
    expect(player.press("Hint").keys("ArrowDown", "ArrowDown").pile("1")).to_be_focused()


def test_turning_the_phone_in_mid_drag_leaves_nothing_selected(phone):
    phone.touch("touchStart", phone.spot("5D"))
    phone.touch("touchMove", phone.spot("6S"))
    phone.page.locator(".held").wait_for()
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.page.locator(".held").wait_for(state="detached")
    phone.touch("touchEnd")
    assert phone.settled().marked("selected") == []


@pytest.mark.parametrize("way", ["right click", "double tap", "key"])
def test_one_gesture_sends_home_all_that_can_go(at_table, way):
    player = at_table(link(deck_with("AC 2C 3C KS", hidden={1: "KD", 8: "KH"})))
    before = player.table()
    if way == "key":
        player.keys("a")
    elif way == "double tap":
        player.page.mouse.dblclick(*felt(player))
    else:
        player.page.mouse.click(*felt(player), button="right")
    assert player.settled().cards_in("c")[:3] == ["AC", "2C", "3C"]
    player.keys("a").expect_message("No card can go home")
    assert player.press("Undo").table() == before


def test_a_voiceover_tap_acts_on_the_whole_pile_once(at_table):
    player = at_table(on_phone=True)
    for pile in "32":
        x, y = player.spot(pile)
        tiny = {"x": x, "y": y, "radiusX": 1 / 6, "radiusY": 1 / 6}
        for kind, points in (("touchStart", [tiny]), ("touchEnd", [])):
            player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        player.expect_spoken("Can move" if pile == "3" else "Turned up")
    player.expect_stats(moves=1)


def test_a_translator_is_kept_off_the_cards(player):
    faces = player.press("Hint").page.locator(".face, .chip")
    assert set(faces.evaluate_all("all => all.map((face) => face.translate)")) == {False}
