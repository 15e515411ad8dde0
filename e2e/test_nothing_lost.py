"""Each way of losing a game, really caused."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from e2e.player import link

PREFIX = "klondike:/games/klondike/:"
FIXTURES = Path(__file__).parent / "fixtures"


def plant(player, **texts):
    """Put text in storage before the game opens."""
    blank = '<link rel="icon" href="data:,">'
    player.page.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"))
    player.page.goto(player.url + "blank")
    for name, text in texts.items():
        player.page.evaluate("([k, text]) => localStorage.setItem(k, text)", [PREFIX + name, text])
    return player


def everything_stored(player):
    return player.page.evaluate("Object.values(localStorage)")


@pytest.mark.parametrize("ending", ["close", "crash"])
def test_the_game_and_its_history_outlive_the_tab(visitor, player, ending):
    opening = player.table()
    before = player.play("32").play("D").play("5F").press("Undo").table()
    if ending == "close":
        player.page.close()
    else:
        with pytest.raises(Error), player.page.expect_event("crash"):
            player.page.goto("chrome://crash")
    again = visitor(beside=player).open()
    assert again.table() == before
    again.press("Redo").expect_stats(foundation=1)
    assert again.press("Undo", "Undo", "Undo").table() == opening


@pytest.mark.parametrize("slip", ["New game", "Restart"])
def test_a_mis_tap_can_be_taken_back(player, slip):
    before = player.play("32").table()
    player.press(slip).expect_stats(moves=0)
    assert player.press("Take back").table() == before
    player.press(slip, slip).reload().press("Menu", "Back to the previous game")
    assert player.table() == before


def test_a_link_does_not_lose_a_game_that_was_undone_to_its_deal(player):
    player.play("32").press("Undo").page.goto("about:blank")
    player.open("#deal=1").press("Menu", "Back to the previous game", "Redo").expect_in("5D", "2")


def test_two_tabs_share_one_game(visitor, player):
    other = visitor(beside=player).open().play("32")
    player.expect_message("another tab")
    player.play("5F").expect_stats(moves=2)
    other.expect_stats(moves=2)


def test_a_tab_that_missed_a_change_does_not_overwrite_it(visitor, player):
    deaf = visitor(beside=player)
    deaf.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    deaf.open()
    player.play("32")
    moved = "key => localStorage.getItem(key).includes('moves 32')"
    deaf.page.wait_for_function(moved, arg=PREFIX + "game")
    deaf.play("5F").expect_message("was not applied")
    deaf.expect_in("5D", "2")
    player.reload().expect_stats(moves=1, foundation=0)


def test_play_goes_on_with_storage_full(visitor):
    player = plant(visitor())
    player.page.evaluate(
        """() => {
          for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    player.open(link()).play("32").expect_message("nothing is saved")
    player.press("Undo").expect_stats(moves=0)


def test_play_goes_on_with_storage_forbidden(visitor):
    player = visitor()
    player.page.add_init_script(
        """Object.defineProperty(self, "localStorage", {
          get() { throw new DOMException("Access is denied", "SecurityError"); },
        })"""
    )
    player.open(link()).play("32").expect_message("nothing is saved")
    player.expect_stats(moves=1)


GAME = (FIXTURES / "game-1.json").read_text("utf-8")


def test_stored_format_1_opens_whole(visitor):
    settings = (FIXTURES / "settings-1.json").read_text("utf-8")
    player = plant(visitor(), game=GAME, settings=settings).open()
    player.expect_stats(moves=2, foundation=0)
    player.press("Redo").expect_in("AC", "c")
    assert player.spot("stock")[0] > player.spot("s")[0]
    player.press("Menu", "Back to the previous game").expect_in("7D", "7")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (GAME[:200], "could not be read"),
        (GAME.replace("moves 32", "moves 12"), "could not be read"),
        (json.dumps({"version": 1, "value": {"save": {}, "view": 7}}), "could not be read"),
        (json.dumps({"version": 99, "value": "later"}), "newer release"),
        (GAME.replace("klondike-record 1", "klondike-record 99"), "newer release"),
    ],
    ids=["cut", "illegal", "empty", "newer", "newer record"],
)
def test_unreadable_data_is_set_aside_and_the_player_told(visitor, text, told):
    player = plant(visitor(), game=text).open()
    player.expect_message(told)
    player.tap("stock").reload().expect_stats(moves=1)
    assert everything_stored(player).count(text) == 1


def test_damaged_settings_are_set_aside(visitor):
    player = plant(visitor(), settings="{").open()
    player.expect_message("saved settings could not be read")
    assert "{" in everything_stored(player.choose("Left-handed"))


@pytest.mark.parametrize(
    "fault", ["close()", "for (;;);", "throw new Error('dead')"], ids=["gone", "hung", "error"]
)
def test_a_new_worker_carries_on(player, fault):
    (worker,) = player.play("32").page.workers
    worker.evaluate(f"self.onmessage = () => {{ {fault} }}; 0")
    player.play("5F").expect_stats(moves=2)
    assert player.page.workers[-1] != worker
    player.press("Undo", "Undo").expect_stats(moves=0)
    expect(player.page.locator("#failure")).to_be_hidden()
