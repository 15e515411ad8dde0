from playwright.sync_api import expect

from e2e.player import near_the_win
from e2e.wire import Wire
from klondike import Rules
from tests.support import (
    EASY,
    hard_deck,
    known_deck,
    link,
    spoiled,
)

COUNT_WRITES = """{ const { setItem } = Storage.prototype;
self.writes = 0;
Storage.prototype.setItem = function (...args) { writes++; setItem.apply(this, args) } }; 0"""


def ask(player, question):
    return player.press("Menu", "Coach", question)


def test_a_deal_that_could_never_be_won(at_table):
    player = at_table(link(known_deck("unwinnable"), "D"))
    ask(player, "Can I still win?").expect_message("Nobody could have won")
    player.press("Menu", "Review", "Look at the hidden cards")
    expect(player.page.locator("#review-note")).to_contain_text("Nobody could have won")


def test_a_winning_move_and_a_whole_win(at_table):
    player = at_table(near_the_win(4))
    before = player.table()
    ask(player, "Can I still win?").expect_message("Yes")
    player.press("Which move wins?").expect_message("this wins")
    assert len(player.marked("hint")) == 1
    ask(player, "Show me a win").expect_state("won")
    assert player.press("Close", "Undo").table() == before


def test_a_long_search_shows_progress_and_never_holds_up_play(at_table):
    player = at_table(link(hard_deck()))
    ask(player, "Can I still win?").expect_message("Not sure")
    progress = player.page.get_by_role("progressbar")
    player.press("Search longer")
    expect(progress).not_to_have_attribute("value", "0")
    player.press("Cancel")
    expect(progress).to_be_hidden()
    ask(player, "Can I still win?").press("Search longer")
    expect(progress).to_be_visible()
    player.tap("stock").expect_stats(moves=1)
    expect(progress).to_be_hidden()
    expect(player.page.locator("#toast")).to_be_hidden()


def test_the_live_answer_is_off_until_asked_for_and_follows_the_game(at_table):
    deck, moves, loser = spoiled(Rules())
    player = at_table(link(deck, moves[: loser - 1]))
    live = player.page.locator("#live")
    expect(live).to_be_hidden()
    player.choose("Live coach")
    expect(live).to_have_text("Coach: can be won")
    player.play(moves[loser - 1])
    expect(live).to_have_text("Coach: cannot be won")
    player.page.evaluate(COUNT_WRITES)
    player.press("Undo")
    expect(live).to_have_text("Coach: can be won")
    # Only the Undo is stored, with its entry: any other write could overtake a move in another tab.
    assert player.settled().page.evaluate("writes") == 2


def test_searching_stops_in_a_hidden_tab(at_table):
    player = at_table(link(hard_deck()))
    wire = Wire(player.page).listen()
    # A headless tab is never really hidden.
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.evaluate(set_hidden, True)
    player.choose("Live coach").press("Menu", "How to play", "Close")
    assert wire.asked().count("ask_coach") == 1
    player.page.evaluate(set_hidden, False)
    expect(player.page.locator("#live")).to_have_text("Coach: not sure")


def test_the_coach_marks_the_deal(at_table):
    player = ask(at_table(link(EASY)), "Can I still win?")
    player.expect_message("Yes")
    shown = player.press("Restart").win_easily().press("Close").figures()
    assert (shown["Won"], shown["Won with coach"]) == ("0 (0%)", "1")


def test_after_a_no_the_way_back_leads_to_a_position_that_can_be_won(at_table):
    deck, moves, loser = spoiled(Rules())
    player = at_table(link(deck, moves[:loser])).press("Menu", "Coach", "Can I still win?")
    player.press("Go back to a winnable position").expect_stats(moves=loser - 1)
    player.press("Menu", "Coach", "Can I still win?").expect_message("can still be won")
