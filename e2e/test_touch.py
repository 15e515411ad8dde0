"""The faults of touch and drag that players report of other games."""

import pytest

from tests.support import deck_with, link


def tap(player, point):
    player.touch("touchStart", point)
    player.touch("touchEnd")


def test_a_shaky_tap_is_a_tap(phone):
    x, y = phone.spot("5D")
    phone.touch("touchStart", (x, y))
    phone.touch("touchMove", (x + 5, y + 5))
    phone.touch("touchEnd")
    assert phone.settled().marked("selected") == ["3"]


def test_a_drop_need_not_be_precise(player):
    (x, y), width = player.spot("6S"), player.card("6S").bounding_box()["width"]
    # Far down the column, and more over its neighbour, which is no legal place.
    player.drag("5D", (x - 0.7 * width, y + 300)).expect_in("5D", "2")
    player.drag("AC", "h").expect_in("AC", "c")


def test_a_pen_drags(player):
    for kind, name in (("mousePressed", "5D"), ("mouseMoved", "6S"), ("mouseReleased", "6S")):
        x, y = player.spot(name)
        pen = {"pointerType": "pen", "button": "left", "buttons": 1, "force": 0.5}
        player.devtools.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    player.expect_in("5D", "2")


@pytest.mark.parametrize("one_tap", [False, True])
def test_a_double_tap_plays_one_card_and_nothing_else_happens(at_table, one_tap):
    player = at_table(link(deck_with("KS AC", hidden={1: "2C"})), on_phone=True)
    if one_tap:
        player.choose("One tap plays")
    x, y = player.spot("AC")
    gesture = {"x": x, "y": y + 8, "tapCount": 2, "duration": 10, "gestureSourceType": "touch"}
    player.devtools.send("Input.synthesizeTapGesture", gesture)
    player.settled().expect_stats(foundation=1, moves=1)
    assert player.page.evaluate("[visualViewport.scale, `${getSelection()}`]") == [1, ""]


def test_taps_on_two_cards_are_no_double_tap(phone):
    for point in [phone.spot("5C"), phone.spot("AC")]:
        tap(phone, point)
    assert phone.settled().marked("selected") == ["5"]
    phone.expect_stats(moves=0)


def test_a_long_press_opens_no_menu_and_a_drag_scrolls_nothing(phone):
    phone.page.evaluate("addEventListener('contextmenu', (e) => self.menu = !e.defaultPrevented)")
    phone.page.mouse.click(*phone.spot("5D"), button="right")
    assert phone.page.evaluate("self.menu") is False
    x, y = phone.spot("6S")
    phone.touch("touchStart", phone.spot("5D"))
    phone.touch("touchMove", (x, y + 400))
    phone.touch("touchEnd")
    phone.expect_in("5D", "2")
    assert phone.page.evaluate("scrollY + visualViewport.offsetTop") == 0


def assert_at_rest(player):
    player.settled()
    assert player.page.locator(".held").count() == 0
    assert player.spot("5D")[0] == player.spot("3")[0]


@pytest.mark.parametrize("mishap", ["second finger", "cancel"])
def test_no_card_sticks_to_a_finger(phone, mishap):
    target = phone.spot("6S")
    phone.touch("touchStart", phone.spot("5D"))
    phone.touch("touchMove", target)
    phone.page.locator(".held").wait_for()
    if mishap == "second finger":
        phone.touch("touchStart", target, phone.spot("KS"))
    phone.touch("touchCancel" if mishap == "cancel" else "touchEnd")
    assert_at_rest(phone)


@pytest.mark.parametrize("mishap", ["right click", "outside", "resize", "undo"])
def test_no_card_sticks_to_the_mouse(player, mishap):
    player.tap("stock").lift("5D", "6S")
    held, mouse = player.page.locator(".held"), player.page.mouse
    held.wait_for()
    if mishap == "right click":
        mouse.down(button="right")
        mouse.up(button="right")
    elif mishap == "outside":
        mouse.move(-200, -200)
        mouse.up()
    elif mishap == "resize":
        player.page.set_viewport_size({"width": 900, "height": 700})
    else:
        player.page.keyboard.press("Control+z")
    held.wait_for(state="detached")
    mouse.move(300, 400)
    mouse.up()
    assert_at_rest(player)


def test_ten_quick_taps_draw_ten_cards(phone):
    stock = phone.spot("stock")
    for _ in range(10):
        tap(phone, stock)
    phone.settled().expect_stats(stock=14, moves=10)


def test_a_move_during_an_animation_counts_once(phone):
    stock, waste, six = phone.spot("stock"), phone.spot("waste"), phone.spot("6S")
    phone.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    for point in (stock, waste, six):
        tap(phone, point)
    phone.expect_in("5H", "2")
    phone.expect_stats(moves=2)


def test_a_dragged_run_passes_over_every_card(at_table):
    player = at_table(link(moves="32"))
    x, y = player.spot("KS")
    player.lift("6S", (x, y - 20))
    on_top = "([x, y]) => document.elementFromPoint(x, y).closest('.card').dataset.card"
    assert [player.page.evaluate(on_top, [x, y + down]) for down in (-20, 60)] == ["6S", "5D"]


def test_dragging_does_no_layout_and_calls_no_python(player, wire):
    def layouts():
        metrics = player.devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "LayoutCount")

    player.devtools.send("Performance.enable")
    player.lift("5D", (600, 500))
    player.settled()
    before = layouts()
    player.page.mouse.move(300, 400, steps=30)
    assert (layouts() - before, wire.asked()) == (0, [])
    player.page.mouse.move(*player.spot("2"))
    player.page.mouse.up()
    player.expect_in("5D", "2")
    assert wire.asked() == ["move"]
