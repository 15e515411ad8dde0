"""Exports carried between devices, detours, and what counts as help."""

import pytest

from klondike import Rules
from tests.page import PLAIN_RULES, VEGAS, Page, english
from tests.support import EASY, EASY_WIN, early_blunder, link, winning_line
from tests.test_history import kept, win

DAY = {"date": "2027-01-01", "rules": PLAIN_RULES}


def test_a_streak_made_elsewhere_comes_home_and_goes_back():
    here = Page().play("D D D")
    there = win(win(Page(clock=here.clock).take_in(here.export()).play("D"), 2), 3)
    assert here.take_in(there.export()).new().figures("streak") == (2,)
    assert there.take_in(here.export()).figures("streak") == (2,)


def test_a_deal_that_was_left_elsewhere_carries_its_last_stake():
    here = Page(EASY, rules=Rules(score="vegas")).carry().play(EASY_WIN[:1])
    there = Page(clock=here.clock).carry().take_in(here.export())
    assert (here.view["balance"], there.play(EASY_WIN[1:5]).view["balance"]) == (-47, -27)
    here.take_in(there.new(VEGAS).export())
    assert (here.view["balance"], here.stats["moves"]) == (-79, 0)


@pytest.mark.parametrize("between", [str, Page.new], ids=["at once", "after New game"])
def test_a_game_that_arrives_twice_is_one_game_under_way(between):
    here = Page().play("D")
    there = Page(clock=here.clock).take_in(here.export())
    between(there)
    there.take_in(here.play("D D D D").export())
    assert (kept(there), there.figures("underWay", "percentWon")) == ([("playing", 5)], (1, None))


def test_a_first_import_leaves_no_game():
    there = win(win(Page(), 2), 3).new().play("D")
    here = Page(clock=there.clock).play("D").take_in(there.export())
    assert (here.figures("streak", "underWay"), here.turn["offer"]) == ((2, 2), "waiting")
    assert kept(here)[:2] == [("underWay", 1), ("playing", 1)]


def test_a_game_is_under_way_again_once_it_is_resumed():
    page = Page().play("D").open("deal=1&moves=17")
    assert page.figures("underWay", "percentWon") == (0, 0)
    page.ask("open_game", game=page.entry(page.games()[-1]))
    assert page.figures("underWay", "percentWon") == (1, None)


@pytest.mark.parametrize("detour", ["retry", "replay"])
def test_a_detour_sets_the_game_aside_and_offers_it_back(detour):
    deck, moves, at = early_blunder()
    page = Page(deck).play(moves).new(number="5").play("D D")
    if detour == "retry":
        page.ask("branch", game=page.entry(page.games()[1]), at=at, retry="move")
    else:
        page.open(link(EASY, EASY_WIN))
    assert (page.turn["offer"], ("underWay", 2) in kept(page)) == ("waiting", True)
    page.ask("restart")
    assert page.play("D").turn["offer"] is None
    assert page.reload().turn["offer"] == page.new().turn["offer"] == "waiting"
    assert page.figures("underWay") == (1,)
    page.ask("go_back")
    assert (page.view["deal"], page.stats["moves"], page.turn["offer"]) == (5, 2, None)


def test_the_daily_game_is_found_under_another_score_and_from_a_detour():
    page = Page().new(number="2", daily=DAY["date"]).play("D D")
    scored = PLAIN_RULES | {"score": "standard"}
    assert page.new(scored, number="2", daily=DAY["date"]).stats["moves"] == 2
    page.ask("branch", game=page.save, at=0, retry=None)
    page.ask("open_game", game=page.archive[page.ask("daily_game", **DAY)["key"]]["value"])
    key = page.new().ask("daily_game", **DAY | {"rules": scored})["key"]
    assert page.archive[key]["value"]["moves"] == 2


def test_a_clock_that_was_far_ahead_pins_nothing():
    wrong = Page()
    wrong.clock.now += 10**12
    here = Page().take_in(wrong.play("D").new().export())
    assert win(here, 2).figures("streak") == (1,)
    assert here.games()[0]["played"] <= here.clock.now


def helped_win(how):
    page = Page(EASY, rules=Rules(score="standard")).play("D")
    page.open(link(EASY, EASY_WIN[:-1] * (how == "link"), score="standard", beat=100))
    if how != "link":
        page.ask("note_help", help="coach")
    if how == "coach, then another device":
        page = Page(clock=page.clock).take_in(page.new().export())
        page.open(link(EASY, score="standard", beat=100))
    return page.play(EASY_WIN[page.stats["moves"] :])


@pytest.mark.parametrize(
    ("how", "said"),
    [("coach", "coach"), ("coach, then another device", "coach"), ("link", "someone else’s")],
)
def test_a_helped_win_earns_no_praise_anywhere(how, said):
    page = helped_win(how)
    result = page.ask("win")
    assert (result["said"], result["streak"], "beat" in result["link"]) == ([], None, False)
    assert "I won" not in english(result["challenge"])
    for sentences in (result["help"], [page.review()["verdict"]], [page.games()[0]["help"]]):
        assert said in english(*sentences)
    assert page.figures("won", "bestScore", "fewestMoves") == (0, 0, None)


def test_the_live_coach_waits_on_a_daily_deal_until_it_is_asked():
    page = Page().new(number="2", daily=DAY["date"])
    answer = page.ask("ask_coach", effort=0, isLive=True)
    assert (answer["verdict"], answer["help"]) == ("waiting", None)
    assert page.play(winning_line(2)).ask("today")["day"] == "won"
    page.new(number="3", daily="2027-01-02").ask("note_help", help="coach")
    assert page.ask("ask_coach", effort=0, isLive=True)["verdict"] == "winnable"


def test_no_move_menu_or_result_reads_the_history():
    page = Page().new(number="2").play(winning_line(2)).open(link(EASY)).reload()
    page.asked.clear()
    result = page.play(EASY_WIN).ask("win")
    assert (result["streak"], page.ask("today")) == (2, {"day": "new", "isAwaited": False})
    assert [response for _, response in page.asked if "refused" in response] == []


def test_an_export_without_its_history_is_refused():
    page = Page()
    assert "'history' part" in page.refusal("unpack", export=page.export() | {"history": None})
    earlier = {"game": {"save": {"record": "x"}}}
    assert not page.ask("unpack", export=page.export() | {"earlier": earlier})["isWhole"]
