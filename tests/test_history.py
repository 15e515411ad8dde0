"""Statistics, streaks, the Vegas balance and merges, as the page asks for them."""

import datetime

import pytest

from klondike import Game, Rules
from tests.page import PLAIN_RULES, VEGAS, Page, english
from tests.support import EASY, EASY_WIN, link, winning_line

VEGAS_RULES = Rules(score="vegas")


def test_a_deal_counts_once_from_its_first_move():
    page = Page().new().new()
    assert (page.ask("statistics"), page.games(), page.archive) == ([], [], {})
    page.win(2).ask("undo")
    page.ask("redo")
    page.win(2)
    assert page.figures("played", "won", "fewestMoves") == (1, 1, len(winning_line(2)))
    figures = ("played", "underWay", "percentWon", "streak")
    assert page.new().play("D").figures(*figures) == (2, 1, 100, 1)
    assert page.new().figures(*figures) == (2, 0, 50, 0)
    assert page.open("deal=2&draw=3").play("D").figures("played", "won") == (1, 0)


def test_no_game_is_lost_to_new_game_restart_or_links():
    page = Page().play("32 5F").new().play("D")
    page.ask("restart")
    page.open("deal=1&moves=17").play("D").open("deal=2&moves=D,D,D")
    assert page.kept() == [("playing", 3), ("left", 2), ("left", 1), ("left", 2)]
    page.ask("open_game", game=page.entry(page.games()[-1]))
    assert page.stats["foundation"] == 1
    assert page.play("6F").kept() == [("playing", 3), ("left", 3), ("left", 2), ("left", 1)]
    page.ask("deal_again", game=page.entry(page.games()[2]))
    assert (page.view["deal"], page.stats["moves"]) == (1, 0)


def test_streaks_follow_the_times_at_which_deals_ended():
    page = Page().win(2).win(3).lose(5)
    assert page.get_stuck().win(5).figures("streak", "bestStreak") == (1, 2)


def test_a_stuck_game_has_ended_until_it_is_undone():
    page = Page().win(2).win(3).get_stuck()
    assert page.figures("played", "percentWon", "streak", "underWay") == (3, 67, 0, 0)
    page.ask("undo")
    assert page.figures("played", "percentWon", "streak", "underWay") == (3, 100, 2, 1)


def test_a_loss_keeps_its_place_whatever_is_played_on_that_deal_later():
    page = Page().win(2).lose(5).win(3).win(6)
    before, lost = page.ask("statistics"), page.entry(page.games()[2])
    assert page.figures("streak", "bestStreak") == (2, 2)
    for op, fields in [
        ("open_text", {"fragment": "deal=5", "rules": page.view["rules"]}),
        ("open_game", {"game": lost}),
        ("deal_again", {"game": lost}),
        ("branch", {"game": lost, "at": 0, "retry": None}),
    ]:
        assert page.do(op, **fields).play("D D").ask("statistics") == before
        assert page.do("undo").do("restart").play("D").new().ask("statistics") == before
    assert page.win(5).figures("won", "streak") == (4, 4)


def test_a_win_with_the_coach_is_counted_but_leaves_the_loss_in_its_place():
    page = Page().win(2).lose(5)
    page.do("branch", game=page.entry(page.games()[0]), at=0)
    page.do("note_help", help="coach").play(winning_line(5)).win(3)
    assert page.figures("played", "won", "coached", "bestStreak") == (3, 2, 1, 1)


@pytest.mark.parametrize("way", ["go_back", "undo", "resume"])
@pytest.mark.parametrize(("has_another_ended", "under_way"), [(False, 1), (True, 0)])
def test_a_lost_deal_goes_on_only_until_another_has_ended(way, has_another_ended, under_way):
    page = Page().lose(5)
    if has_another_ended:
        page.take_in(Page(clock=page.clock).lose(6).export() | {"game": None})
    if way == "resume":
        page.ask("open_game", game=page.entry(page.games()[-1]))
    else:
        page.ask(way)
    assert (page.view["deal"], page.figures("underWay")) == (5, (under_way,))


def test_a_stuck_game_ended_when_it_became_stuck_however_its_cards_are_moved():
    page = Page().win(2).get_stuck()
    page.take_in(Page(clock=page.clock).win(3).export() | {"game": None})
    assert page.play("D D").do("undo").new().figures("streak", "underWay") == (1, 0)


@pytest.mark.parametrize("op", ["open_text", "new", "open_game", "deal_again"])
def test_all_but_new_game_sets_a_game_aside_and_offers_it_back(op):
    page = Page().win(2).new(number="5").play("D D")
    daily = {"rules": PLAIN_RULES, "number": "3", "daily": "2027-01-01"}
    page.ask(op, fragment="deal=7", game=page.entry(page.games()[-1]), **daily)
    assert (page.figures("streak", "underWay"), page.turn["offer"]) == ((1, 1), "waiting")
    page.ask("go_back")
    assert (page.view["deal"], page.stats["moves"], page.turn["offer"]) == (5, 2, None)


@pytest.mark.parametrize("is_prompt", [True, False])
def test_the_first_move_in_a_fourth_deal_leaves_the_one_that_has_waited_longest(is_prompt):
    page = Page().win(2)
    for number, draw in ((5, 1), (6, 3), (7, 1)):
        page.open(f"deal={number}&draw={draw}").play("D")
    page.do("open_game", game=page.entry(page.games()[2])).open("deal=3")
    assert [result for result, _ in page.kept()] == ["underWay"] * 3 + ["won"]
    page.catches_up = is_prompt
    page.play(winning_line(3)).catch_up()
    assert [result for result, _ in page.kept()] == ["won", "underWay", "left", "underWay", "won"]


def test_a_game_that_finish_would_win_is_won_however_it_is_left():
    page = Page(EASY).play(EASY_WIN[:28])
    assert (page.view["canFinish"], page.stats["stock"]) == (True, 24)
    assert page.new().figures("won", "fewestMoves") == (1, 76)
    assert (page.turn["events"], page.turn["offer"]) == (["dealt", "finished"], None)
    page = Page(EASY).play(EASY_WIN[:28])
    for number in (5, 6, 7):
        page.open(f"deal={number}").play("D")
    assert page.figures("won", "underWay") == (1, 3)


@pytest.mark.parametrize("part", ["deal", "deck"])
@pytest.mark.parametrize(
    ("rules", "day"), [("", "won"), ("&score=standard", "won"), ("&passes=9", None)]
)
def test_todays_daily_deal_wins_the_day_from_a_link(part, rules, day):
    game = Game.daily(datetime.date(2027, 1, 1))
    named = game.number if part == "deal" else str(game.deck).replace(" ", "")
    page = Page().open(f"{part}={named}{rules}").play(winning_line(game.number))
    assert (page.view["status"], page.days().get("2027-01-01")) == ("won", day)


def test_after_a_crash_the_later_of_the_save_and_its_spare_copy_is_taken():
    page = Page().play("D")
    earlier, later = page.save, page.new(number="5").save
    for page.save, spare in ((earlier, later), (later, earlier), (later, {"version": 3})):
        assert page.reload(spare=spare).view["deal"] == 5


def test_take_back_undoes_a_mis_tap_wholly():
    page = Page(rules=VEGAS_RULES).carry().win(2).open(link(score="vegas")).play("5F")
    before = page.ask("statistics"), page.games(), page.view
    assert page.ask("restart")["offer"] == "previous"
    assert page.new().turn["offer"] == "previous"
    page.ask("go_back")
    assert (page.ask("statistics"), page.games(), page.view) == before


def test_someone_elses_moves_count_for_nothing():
    page = Page(EASY, EASY_WIN)
    page.ask("undo")
    page.play(EASY_WIN[-1:])
    assert (page.view["status"], page.new().ask("statistics")) == ("won", [])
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
    assert balances(page, page.carry, lambda: page.play("D").new(VEGAS)) == [-42, -94]


def test_a_change_of_settings_stakes_nothing():
    page = Page(rules=VEGAS_RULES).play("5F 6F").carry()
    assert (page.figures("balance"), page.new(VEGAS).view["balance"]) == ((None,), -52)


def test_a_lost_deal_keeps_its_stake_until_it_is_won():
    page = Page(EASY, rules=VEGAS_RULES).carry().play(EASY_WIN[:9]).new(VEGAS)
    lost = page.entry(page.games()[0])
    page.do("branch", game=lost, at=1)
    assert (page.play(EASY_WIN[1:2]).view["balance"], page.figures("balance")) == (-7, (-7,))
    page.new(VEGAS).play("D").new(VEGAS).do("open_game", game=lost)
    assert (page.play(EASY_WIN[9:10]).view["balance"], page.figures("balance")) == (-59, (-59,))
    page.do("branch", game=lost, at=1).catches_up = False
    assert (page.play(EASY_WIN[1:]).view["balance"], page.figures("balance")) == (156, (156,))


def test_the_balance_is_carried_on_before_the_history_has_answered():
    page = Page(rules=VEGAS_RULES).carry()
    page.catches_up = False
    assert page.play("5F 6F").new(VEGAS).play("D").new(VEGAS).view["balance"] == -146


def test_a_reset_leaves_the_deal_under_way_charged():
    page = Page(EASY, rules=VEGAS_RULES).carry().play("D").new(VEGAS)
    page.open(link(score="vegas")).play("5F").ask("reset_balance", rules="1/1/vegas")
    assert (page.view["balance"], page.figures("balance")) == (-47, (-47,))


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
    assert (here.kept(), here.figures("underWay")) == ([("playing", 1), ("left", 2)], (1,))


def test_streaks_across_devices_follow_when_the_games_ended():
    there = Page()
    there.win(2).win(3).new().play("D").new()
    here = Page(clock=there.clock).win(5).win(6).take_in(there.export())
    assert here.figures("played", "streak", "bestStreak") == (5, 2, 2)


def test_two_devices_that_go_on_with_one_game_keep_both_lines():
    here = Page().play("D")
    there = Page(clock=here.clock).take_in(here.export()).play("D D")
    assert here.play("32").take_in(there.export()).kept() == [("playing", 2), ("left", 3)]


def test_an_older_export_takes_nothing_back():
    page = Page().play("D")
    export = page.export()
    assert page.play("D").take_in(export).take_in(export).kept() == [("playing", 2)]
    assert page.new().play("D").take_in(export).kept() == [("playing", 1), ("left", 2)]


def test_clearing_leaves_the_table_and_counts_it_from_its_next_move():
    page = Page().win(2).new().play("D")
    assert (page.clear().kept(), page.figures("played")) == ([("playing", 1)], (None,))
    assert (page.new().kept(), page.figures("played")) == ([("left", 1)], (None,))
    page.ask("go_back")
    assert page.play("D").figures("played") == (1,)


def test_a_long_list_comes_a_part_at_a_time():
    page = Page()
    for number in range(1, 54):
        page.new(number=str(number)).play("D")
    first, rest = (page.ask("your_games", skip=skip) for skip in (0, 50))
    assert (first["hasMore"], rest["hasMore"]) == (True, False)
    assert [row["deal"] for row in first["rows"] + rest["rows"]] == list(range(53, 0, -1))


def test_an_unreadable_index_is_named_as_the_cause():
    load = {"epoch": "", "after": 0, "upTo": 1, "isLast": True}
    assert Page().respond("load_history", lines="[7]", **load)["cause"] == "index"


@pytest.mark.parametrize(
    "damage",
    [
        {"record": "x"},
        {"began": -1},
        {"version": 99},
        {"played": None},
        {"acted": None},
        {"joined": "x"},
        {"redo": ["?"]},
        {"number": 7},
        {"daily": "2026-02-30"},
        {"sitting": "x+y"},
    ],
)
def test_a_damaged_entry_is_refused_or_skipped(damage):
    cause = "newer release" if "version" in damage else "A game in it is damaged."
    page = Page().play("D").new()
    (sound,) = page.export()["history"]
    entries = [sound | damage, sound]
    assert cause in page.refusal("check_entries", entries=entries, skipDamaged=False)
    assert len(page.ask("check_entries", entries=entries, skipDamaged=True)) == 1


def test_the_live_coach_waits_on_a_link_to_todays_daily_deal_before_the_history_is_read():
    page = Page()
    page.catches_up = False
    page.open(f"deal={Game.daily(datetime.date(2027, 1, 1)).number}")
    assert page.ask("ask_coach", effort=0, isLive=True) is None


def test_a_daily_win_that_was_cleared_from_the_history_is_not_called_late():
    page = Page().new(number="2", daily="2027-01-01").play(winning_line(2))
    assert page.ask("win")["daily"]["day"] == "won"
    page.clear()
    assert page.ask("win")["daily"] is None


def test_new_game_finishes_a_try_though_the_players_own_game_of_that_deal_is_waiting():
    page = Page().open("deal=2").play(winning_line(2)[:5])
    page.do("branch", game=page.save, at=3).play(winning_line(2)[3:-1])
    assert page.new().turn["events"] == ["dealt", "finished"]
    assert (page.figures("played", "won", "underWay"), page.turn["offer"]) == ((1, 1, 0), None)


def test_going_on_with_the_deal_that_a_fourth_left_leaves_the_next_oldest():
    page = Page()
    for number in (5, 6, 7, 8, 5):
        page.open(f"deal={number}").play("D")
    under_way = [row["deal"] for row in page.games() if row["result"] in ("playing", "underWay")]
    assert (under_way, page.figures("played", "underWay")) == ([5, 8, 7], (4, 3))
