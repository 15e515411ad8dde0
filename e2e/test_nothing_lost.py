"""Each way of losing a game, really caused."""

import json

import pytest
from playwright.sync_api import Error, expect

from e2e.player import PREFIX
from tests.support import fixture, link

TABLE = fixture("table-2.json")
# The game goes first, since one that shrank would still fit in its own place.
FILL = """(game) => {
  localStorage.removeItem(game);
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
FREE = "Object.keys(localStorage).forEach((k) => k.startsWith('filler') && delete localStorage[k])"


def test_the_game_and_its_history_outlive_a_crash_and_a_closed_tab(visitor, player):
    opening = player.tap("stock").press("Restart").table()
    tab = visitor(beside=player).open().play("32").play("D")
    player.page.close()
    before = tab.play("5F").press("Undo").table()
    with pytest.raises(Error), tab.page.expect_event("crash"):
        tab.page.goto("chrome://crash")
    again = visitor(beside=tab).open()
    assert again.table() == before
    again.press("Redo").expect_stats(foundation=1)
    assert again.press("Undo", "Undo", "Undo").table() == opening
    assert again.games() == ["On the table, 0 moves", "Not finished, 1 move"]


def test_two_tabs_share_one_game_and_neither_overwrites_the_other(visitor, player):
    other = visitor(beside=player)
    other.page.add_init_script(
        "addEventListener('storage', (e) => self.deaf && e.stopImmediatePropagation())"
    )
    player.press("Menu", "Deals and sharing")
    other.open("#deal=1")
    player.expect_message("another tab")
    player.press("Copy link").expect_report("copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith("#deal=1")
    other.page.evaluate("self.deaf = true")
    player.press("Close").play("17")
    moved = "key => localStorage.getItem(key).includes('moves 17')"
    other.page.wait_for_function(moved, arg=PREFIX + "table")
    other.tap("stock").expect_message("was not applied")
    other.expect_in("7D", "7")
    other.tap("stock")
    player.expect_stats(moves=2)


def test_with_only_local_storage_full_every_move_is_saved_and_only_settings_are_not(visitor):
    player = visitor().open(link()).keys("d")
    player.page.evaluate(FILL, PREFIX + "preferences")
    player.press("New game").keys("d", "d").games()
    expect(player.page.locator("#notices *")).to_have_count(0)
    player.press("Close").reload().expect_stats(moves=2)
    assert player.games() == ["On the table, 2 moves", "Not finished, 1 move"]
    player.page.evaluate(FILL, PREFIX + "preferences")
    player.press("Close").choose("Left-handed").expect_message("last only for this visit")


def test_with_both_stores_full_the_saved_moves_stay_and_the_player_is_told_once(visitor, host):
    player = visitor()
    origin = host.url.partition("/games")[0]
    player.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    player.open(link()).keys("d", "d").page.evaluate(FILL, PREFIX + "table")
    player.keys("d").expect_message("new moves are not saved")
    assert player.press("OK").keys("d").page.locator("#notices *").count() == 0
    player.page.evaluate(FREE)
    assert player.reload().games() == ["Under way, 2 moves"]


def test_an_import_that_does_not_fit_is_not_called_imported(visitor, host):
    player = visitor()
    origin = host.url.partition("/games")[0]
    player.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    player.open(link()).press("Menu", "Statistics")
    player.choose_file("Import", fixture("backup-2.json").encode())
    player.expect_report("Nothing was imported. This browser's storage is full")
    assert player.press("Close").tap("stock").press("New game").games() == ["Not finished, 1 move"]


def test_play_goes_on_with_storage_forbidden(visitor):
    player = visitor()
    player.page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(self, name, {
          get() { throw new DOMException("Access is denied", "SecurityError"); },
        })"""
    )
    player.open(link()).play("32").expect_message("new moves are not saved")
    player.press("New game").games()
    player.open_game(0).expect_in("5D", "2")


@pytest.mark.parametrize(
    ("stored", "told"),
    [
        ({"table": TABLE[:200], "preferences": "{"}, ["saved game could", "saved settings could"]),
        (
            {
                "table": TABLE.replace("moves 5F", "moves 12"),
                "game": json.dumps({"version": 1, "value": {"save": {}, "view": 7}}),
                "statistics": json.dumps({"version": 1, "value": {"rules": 7}}),
            },
            ["saved game could", "saved statistics could"],
        ),
        (
            {
                "table": TABLE.replace("klondike-record 1", "klondike-record 99"),
                "preferences": json.dumps({"version": 99, "value": "later"}),
            },
            ["newer version"],
        ),
    ],
    ids=["cut", "illegal", "newer"],
)
def test_unreadable_data_is_set_aside_and_the_player_told(visitor, stored, told):
    player = visitor().plant(**stored).open()
    for words in told:
        player.expect_message(words)
    player.choose("Left-handed").keys("d").reload().expect_stats(moves=1)
    assert [player.everything_stored().count(text) for text in stored.values()] == [1] * len(stored)


def test_a_new_worker_carries_on(player):
    player.play("32")
    for count, fault in enumerate(["close()", "for (;;);", "throw new Error('dead')"], 2):
        worker = player.page.workers[-1]
        worker.evaluate(f"self.onmessage = () => {{ {fault} }}; 0")
        player.tap("stock").expect_stats(moves=count)
        assert player.page.workers[-1] != worker
    player.press("Undo").expect_stats(moves=3)
    expect(player.page.locator("#failure")).to_be_hidden()


def test_a_python_error_shows_its_traceback_and_spares_the_worker(player, wire, errors):
    worker = player.page.workers[-1]
    wire.spoil("move", """data => data.replace('"source"', '"lost"')""")
    player.tap("stock").expect_message("your game is unchanged: KeyError: 'source'")
    assert "Traceback" in errors[0]
    assert "moves.py" in errors[0]
    errors.expect("KeyError: 'source'")
    wire.release()
    player.tap("stock").expect_stats(moves=1)
    assert player.page.workers[-1] == worker
