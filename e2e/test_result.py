"""What follows a win: its figures, a challenge, a replay, and the statistics."""

from playwright.sync_api import expect

from tests.support import EASY, EASY_WIN, known_deck, link


def test_a_win_shows_a_shorter_one_and_challenges_a_friend(at_table):
    player = at_table(link(EASY)).keys(*"d" * 25, "u", "r").win_easily()
    expect(player.page.locator("#win-figures li:visible")).to_have_text(
        ["Moves 101", "Shortest win we found 76", "Wins in a row 1"]
    )
    expect(player.page.locator("#win-notes")).to_contain_text("0 hints, 1 undo")
    player.press("Share").expect_report("copied")
    words, _, address = player.page.evaluate("navigator.clipboard.readText()").rpartition(" ")
    assert words.endswith("Can you beat 101?")
    friend = at_table("#" + address.partition("#")[2])
    expect(friend.page.locator("#about")).to_contain_text("Beat 101 moves")
    friend.win_easily()
    expect(friend.page.locator("#win-notes")).to_contain_text("beat your friend’s 101 by 25 moves")


def test_a_link_to_a_won_game_is_a_replay(at_table):
    player = at_table(link(EASY, EASY_WIN))
    expect(player.page.locator("#review-verdict")).to_have_text("Replay of a win in 76 moves")
    player.expect_stats(moves=0)
    player.press("Watch")
    expect(player.page.locator('[data-stat="moves"]')).not_to_have_text("0")
    player.press("Pause").reload()
    expect(player.button("Watch")).to_be_visible()
    expect(player.page.locator("#result")).to_be_hidden()
    player.press("Play this deal").expect_state("playing")
    assert player.win_easily().press("Close").figures()["Won"] == "1 (100%)"


def test_statistics_say_when_there_are_too_few_games_to_compare(at_table):
    player = at_table(link(EASY)).win_easily()
    for verdict in ("unwinnable", "winnable"):
        player.press("New game").open(link(known_deck(verdict))).keys("d")
    shown = player.press("New game").figures()
    assert (shown["Average moves in a win"], shown["Wins without hint or undo"]) == ("76", "1")
    panel = player.press("Menu", "Statistics").page.locator("#statistics")
    expect(panel.get_by_role("img", name="win rate went from 100% to 33%")).to_be_visible()
    expect(panel).to_contain_text("Finish 2 more games to see how you compare")
