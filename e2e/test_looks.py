"""Legibility at every size, and in every theme."""

import pytest
from playwright.sync_api import expect

from klondike import Game
from klondike.assists import can_finish
from tests.support import deck_with, link, now, winning_line

SIZES = [(320, 568), (390, 844), (844, 390), (667, 375), (768, 1024), (1920, 1080), (640, 360)]
RUN = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
LONGEST = link(deck_with("KC KD KH QC QD QS KS", stock=RUN), "D W7 " * 12)

# For each card of a pile: the boxes of its rank and suit, and where the next card begins.
INDICES = """(cards) => cards.map((card, at) => {
  const [rank, suit] = [...card.querySelector(".face svg").children];
  const scale = card.getBoundingClientRect().width / 100;
  return {
    size: rank.getAttribute("font-size") * scale,
    baseline: card.getBoundingClientRect().top + rank.getAttribute("y") * scale,
    suit: suit.getBoundingClientRect().bottom,
    covered: cards[at + 1]?.getBoundingClientRect().top ?? Infinity,
  };
})"""


def inside(inner, outer):
    return all(
        outer[at] - 0.5 <= inner[at] and inner[at] + inner[size] <= outer[at] + outer[size] + 0.5
        for at, size in (("x", "width"), ("y", "height"))
    )


def assert_all_inside(player, selector, area):
    boxes = player.page.locator(selector).evaluate_all(
        "all => all.map((element) => element.getBoundingClientRect().toJSON())"
    )
    assert boxes
    assert [box for box in boxes if not inside(box, area)] == []
    return boxes


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_longest_column_fits_and_can_be_read(at_table, width, height):
    window = {"width": width, "height": height}
    player = at_table(LONGEST, viewport=window, on_phone=width < 1000)
    assert len(player.cards_in("7")) == 13
    assert_all_inside(
        player, "#table .card, #table .place", player.page.locator("main").bounding_box()
    )
    for index in player.page.locator('[data-in="7"]').evaluate_all(INDICES):
        assert max(index["baseline"], index["suit"]) <= index["covered"]
        assert index["size"] >= 16
    assert_all_inside(player, "#stats div", {"x": 0, "y": 0, **window})
    for button in assert_all_inside(player, "#controls button", {"x": 0, "y": 0, **window}):
        assert min(button["width"], button["height"]) >= 44
        assert width > 1000 or button["y"] > 0.8 * height or button["x"] > 0.8 * width
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert player.page.evaluate(scrolled) == [width, height]


def test_nothing_sits_under_a_notch(visitor):
    player = visitor(viewport={"width": 844, "height": 390}, has_touch=True, is_mobile=True)
    insets = {"left": 47, "right": 47, "bottom": 21, "top": 0}
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    safe = {"x": 47, "y": 0, "width": 750, "height": 369}
    assert_all_inside(player.open(LONGEST), ".card, #controls button, #stats", safe)


def colours(player, card):
    return player.card(card).evaluate(
        """(card) => [
          getComputedStyle(card.querySelector("text")).fill,
          getComputedStyle(card.querySelector(".sheet")).backgroundColor,
        ].map((colour) => colour.match(/\\d+/g).map(Number))"""
    )


def contrast(ink, paper):
    def luminance(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return luminance(paper) / luminance(ink)


@pytest.mark.parametrize("theme", [{}, {"color_scheme": "dark"}, {"forced_colors": "active"}])
def test_cards_are_readable_in_every_theme_and_pack(at_table, theme):
    player = at_table(**theme)
    suits = ("5C", "5D", "QH", "6S")
    for inks in (2, 4):
        pairs = [colours(player, card) for card in suits]
        assert len({tuple(ink) for ink, _ in pairs}) == inks
        assert min(contrast(*pair) for pair in pairs) >= 4.5
        player.choose("Four-colour")
    shapes = {player.card(card).locator("use").first.get_attribute("href") for card in suits}
    assert len(shapes) == 4


def test_settings_are_remembered(at_table):
    player = at_table(link(), reduced_motion="no-preference")
    assert player.spot("stock")[0] < player.spot("c")[0]
    player.choose("Left-handed", "Four-colour", "Slow").reload()
    assert player.spot("stock")[0] > player.spot("s")[0]
    assert colours(player, "5D") != colours(player, "QH")
    expect(player.page.locator("html")).to_have_attribute("data-speed", "slow")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(at_table, motion, moves):
    player = at_table(link(), reduced_motion=motion)
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.pile("stock").click()
    player.expect_stats(moves=1)
    assert player.page.evaluate("document.getAnimations().length > 0") == moves


@pytest.mark.parametrize(("width", "height"), [(320, 480), (844, 390)])
def test_a_hint_covers_no_card_and_can_be_dismissed(at_table, width, height):
    deck = deck_with("KC KD KH KS QD QS QC", stock=RUN)
    small = {"width": width, "height": height}
    player = at_table(link(deck, "D W4 " * 11 + "D"), on_phone=True, viewport=small)
    toast = player.page.locator("#toast")
    for _ in range(3):
        box = (
            player.keys("h").page.get_by_role("button", name="Dismiss").locator("..").bounding_box()
        )
        cards = [card.bounding_box() for card in player.page.locator(".card").all()]
        assert (len(cards), [card for card in cards if overlap(card, box)]) == (52, [])
        expect(player.press("Dismiss").page.locator("[data-mark]")).to_have_count(0)
        expect(toast).to_be_hidden()
        player.keys("u", "u")


def test_every_button_can_be_reached_at_400_percent_zoom(at_table):
    window = {"x": 0, "y": 0, "width": 342, "height": 162}
    player = at_table(viewport={name: window[name] for name in ("width", "height")})
    assert len(assert_all_inside(player, "#controls button", window)) == 6
    expect(player.press("Menu", "Statistics").page.locator("#statistics")).to_be_visible()


def overlap(one, other):
    return all(
        one[at] + one[size] > other[at] and other[at] + other[size] > one[at]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_finish_covers_no_card_in_landscape(at_table):
    game = Game.deal(2)
    line = iter(winning_line(2))
    while not can_finish(now(game)):
        game.push(next(line))
    player = at_table(
        link(game.deck, game.moves), on_phone=True, viewport={"width": 667, "height": 375}
    )
    finish = player.button("Finish").bounding_box()
    for card in assert_all_inside(player, ".card", player.page.locator("main").bounding_box()):
        assert not overlap(card, finish)


@pytest.mark.parametrize("width", [1100, 1440])
def test_the_rules_stand_clear_of_the_table(at_table, width):
    player = at_table(
        link(draw=3, passes=3, score="standard"), viewport={"width": width, "height": 700}
    )
    assert_all_inside(
        player, "#about > :not([hidden])", player.page.locator("header").bounding_box()
    )


@pytest.mark.parametrize(("side", "column"), [("Bottom left", "1"), ("Bottom right", "7")])
def test_the_stock_can_stand_at_the_bottom(at_table, side, column):
    player = at_table(LONGEST, on_phone=True, viewport={"width": 320, "height": 568}).choose(side)
    stock, last = player.pile("stock").bounding_box(), player.card("AS").bounding_box()
    assert (stock["x"], stock["y"] > last["y"] + last["height"]) == (
        player.pile(column).bounding_box()["x"],
        True,
    )
    assert player.spot("c")[0] > player.spot("3")[0]
    player.tap("stock").expect_stats(stock=11)
