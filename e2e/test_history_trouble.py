"""A history that is slow, lost or shared between tabs never holds up play, or loses a game."""

import json
import random

import pytest
from playwright.sync_api import expect

from e2e.player import PREFIX
from e2e.wire import Wire
from klondike import Game
from tests.samples import sample
from tests.support import early_blunder, fixture, link

BREAK = """(how) => {
  self.isBroken = true;
  const { open } = IDBFactory.prototype;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (isBroken) throw new DOMException("Connection to the server lost", "UnknownError");
    return transaction.apply(this, args);
  };
  IDBFactory.prototype.open = function (...args) {
    const request = open.apply(this, args);
    if (isBroken && how === "silent") request.addEventListener = () => {};
    return request;
  };
}"""
STORE = """([name, version, entries, pages]) => new Promise((resolve) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = ({ target: { result } }) => {
    const store = result.createObjectStore("entries");
    for (const { key, value } of entries) store.put(value, key);
    const index = result.createObjectStore("summary", { autoIncrement: true });
    for (const page of pages) index.add(page);
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


@pytest.mark.parametrize("how", ["silent", "lost"])
def test_play_goes_on_while_the_history_cannot_be_read(visitor, how):
    player = visitor().open(link()).tap("stock").press("New game").tap("stock").reload()
    player.page.evaluate(BREAK, how)
    player.button("New game").click()
    player.expect_stats(moves=0)
    player.pile("stock").click()
    player.expect_stats(moves=1)
    player.expect_message("cannot be read just now")
    panel = player.press("Menu", "Statistics").page.locator("#statistics")
    expect(panel).to_contain_text("cannot be read just now")
    expect(panel.locator("dd")).to_have_count(0)
    player.page.evaluate("self.isBroken = false")
    expect(player.press("Try again").page.locator("#statistics dd").first).to_have_text("3")
    expect(player.press("Close", "Try again").page.locator("#notices *")).to_have_count(0)


def test_what_format_2_stored_opens_whole(visitor):
    stored = json.loads(fixture("stored-2-full.json"))
    settings = json.dumps({"version": 2, "value": {"score": "vegas", "carry": True}})
    player = visitor().plant(table=json.dumps(stored["table"]), preferences=settings)
    lines = "\n".join(entry["line"] for entry in stored["history"])
    player.page.evaluate(STORE, [PREFIX + "history", 1, stored["history"], [lines]])
    player.open().expect_stats(moves=1, score="Balance \u221294")
    shown = [moves for _, _, moves, _ in stored["shown"]["games"]]
    assert [int(row.split()[-2]) for row in player.games()] == shown


def test_what_format_3_stored_opens_whole(visitor):
    stored = json.loads(fixture("stored-3-full.json"))
    player = visitor().plant(**stored["local"])
    player.page.evaluate(STORE, [PREFIX + "history", 2, stored["entries"], stored["pages"]])
    player.open().expect_stats(moves=3, score="Balance \u2212104")
    assert [int(row.split()[-2]) for row in player.games()] == [3, 2, 130, 120, 94, 102]
    expect(player.press("Close", "Menu", "Practice").button("Show the first move")).to_be_visible()


def test_try_again_in_an_old_game_offers_the_waiting_one_back(at_table):
    deck, moves, _ = early_blunder()
    player = at_table(link(deck)).key_in(*moves).press("New game").keys("d", "d", "d")
    table = player.table()
    player.games()
    player.page.get_by_role("button", name="Review").last.click()
    player.press("Try again").expect_message("Your own game is waiting")
    assert player.figures()["Under way"] == "1"
    assert player.press("Back to your game").table() == table


def test_a_deal_that_is_found_late_does_not_replace_a_resumed_game(player, wire):
    player.play("32").press("New game").choose("One$", "Hard")
    # The search starts again and again, so it is still going when the game is resumed.
    wire.spoil("find", """() => '{"op":"go_on","job":0}'""")
    player.choose("Three$").press("New game").expect_message("Finding a deal")
    player.games()
    player.open_game(0).expect_in("5D", "2")
    expect(player.page.locator("#working")).to_be_hidden()


@pytest.mark.parametrize("seed", range(sample(1, 10)))
def test_two_tabs_under_random_input_lose_no_move(visitor, seed):
    """Only draws are played, so the longest game shown on each deal holds every move of it."""
    rng, first = random.Random(seed), visitor().open("#deal=1")
    tabs, longest = [first, visitor(beside=first).open()], {}
    for number in range(2, 40):
        tab, other = rng.sample(tabs, 2)
        choice = rng.choice(["draws"] * 6 + ["link", "link", "new", "restart", "reload"])
        if choice == "reload":
            # The other tab plays on while this one starts, and opens a link.
            tab.page.goto("about:blank")
            tab.page.goto(f"{tab.url}#deal={number}")
        elif choice == "link":
            tab.page.evaluate("hash => { location.hash = hash }", f"#deal={number}")
        elif choice != "draws":
            tab.page.locator(f"#controls [data-action={choice}]").dispatch_event("click")
        for _ in range(rng.randint(1, 3)):
            other.page.keyboard.press("d")
            deal, moves = other.page.evaluate(
                "[deal.textContent, +document.querySelector('[data-stat=moves]').textContent]"
            )
            longest[deal] = max(moves, longest.get(deal, 0))
        for each in tabs:
            each.ready()
    exported = json.loads(first.press("Menu", "Statistics").download("Export"))
    listed = {}
    for row in first.press("Close").games() and first.page.locator("[data-game]").all():
        outcome, deal = row.inner_text().split("\n")[:2]
        listed[deal] = max(int(outcome.split()[-2]), listed.get(deal, 0))
    assert {deal: moves for deal, moves in longest.items() if moves > listed.get(deal, 0)} == {}
    games = [it for it in exported["history"] if it["kind"] == "game"]
    assert max(len(Game.from_record(it["record"]).moves) for it in games) > 3


def test_a_second_tab_follows_clear_history(visitor, player):
    other = visitor(beside=player.tap("stock").press("New game")).open()
    assert other.games() == player.games() == ["Not finished, 1 move"]
    player.press("Clear history")
    player.press("Clear history").expect_report("cleared")
    expect(other.page.locator("#games")).to_contain_text("No games yet")
    assert player.reload().games() == []


def test_a_tab_that_starts_slowly_takes_no_move_back(visitor, player):
    """The second tab has read the stored game, and the first moves before it has an answer."""
    other = visitor(beside=player)
    wire = Wire(other.page).hold_the_start()
    other.page.goto(other.url + "#deal=1")
    wire.wait_until_held()
    player.keys("d", "d", "d")
    other.page.wait_for_function(
        "key => /moves D D D/.test(localStorage[key])", arg=PREFIX + "table"
    )
    wire.release()
    assert other.ready().games() == ["Under way, 3 moves"]


def test_a_second_tab_stops_offering_a_game_that_was_cleared(visitor, player):
    player.tap("stock").open("#deal=7").expect_message("is waiting")
    other = visitor(beside=player).open()
    other.expect_message("is waiting")
    player.games()
    player.press("Clear history")
    player.press("Clear history").expect_report("cleared")
    expect(other.page.locator("#waiting")).to_be_hidden()


def test_an_import_that_fails_after_its_panel_was_closed_says_so(player, wire):
    wire.hold("unpack")
    player.press("Menu", "Statistics").choose_file("Import", b'{"kind": "other"}')
    wire.wait_until_held()
    player.page.keyboard.press("Escape")
    wire.release()
    player.expect_message("Nothing was imported")
