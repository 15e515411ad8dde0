"""Statistics, streaks, the Vegas balance and merges, as the page asks for them."""

import pytest

from klondike import Rules
from tests.page import VEGAS, Page, english
from tests.support import EASY, EASY_WIN, dead_end, link, winning_line

VEGAS_RULES = Rules(score="vegas")


def win(page, number):
    return page.open(f"deal={number}").play(winning_line(number))


def get_stuck(page):
    deck, moves = dead_end()
    return page.open(link(deck)).play(moves)


def kept(page):
    return [(row["result"], row["moves"]) for row in page.games()]


def test_a_deal_counts_once_from_its_first_move():
    page = Page().new().new()
    assert (page.ask("statistics")["ruleSets"], page.games(), page.archive) == ([], [], {})
    win(page, 2).ask("undo")
    page.ask("redo")
    win(page, 2)
    assert page.figures("played", "won", "fewestMoves") == (1, 1, len(winning_line(2)))
    figures = ("played", "underWay", "percentWon", "streak")
    assert page.new().play("D").figures(*figures) == (2, 1, 100, 1)
    assert page.new().figures(*figures) == (2, 0, 50, 0)
    assert page.open("deal=2&draw=3").play("D").figures("played", "won") == (1, 0)


def test_no_game_is_lost_to_new_game_restart_or_links():
    page = Page().play("32 5F").new().play("D")
    page.ask("restart")
    page.open("deal=1&moves=17").play("D").open("deal=2&moves=D,D,D")
    assert kept(page) == [("playing", 3), ("left", 2), ("left", 1), ("left", 2)]
    page.ask("open_game", game=page.entry(page.games()[-1]))
    assert page.stats["foundation"] == 1
    assert kept(page.play("6F")) == [("playing", 3), ("left", 3), ("left", 2), ("left", 1)]
    page.ask("deal_again", game=page.entry(page.games()[2]))
    assert (page.view["deal"], page.stats["moves"]) == (1, 0)


def test_streaks_follow_the_times_at_which_deals_ended():
    page = win(win(Page(), 2), 3).open("deal=5").play("D")
    assert win(get_stuck(page), 5).figures("streak", "bestStreak") == (1, 2)


def test_a_stuck_game_has_ended_until_it_is_undone():
    page = get_stuck(win(win(Page(), 2), 3))
    assert page.figures("played", "percentWon", "streak", "underWay") == (3, 67, 0, 0)
    page.ask("undo")
    assert page.figures("played", "percentWon", "streak", "underWay") == (3, 100, 2, 1)


def test_opening_a_lost_deal_changes_nothing_and_resuming_it_only_for_a_while():
    page = win(Page().open("deal=5").play("D"), 2)
    before = page.ask("statistics")
    assert page.open("deal=5").ask("statistics") == page.new().ask("statistics") == before
    page.ask("open_game", game=page.entry(page.games()[-1]))
    assert page.figures("underWay", "percentWon") == (1, 100)
    for helper in ("hint", "coach"):
        page.ask("note_help", help=helper)
    page.ask("undo")
    assert page.new().ask("statistics") == before
    assert page.open("deal=5").play("D").new().figures("streak") == (0,)


def test_take_back_undoes_a_mis_tap_wholly():
    page = win(Page(rules=VEGAS_RULES).carry(), 2).open(link(score="vegas")).play("5F")
    before = page.ask("statistics"), page.games(), page.view
    assert page.ask("restart")["offer"] == "take_back"
    assert page.new().turn["offer"] == "take_back"
    page.ask("take_back")
    assert (page.ask("statistics"), page.games(), page.view) == before


def test_someone_elses_moves_count_for_nothing():
    page = Page(EASY, EASY_WIN)
    page.ask("undo")
    page.play(EASY_WIN[-1:])
    assert (page.view["status"], page.new().ask("statistics")["ruleSets"]) == ("won", [])
    assert [(row["result"], english(row["help"])) for row in page.games()] == [
        ("won", "Began with someone else’s moves")
    ]


def test_a_win_after_the_coach_is_counted_apart_and_is_no_daily_win():
    page = Page().new(number="2", daily="2027-01-01").play(winning_line(2))
    page.ask("note_help", help="coach")
    page.new(number="3", daily="2027-01-02").ask("note_help", help="coach")
    page.ask("restart")
    page.play(winning_line(3)).new(number="5").ask("note_help", help="hint")
    page.play(winning_line(5))
    assert page.figures("won", "coached", "streak") == (2, 1, 2)
    assert page.days() == {"2027-01-01": "won", "2027-01-02": "begun"}


def test_a_shorter_win_with_the_coach_sets_no_record():
    page = Page(EASY).play(["D"] * 25).play(EASY_WIN)
    page.ask("note_help", help="coach")
    page.ask("restart")
    assert page.play(EASY_WIN).figures("won", "fewestMoves") == (1, len(EASY_WIN) + 25)


def test_the_daily_deal_goes_on_when_it_is_asked_for_again():
    page = Page().new(number="2", daily="2027-01-01").play("D")
    assert page.new(number="2", daily="2027-01-01").stats["moves"] == 1
    assert page.new(number="3", daily="2027-01-02").stats["moves"] == 0


def test_the_help_that_was_used_is_kept():
    page = Page().play("D D")
    page.ask("note_help", help="hint")
    page.ask("undo")
    entry = page.new().entry(page.games()[0])
    assert (entry["hints"], entry["undos"], entry["origin"]) == (1, 1, "link")


def balances(page, *steps):
    shown = []
    for step in steps:
        step()
        shown.append(page.view["balance"])
    return shown


def test_what_the_bar_shows_is_what_is_carried():
    page = Page(rules=VEGAS_RULES).carry()
    assert balances(
        page,
        lambda: page.play("5F 6F"),
        lambda: page.ask("restart"),
        lambda: page.new(VEGAS),
        lambda: page.new(VEGAS),
        lambda: page.open(link(score="vegas")).play("5F"),
        lambda: page.new(VEGAS),
        lambda: page.open(link(score="vegas")),
        lambda: page.new(VEGAS),
    ) == [-42, -52, -104, -104, -47, -99, -47, -99]


def test_carrying_can_begin_in_the_middle_of_a_deal():
    page = Page(EASY, rules=VEGAS_RULES).play("D").open(link(score="vegas")).play("5F 6F")
    assert balances(page, page.carry, lambda: page.new(VEGAS)) == [-42, -94]


def test_a_won_deal_keeps_its_winnings_until_the_balance_is_reset():
    page = Page(EASY, rules=VEGAS_RULES).carry().play(EASY_WIN)
    assert balances(
        page,
        lambda: page.ask("undo"),
        lambda: page.ask("restart"),
        lambda: page.play("D"),
        lambda: page.new(VEGAS),
        lambda: page.ask("reset_balance", rules="1/1/vegas"),
    ) == [208, 208, 208, 156, -52]
    assert page.figures("won", "balance") == (1, 0)


def test_a_reset_holds_with_the_won_game_still_on_the_table():
    page = Page(EASY, rules=VEGAS_RULES).carry().play(EASY_WIN)
    page.ask("reset_balance", rules="1/1/vegas")
    assert balances(page, page.carry, lambda: page.new(VEGAS)) == [0, -52]


def test_a_balance_comes_back_from_another_device():
    here = Page(rules=VEGAS_RULES).carry().play("5F")
    there = Page(clock=here.clock).carry().take_in(here.export())
    assert there.play("6F").new(VEGAS).play("D").view["balance"] == -94
    assert here.take_in(there.export()).view["balance"] == -94
    assert (kept(here), here.figures("underWay")) == ([("playing", 1), ("left", 2)], (1,))


def test_streaks_across_devices_follow_when_the_games_ended():
    there = Page()
    win(win(there, 2), 3).new().play("D").new()
    here = win(win(Page(clock=there.clock), 5), 6).take_in(there.export())
    assert here.figures("played", "streak", "bestStreak") == (5, 2, 2)


def test_two_devices_that_go_on_with_one_game_keep_both_lines():
    here = Page().play("D")
    there = Page(clock=here.clock).take_in(here.export()).play("D D")
    assert kept(here.play("32").take_in(there.export())) == [("playing", 2), ("left", 3)]


def test_an_older_export_takes_nothing_back():
    page = Page().play("D")
    export = page.export()
    assert kept(page.play("D").take_in(export).take_in(export)) == [("playing", 2)]
    assert kept(page.new().play("D").take_in(export)) == [("playing", 1), ("left", 2)]


def test_clearing_leaves_the_table_and_counts_it_from_its_next_move():
    page = win(Page(), 2).new().play("D")
    assert (kept(page.clear()), page.figures("played")) == ([("playing", 1)], (None,))
    assert (kept(page.new()), page.figures("played")) == ([("left", 1)], (None,))
    page.ask("take_back")
    assert page.play("D").figures("played") == (1,)


def test_a_long_list_comes_a_part_at_a_time():
    page = Page()
    for number in range(1, 54):
        page.new(number=str(number)).play("D")
    first, rest = (page.ask("games", skip=skip) for skip in (0, 50))
    assert (first["hasMore"], rest["hasMore"]) == (True, False)
    assert [row["deal"] for row in first["rows"] + rest["rows"]] == list(range(53, 0, -1))


def test_an_unreadable_index_is_named_as_the_cause():
    load = {"epoch": "", "after": 0, "upTo": 1, "isLast": True}
    assert Page().respond("load_history", lines="[7]", **load)["cause"] == "index"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"record": "x"}, "not a game record"),
        ({"began": -1}, "'began'"),
        ({"version": 4}, "newer"),
        ({"played": None}, "'played'"),
        ({"acted": None}, "'acted'"),
        ({"joined": "x"}, "'joined'"),
        ({"redo": ["?"]}, "not a move"),
        ({"number": 7}, "'number'"),
        ({"daily": "2026-02-30"}, "'daily'"),
    ],
)
def test_a_damaged_entry_is_refused_or_skipped(damage, cause):
    page = Page().play("D").new()
    (sound,) = page.export()["history"]
    entries = [sound | damage, sound]
    assert cause in page.refusal("check_entries", entries=entries, skipDamaged=False)
    assert len(page.ask("check_entries", entries=entries, skipDamaged=True)["entries"]) == 1
