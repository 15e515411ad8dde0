"""Deals in and out, the player's record, and export and import."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player import SAMPLE, WIN, link, near_the_win
from e2e.test_nothing_lost import FIXTURES, everything_stored, plant
from klondike import Game, read_deal
from tests.test_formats import SAMPLES

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def choose_file(player, button, data):
    with player.page.expect_file_chooser() as chooser:
        player.button(button).click()
    chooser.value.set_files({"name": "file.txt", "mimeType": "text/plain", "buffer": data})


def download(player, button):
    with player.page.expect_download() as started:
        player.button(button).click()
    return started.value.path().read_bytes()


def expect_report(player, text):
    expect(player.page.locator("dialog[open] .report")).to_contain_text(text)


def figures(player):
    """The first set of rules' statistics."""
    player.press("Menu", "Statistics")
    shown = player.page.locator("#statistics dl").first
    terms, values = (shown.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
    player.press("Close")
    return dict(zip(terms, values, strict=True))


def test_a_deal_number_can_be_typed(player):
    number = player.press("Menu", "Deals and sharing").page.get_by_label("Deal number")
    number.fill("0")
    expect_report(player.press("Play"), "'0' is not a deal number")
    number.fill("1,234")
    player.press("Play")
    expect(player.page.locator("#deal")).to_have_text("Deal 1234")


@pytest.mark.parametrize(("choice", "moves"), [("The deal", 0), ("This position", 2)])
def test_a_copied_link_opens_the_same_game_for_a_friend(visitor, choice, moves):
    player = visitor(**CLIPBOARD).open(link(moves="32 D", draw=3, score="standard"))
    player.press("Menu", "Deals and sharing").page.get_by_label(choice, exact=True).click()
    expect_report(player.press("Copy link"), "copied")
    assert SAMPLE.replace(" ", "") not in player.page.content()
    friend = visitor()
    friend.page.goto(player.page.evaluate("navigator.clipboard.readText()"))
    friend.ready().expect_stats(moves=moves)
    assert friend.table() == player.press("Close", *["Undo"] * (2 - moves)).table()
    expect(friend.page.locator("#rules")).to_have_text(player.page.locator("#rules").inner_text())


def test_each_format_can_be_saved(player):
    player.press("Menu", "Deals and sharing")
    for name in SAMPLES:
        player.page.get_by_label("Format").select_option(name)
        assert str(read_deal(download(player, "Save"))) == SAMPLE
    player.page.get_by_label("Format").select_option("record")
    assert str(Game.from_record(download(player, "Save")).deck) == SAMPLE


@pytest.mark.parametrize("way", ["box", "file", "paste", "drop"])
def test_a_deal_comes_in(visitor, way, tmp_path):
    player = visitor(**CLIPBOARD).open(link())
    if way == "box":
        player.press("Menu", "Deals and sharing").page.locator("#paste").fill(SAMPLES["pysol"])
        player.press("Open pasted deal")
    elif way == "file":
        player.press("Menu", "Deals and sharing")
        choose_file(player, "Choose a file", SAMPLES["solvitaire"].encode("utf-16"))
    elif way == "paste":
        player.page.evaluate("text => navigator.clipboard.writeText(text)", SAMPLES["shootme"])
        player.page.keyboard.press("ControlOrMeta+v")
    else:
        (tmp_path / "deal").write_text(SAMPLES["deck"])
        data = {"items": [], "files": [str(tmp_path / "deal")], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": 300, "y": 400, "data": data}
            player.devtools.send("Input.dispatchDragEvent", event)
    player.expect_in("7D", "1")


def test_a_bad_deal_changes_nothing(player):
    before = player.play("32").table()
    player.press("Menu", "Deals and sharing")
    for data, cause in [
        (b"AS KS <b>", "'<B>' is not a card"),
        (b"[" * 9000, "nested too deeply"),
        (b"x" * 3_000_000, "limit of 1 MB"),
    ]:
        choose_file(player, "Choose a file", data)
        expect_report(player, cause)
    assert player.press("Close").table() == before


def test_a_deal_counts_once_from_its_first_move(player):
    player.press("New game", "New game", "Menu", "Statistics")
    expect(player.page.locator("#statistics")).to_contain_text("No games yet")
    player.press("Close").open(near_the_win(1))
    for _ in range(2):
        player.press("Finish").expect_state("won")
        player.press("Undo")
    assert figures(player.reload()) == {
        "Played": "1",
        "Won": "1 (100%)",
        "Won with coach": "0",
        "Streak": "1",
        "Best streak": "1",
        "Fewest moves": str(len(WIN["line"].split())),
    }
    under_way = figures(player.press("New game").tap("stock"))
    assert (under_way["Won"], under_way["Streak"]) == ("1 (100%)", "1")
    after_a_loss = figures(player.press("New game"))
    assert (after_a_loss["Won"], after_a_loss["Streak"]) == ("1 (50%)", "0")
    assert figures(player.open("#deal=1&draw=3").tap("stock"))["Played"] == "1"


def test_a_win_with_the_coach_is_counted_apart(visitor):
    player = visitor().open(near_the_win(1))
    player.press("Menu", "Coach", "Can I still win?").expect_message("Yes")
    player.reload().press("Finish").expect_state("won")
    shown = figures(player.press("Close"))
    assert (shown["Won"], shown["Won with coach"]) == ("0 (0%)", "1")


def test_one_file_moves_everything_to_another_device(visitor, player):
    before = player.choose("Left-handed").play("32").play("5F").press("Undo").table()
    exported = download(player.press("Menu", "Statistics"), "Export")
    other = visitor().open()
    for _ in range(2):
        choose_file(other.press("Menu", "Statistics"), "Import", exported)
        expect(other.page.get_by_role("dialog")).to_have_count(0)
    assert other.settled().reload().table() == before
    assert other.spot("stock")[0] > other.spot("s")[0]
    assert figures(other)["Played"] == "1"
    other.press("Redo").expect_in("AC", "c")


BACKUP = (FIXTURES / "backup-1.json").read_text("utf-8")


def test_a_bad_export_changes_nothing(player):
    player.play("32").press("Menu", "Statistics")
    before = sorted(everything_stored(player))
    for text, cause in [
        (BACKUP[:-20], "cut short"),
        (BACKUP.replace('"version":1', '"version":2'), "newer release"),
        (BACKUP.replace("moves 32", "moves 12"), "is illegal"),
        (json.dumps(json.loads(BACKUP) | {"statistics": []}), "“statistics” part is damaged"),
        (BACKUP.replace('"redo":', '"x":' + "[" * 999 + "]" * 999 + ',"redo":'), "too deeply"),
        (" " * 5_000_001, "limit of 5 MB"),
    ]:
        choose_file(player, "Import", text.encode())
        expect_report(player, cause)
    assert sorted(everything_stored(player)) == before


@pytest.mark.parametrize("fixture", ["statistics", "backup"])
def test_format_1_opens_whole(visitor, fixture):
    if fixture == "statistics":
        player = plant(visitor(), statistics=(FIXTURES / "statistics-1.json").read_text()).open()
    else:
        player = visitor().open().press("Menu", "Statistics")
        choose_file(player, "Import", BACKUP.encode())
        player.expect_in("5D", "2")
    assert (figures(player)["Played"], figures(player)["Best streak"]) == ("2", "1")
