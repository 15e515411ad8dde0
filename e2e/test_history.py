"""Your games, Statistics, and export and import. tests/test_history.py has how games count."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import PREFIX
from tests.page import Page
from tests.support import EASY, fixture, link

BACKUP = fixture("backup-1.json")
SAFARI = (
    "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1"
)
# Format 1 kept a game, its results and the settings.
FORMAT_1 = {
    "game": fixture("game-1-full.json"),
    "statistics": fixture("statistics-1-full.json"),
    "settings": json.dumps(
        {"version": 1, "value": json.loads(fixture("backup-1-full.json"))["settings"]}
    ),
}


def import_text(player, text):
    return player.press("Menu", "Statistics").choose_file("Import", text.encode())


def expect_what_format_1_showed(player):
    player.expect_stats(score="Balance \u2212146", moves=2)
    assert player.spot("stock")[0] > player.spot("s")[0]
    assert player.figures().items() >= {"Played": "3", "Under way": "1"}.items()
    return player.games()


def test_every_game_can_be_resumed_or_replayed(player):
    first = player.play("32").play("5F").table()
    player.press("New game").tap("stock").press("Restart").open("#deal=1&draw=3").tap("stock")
    assert player.games() == [
        "On the table, 1 move",
        "Not finished, 1 move",
        "Not finished, 2 moves",
    ]
    expect(player.page.locator("[data-game]").first).to_contain_text("Deal 1Draw three, unlimited")
    assert player.open_game(2).table() == first
    player.games()
    player.press("Replay Deal 1 from the start").expect_stats(moves=0)
    player.expect_in("7D", "1")


@pytest.mark.parametrize("mis_tap", ["New game", "Restart"])
def test_a_mis_tap_can_be_taken_back_after_a_second_tap_and_undo(player, mis_tap):
    before = player.play("32").table()
    player.press(mis_tap).expect_spoken("Take back")
    player.press(mis_tap)
    if mis_tap == "Restart":
        player.keys("u").expect_message("no move to undo")
    assert player.press("Take back").table() == before
    assert player.figures()["Under way"] == "1"
    expect(player.press(mis_tap).tap("stock").button("Take back")).to_be_hidden()


def test_the_figures_follow_a_win_and_the_history_clears_after_a_question(at_table):
    player = at_table(link(EASY)).win_easily().press("New game").tap("stock")
    assert player.figures() == {
        "Played": "2",
        "Won": "1 (100%)",
        "Won with coach": "0",
        "Streak": "1",
        "Best streak": "1",
        "Fewest moves": "76",
        "Average moves in a win": "76",
        "Wins without hint or undo": "1",
        "Under way": "1",
    }
    player.games()
    expect(player.press("Clear history", "Keep it").page.locator("[data-game]")).to_have_count(2)
    player.press("Clear history")
    player.press("Clear history").expect_report("cleared")
    assert (player.press("Close").figures(), player.games()) == ({}, ["On the table, 1 move"])
    player.expect_stats(moves=1)


def test_new_game_finishes_a_certain_win_first(at_table):
    player = at_table(link(EASY)).keys("a")
    expect(player.button("Finish")).to_be_visible()
    player.press("New game").expect_message("it was finished for you")
    assert player.games() == ["Won, 76 moves"]


def test_the_first_move_in_a_fourth_deal_leaves_the_first(player):
    for number in range(1, 5):
        player.open(f"#deal={number}").keys("d")
    results = [row.partition(",")[0] for row in player.games()]
    assert results == ["On the table", "Under way", "Under way", "Not finished"]


def test_the_vegas_balance_carries_and_can_be_reset(at_table):
    player = at_table(link(score="vegas")).play("5F").play("6F")
    player.expect_stats(score="Score \u221242")
    player.choose("Vegas", "Carry the Vegas").expect_stats(score="Balance \u221242")
    player.tap("stock").press("New game", "Menu", "Statistics", "Reset the balance", "Cancel")
    player.expect_stats(score="Balance \u221294")
    player.press("Reset the balance")
    player.press("Reset the balance").expect_stats(score="Balance \u221252")
    player.press("Close").tap("stock").press("New game").open(
        link(EASY, score="vegas")
    ).win_easily()
    expect(player.page.get_by_role("dialog")).to_contain_text("Balance: 156.")


def test_one_file_moves_everything_to_another_device(at_table, player):
    player.tap("stock").press("Restart").choose("Left-handed")
    before = player.play("32").play("5F").press("Undo").table()
    exported = player.press("Menu", "Statistics").download("Export").decode()
    other = at_table("#deal=1")
    for news in ("2 games were new", "No game in it was new"):
        import_text(other, exported).expect_message(f"Imported. {news}.")
    assert (other.table(), other.figures()["Played"]) == (before, "1")
    assert other.spot("stock")[0] > other.spot("s")[0]
    other.press("Redo").expect_in("AC", "c")
    further = Page().take_in(json.loads(other.press("Menu", "Statistics").download("Export")))
    further = json.dumps(further.play("D").export())
    import_text(other.press("Close"), further).expect_message("more moves of 1 game that you had")
    assert other.games() == ["On the table, 3 moves", "Not finished, 1 move"]


def test_a_bad_export_changes_nothing(player):
    player.play("32").press("Menu", "Statistics")
    before, later = sorted(player.everything_stored()), json.loads(fixture("backup-2.json"))
    for text, cause in [
        (BACKUP[:-20], "cut short"),
        ("4821", "not an export"),
        (EASY, "not an export"),
        (
            json.dumps({name: it for name, it in later.items() if name != "history"}),
            "list of past games",
        ),
        (BACKUP.replace('"version":1', '"version":4'), "newer release"),
        (BACKUP.replace("moves 32", "moves 12"), "is illegal"),
        (json.dumps(json.loads(BACKUP) | {"statistics": []}), "past games is missing or damaged"),
        (
            json.dumps(later | {"history": [*later["history"], 7]}),
            "past games is missing or damaged",
        ),
        (BACKUP.replace('"redo":', '"x":' + "[" * 999 + "]" * 999 + ',"redo":'), "too deeply"),
    ]:
        player.choose_file("Import", text.encode("utf-16")).expect_report(cause)
    player.choose_file("Import", BACKUP.encode("utf-16-le")).expect_report("not an export")
    assert sorted(player.everything_stored()) == before
    assert player.press("Close").games() == ["On the table, 1 move"]


def test_an_export_over_the_limit_is_refused_unread(player, tmp_path):
    with open(tmp_path / "huge", "wb") as huge:
        huge.truncate(200_000_001)
    with player.press("Menu", "Statistics").page.expect_file_chooser() as chooser:
        player.button("Import").click()
    chooser.value.set_files(tmp_path / "huge")
    player.expect_report("limit of 200 MB")


@pytest.mark.parametrize("name", ["backup-1-full.json", "backup-2.json"])
def test_each_format_of_export_opens_whole(player, name):
    import_text(player, fixture(name)).expect_message("Imported.")
    assert expect_what_format_1_showed(player)[0] == "On the table, 2 moves"


def test_format_1_migrates_whole_even_if_interrupted_or_written_again(visitor):
    player = visitor().plant(**FORMAT_1)
    player.page.add_init_script(
        """const { setItem } = Storage.prototype;
        if (!sessionStorage.interrupted) Storage.prototype.setItem = function (key, text) {
          if (!key.includes("unfiled:results")) return setItem.call(this, key, text);
          sessionStorage.interrupted = true;
          throw new DOMException("full", "QuotaExceededError");
        }"""
    )
    assert player.open().stored("statistics") == json.loads(FORMAT_1["statistics"])
    games = expect_what_format_1_showed(player.reload())
    assert games == ["On the table, 2 moves", "Not finished, 3 moves"]
    player.open_game(1).expect_in("7D", "7")
    assert (player.stored("game"), player.stored("statistics")) == (None, None)
    # A tab of the old release writes all that it holds again.
    player.choose("Four-colour").plant(**FORMAT_1).open().expect_in("7D", "7")
    assert player.stored("preferences")["value"]["fourColour"]
    assert player.figures()["Played"] == "3"


def test_a_damaged_summary_is_built_again(player):
    player.tap("stock").press("New game").figures()
    player.page.evaluate(
        """(name) => new Promise((resolve) => {
          indexedDB.open(name).onsuccess = ({ target: { result } }) => {
            const summary = result.transaction("summary", "readwrite").objectStore("summary");
            summary.clear();
            summary.add("[oh").onsuccess = () => resolve(result.close());
          };
        })""",
        PREFIX + "history",
    )
    assert player.games() == ["Not finished, 1 move"]


def test_a_long_list_comes_a_part_at_a_time(player):
    device = Page()
    for number in range(1, 61):
        device.new(number=str(number)).play("D")
    import_text(player, json.dumps(device.export())).expect_message("Imported.")
    assert len(player.games()) == 50
    expect(player.press("Show more").page.locator("[data-game]")).to_have_count(60)
    expect(player.button("Show more")).to_be_hidden()


def test_safari_is_asked_to_keep_the_history_and_its_player_is_warned_once(visitor):
    player = visitor(user_agent=SAFARI)
    player.page.add_init_script(
        "self.asked = 0; StorageManager.prototype.persist = async () => !++self.asked"
    )
    assert player.open(link()).press("New game").page.evaluate("asked") == 0
    player.tap("stock").press("New game").expect_message("after a week without a visit")
    assert len(json.loads(player.download("Export"))["history"]) >= 1
    assert len(player.press("OK").tap("stock").press("New game").games()) == 2
    assert player.page.evaluate("[asked, notices.children.length]") == [1, 0]


def test_a_home_screen_app_on_ios_exports_through_the_share_sheet(visitor):
    player = visitor()
    player.page.add_init_script(
        """navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { self.shared = await files[0].text() }"""
    )
    player.open(link()).keys("d").press("Menu", "Statistics", "Export")
    exported = player.page.wait_for_function("() => self.shared").json_value()
    assert json.loads(exported)["game"]["moves"] == 1
