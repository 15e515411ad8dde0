"""Deals in and out."""

import pytest
from playwright.sync_api import expect

from klondike import Game, read_deal
from tests.support import DATA, DEAL_1_FILES, SAMPLE, fixture, link, rows


def test_a_deal_number_can_be_typed(player):
    number = player.press("Menu", "Deals and sharing").page.get_by_label("Deal number")
    number.fill("0")
    player.press("Play").expect_report("'0' is not a deal number")
    number.fill("1,234")
    player.press("Play")
    expect(player.page.locator("#deal")).to_have_text("Deal 1234")


@pytest.mark.parametrize(("choice", "moves"), [("The deal", 0), ("This position", 2)])
def test_a_copied_link_opens_the_same_game_for_a_friend(at_table, choice, moves):
    player = at_table(link(moves="32 D", draw=3, score="standard"))
    player.press("Menu", "Deals and sharing").page.get_by_label(choice, exact=True).click()
    player.press("Copy link").expect_report("copied")
    assert SAMPLE.replace(" ", "") not in player.page.content()
    address = player.page.evaluate("navigator.clipboard.readText()")
    friend = at_table(address.removeprefix(player.url), on_phone=True)
    friend.expect_stats(moves=moves)
    assert friend.table() == player.press("Close", *["Undo"] * (2 - moves)).table()
    expect(friend.page.locator("#rules")).to_have_text(player.page.locator("#rules").inner_text())


def test_each_format_can_be_saved(player):
    player.other_programs()
    for name in DEAL_1_FILES:
        player.page.locator("#format").select_option(name)
        assert str(read_deal(player.download("Save"))) == SAMPLE
    player.page.locator("#format").select_option("record")
    assert str(Game.from_record(player.download("Save")).deck) == SAMPLE


@pytest.mark.parametrize("way", ["box", "file", "paste", "drop"])
def test_a_deal_comes_in(at_table, way, tmp_path):
    player = at_table(link())
    if way == "box":
        player.other_programs().page.locator("#paste").fill(DEAL_1_FILES["pysol"])
        player.press("Open pasted deal")
    elif way == "file":
        player.press("Menu", "Deals and sharing")
        player.other_programs().choose_file(
            "Choose a file", DEAL_1_FILES["solvitaire"].encode("utf-16")
        )
    elif way == "paste":
        player.page.evaluate("text => navigator.clipboard.writeText(text)", DEAL_1_FILES["shootme"])
        player.page.keyboard.press("ControlOrMeta+v")
    else:
        (tmp_path / "deal").write_text(DEAL_1_FILES["deck"])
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
        player.other_programs().choose_file("Choose a file", data)
        player.expect_report(cause)
    assert player.press("Close").table() == before


def test_what_the_game_writes_opens_wherever_it_is_put(player):
    player.press("Menu", "Deals and sharing").page.get_by_label("Deal number").fill(
        "Try this: <x#deal=1&moves=17%2CD>"
    )
    player.press("Play").expect_stats(moves=2)
    player.press("Menu", "Deals and sharing")
    player.other_programs().choose_file("Choose a file", Game.deal(7).record().encode())
    expect(player.page.locator("#deal")).to_have_text("Deal 7")
    player.press("Menu", "Deals and sharing").choose_file(
        "Choose a file", fixture("backup-2.json").encode()
    )
    player.expect_message("Imported.")


def test_other_programs_deals_open_with_their_draw(at_table):
    player = at_table()
    for row in rows("sources/expected.tsv"):
        text = (DATA / "sources" / row["file"]).read_text("utf-8").replace("Count: 1", "Count: 3")
        player.press("New game").other_programs()
        player.page.locator("#paste").fill(text)
        player.press("Open pasted deal").expect_in(row["deck"].split()[27], "7")
        rules = "Draw three, unlimited passes" if "DrawCount" in text else ""
        expect(player.page.locator("#rules")).to_have_text(rules)


def test_a_game_from_kpatience_opens_with_its_moves_and_can_be_reviewed(player):
    row = rows("games/expected.tsv")[1]
    player.other_programs().choose_file(
        "Choose a file", (DATA / "games" / row["file"]).read_bytes()
    )
    player.expect_stats(moves=len(row["moves"].split()))
    expect(player.page.locator("#rules")).to_contain_text("Draw three")
    player.press("Menu", "Review")
    expect(player.page.locator("#review-verdict")).not_to_contain_text("…")


def test_moves_of_another_program_after_a_deal_are_not_dropped_in_silence(player):
    text = DEAL_1_FILES["pysol"] + "DR2 W5 67-2 NEW\n"
    player.other_programs().page.locator("#paste").fill(text)
    player.page.locator("#paste-open").click()
    player.expect_message("Only the deal was read, and no moves.")
    player.expect_stats(moves=0)
