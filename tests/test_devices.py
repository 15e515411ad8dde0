"""Exports carried between devices, tries, and what counts as help."""

import pytest

from klondike import Rules
from klondike.page.protocol import Engine
from tests.page import PLAIN_RULES, VEGAS, Page, english
from tests.support import EASY, EASY_WIN, early_blunder, link, winning_line

DAY = {"date": "2027-01-01", "rules": PLAIN_RULES}


def test_a_streak_made_elsewhere_comes_home_and_goes_back():
    here = Page().play("D D D")
    there = Page(clock=here.clock).take_in(here.export()).play("D").win(2).win(3)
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
    assert (there.kept(), there.figures("underWay", "percentWon")) == ([("playing", 5)], (1, None))


def test_a_first_import_leaves_no_game():
    there = Page().win(2).win(3).new().play("D")
    here = Page(clock=there.clock).play("D").take_in(there.export())
    assert (here.figures("streak", "underWay"), here.turn["offer"]) == ((2, 2), "waiting")
    assert here.kept()[:2] == [("underWay", 1), ("playing", 1)]


def test_exports_of_one_vegas_game_give_its_later_stake_on_every_device():
    here = Page(EASY, rules=Rules(score="vegas")).carry().play("D")
    first, second = here.export(), here.play(EASY_WIN[:16]).export()
    there = Page(clock=here.clock).take_in(first).take_in(second)
    assert (there.view["balance"], here.take_in(there.export()).view["balance"]) == (28, 28)
    assert (there.arrived["added"], there.arrived["goneOn"]) == (0, 1)
    assert (here.arrived["added"], here.arrived["goneOn"]) == (0, 0)


def test_an_import_leaves_no_deal_though_four_are_then_under_way():
    here = Page().open("deal=1").play("D").open("deal=2").play("D")
    there = Page(clock=here.clock).open("deal=3").play("D").open("deal=4").play("D")
    assert here.take_in(there.export()).do("go_back").play("D").figures("underWay") == (4,)
    assert here.open("deal=5").play("D").figures("played", "underWay") == (5, 3)


def test_the_way_back_from_two_tries_leads_to_the_players_own_game():
    page = Page().lose(5).lose(6).new(number="7").play("D D")
    for row in page.games()[1:]:
        page.do("branch", game=page.entry(row), at=0).play("D")
    assert (page.do("go_back").view["deal"], page.stats["moves"]) == (7, 2)


def test_new_game_in_a_try_leaves_its_deal_and_take_back_returns_to_the_own_game():
    page = Page().play("D D")
    page.do("branch", game=page.save, at=0).play("32").new()
    assert (page.figures("played", "underWay"), page.turn["offer"]) == ((1, 0), "previous")
    assert (page.do("go_back").stats["moves"], page.figures("underWay")) == (2, (1,))


def test_a_coached_win_is_reviewed_as_such_by_a_new_worker():
    page = Page(EASY).do("note_help", help="coach").new().open(link(EASY)).play(EASY_WIN).new()
    won, page.engine = page.entry(page.games()[0]), Engine()
    assert english(*page.lesson(won)["said"]).startswith("Won with the coach")


@pytest.mark.parametrize("detour", ["retry", "replay"])
def test_a_try_or_a_replay_sets_the_game_aside_and_offers_it_back(detour):
    deck, moves, at = early_blunder()
    page = Page(deck).play(moves).new(number="5").play("D D")
    if detour == "retry":
        page.ask("branch", game=page.entry(page.games()[1]), at=at, isRetry=True)
    else:
        page.open(link(EASY, EASY_WIN))
    assert (page.turn["offer"], ("underWay", 2) in page.kept()) == ("waiting", True)
    assert page.reload().turn["offer"] == page.do("restart").turn["offer"] == "waiting"
    assert (page.new().turn["offer"], page.figures("underWay")) == ("waiting", (1,))
    page.ask("go_back")
    assert (page.view["deal"], page.stats["moves"], page.turn["offer"]) == (5, 2, None)


def test_the_daily_game_is_found_under_another_score_and_from_a_detour():
    page = Page().new(number="2", daily=DAY["date"]).play("D D")
    scored = PLAIN_RULES | {"score": "standard"}
    assert page.new(scored, number="2", daily=DAY["date"]).stats["moves"] == 2
    page.ask("branch", game=page.save, at=0)
    page.ask("open_game", game=page.archive[page.ask("daily_game", **DAY)]["value"])
    key = page.new().ask("daily_game", **DAY | {"rules": scored})
    assert page.archive[key]["value"]["moves"] == 2


def test_a_clock_that_was_far_ahead_pins_nothing():
    wrong = Page()
    wrong.clock.now += 10**12
    here = Page().take_in(wrong.play("D").new().export())
    assert here.win(2).figures("streak") == (1,)
    assert here.games()[0]["played"] <= here.clock.now


def helped_win(how):
    page = Page(EASY, rules=Rules(score="standard")).play("D").new()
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
    for sentences in (result["help"], page.lesson()["said"], [page.games()[0]["help"]]):
        assert said in english(*sentences)
    assert page.figures("won", "bestScore", "fewestMoves") == (0, 0, None)


def test_the_live_coach_waits_on_a_daily_deal_until_it_is_asked():
    page = Page().new(number="2", daily=DAY["date"])
    assert page.ask("ask_coach", effort=0, isLive=True) is None
    assert page.play(winning_line(2)).ask("today")["day"] == "won"
    page.new(number="3", daily="2027-01-02").ask("note_help", help="coach")
    assert page.ask("ask_coach", effort=0, isLive=True)["verdict"] == "winnable"


def test_no_command_reads_the_history():
    page = Page().win(2).reload()
    page.asked, page.catches_up = [], False
    page.open(link(EASY)).play(EASY_WIN).do("undo").do("restart").new().do("go_back")
    assert [response for _, response in page.asked if "refused" in response] == []


def test_an_export_without_its_history_is_refused():
    page = Page()
    assert "past games is missing" in page.refusal(
        "unpack", export=page.export() | {"history": None}
    )
    earlier = {"game": {"save": {"record": "x"}}}
    assert page.ask("unpack", export=page.export() | {"earlier": earlier})["damaged"] == ["game"]


def test_a_new_worker_goes_on_in_the_same_session():
    page = Page().play("D")
    page.engine = Engine()
    assert len(page.play("D").archive) == 1
