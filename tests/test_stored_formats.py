"""What each release stored and exported opens whole. Each release wrote its own fixtures."""

import json

import pytest

from klondike import Rules
from tests.learner import Learner
from tests.page import VEGAS, Page
from tests.support import EASY, EASY_WIN, fixture, link


def stored_1():
    return {
        name: json.loads(fixture(f"{name}-1-full.json"))["value"] for name in ("game", "statistics")
    }


def migrated(stored, page=None):
    page = page or Page()
    page.carries = True
    page.ask("open_game", game=page.ask("migrate", **stored)["game"])
    return page


def totals(page):
    names = ("played", "won", "coached", "percentWon", "streak", "bestStreak", "fewestMoves")
    statistics = page.ask("statistics")
    figures = {it["id"]: [it["figures"][name] for name in names] for it in statistics}
    daily = sorted(date for date, day in page.days().items() if day == "won")
    return {"figures": figures, "daily": daily, "balance": page.view["balance"]}


SHOWN_BY_RELEASE_1 = json.loads(fixture("shown-1-full.json"))


def test_format_1_keeps_its_totals_its_balance_and_both_its_games():
    page = migrated(stored_1())
    assert totals(page) == SHOWN_BY_RELEASE_1
    assert [(row["moves"], row["played"]) for row in page.games()] == [(2, None), (3, None)]
    assert page.new(VEGAS).view["balance"] == SHOWN_BY_RELEASE_1["balance"] - 52


def test_a_migration_can_run_again():
    page = migrated(stored_1()).play("D")
    before = totals(page), page.games()
    page.ask("migrate", **stored_1())
    assert (totals(page), page.games()) == before


@pytest.mark.parametrize("name", ["backup-1-full.json", "backup-2.json"])
def test_an_export_opens_whole_however_often(name):
    page, export = Page().carry(), json.loads(fixture(name))
    assert totals(page.take_in(export)) == totals(page.take_in(export)) == SHOWN_BY_RELEASE_1


def test_stored_format_2_opens():
    page = Page()
    view = page.ask("follow", save=json.loads(fixture("table-2.json"))["value"]["save"])["view"]
    assert (view["stats"]["moves"], view["score"]) == (2, -42)


def test_undated_results_come_before_all_dated_games():
    page = Page().play("D").new()
    results = [["a", 1, 0, 0], ["b", 5, 99, 0], ["c", 5, 120, 0]]
    statistics = {"rules": {"1/unlimited/none": {"deals": results}}, "dailyWins": []}
    page.ask("migrate", game=None, statistics=statistics)
    assert page.figures("played", "streak", "bestStreak", "fewestMoves") == (4, 0, 2, 99)
    assert len(page.games()) == 1


def test_one_bad_value_costs_nothing_else():
    stored = stored_1()
    stored["game"]["save"]["proved"] = "7 up"
    stored["statistics"]["dailyWins"].append("7 up")
    assert totals(migrated(stored)) == SHOWN_BY_RELEASE_1
    stored["game"]["previous"]["record"] = "x"
    reply = Page().ask("migrate", **stored)
    assert (reply["damaged"], reply["game"]["moves"]) == (["game"], 2)


def test_format_2_keeps_what_reviews_challenges_and_the_calendar_add():
    page = Page().take_in(json.loads(fixture("backup-2-full.json")))
    scored = page.ask("statistics")[1]["figures"]
    assert (scored["bestScore"], scored["unaided"]) == (490, 1)
    assert (page.days(), page.view["isReplay"]) == ({"2027-01-02": "late"}, True)
    assert page.ask("deal_again", game=page.entry(page.games()[1]))["view"]["beat"] == 99


@pytest.mark.parametrize("way", ["stored", "exported"])
def test_format_2_shows_what_its_release_showed(way):
    stored = json.loads(fixture("stored-2-full.json"))
    save, page = stored["table"]["value"]["save"], Page().carry()
    if way == "exported":
        head = page.export() | {"version": 2, "game": save}
        page.take_in(head | {"history": [entry["value"] for entry in stored["history"]]})
    else:
        # The page builds the index again, as it does whenever a line cannot be read.
        values = [entry["value"] for entry in stored["history"]]
        page.ask("check_entries", entries=values, skipDamaged=True)
        page.save = save
        page.reload()
    names = [
        "played",
        "won",
        "coached",
        "underWay",
        "percentWon",
        "streak",
        "bestStreak",
        "fewestMoves",
        "balance",
    ]
    rule_sets = page.ask("statistics")
    assert stored["shown"] == {
        "figures": {it["id"]: [it["figures"][name] for name in names] for it in rule_sets},
        "games": [
            [row[name] for name in ("deal", "result", "moves", "played")] for row in page.games()
        ],
        "days": page.days(),
        "balance": page.view["balance"],
    }


def test_a_game_that_a_tab_of_format_2_went_on_with_joins_the_history():
    page, strayed = Page(), json.loads(fixture("table-2.json"))["value"]["save"]
    page.ask("migrate", game=None, statistics=None, strayed=strayed)
    assert [row["moves"] for row in page.games()] == [2]


def test_losses_and_stakes_of_format_3_stand_as_it_counted_them():
    """There a lost deal that was played again moved to the end, and took its new stake."""
    page = Page(EASY, rules=Rules(score="vegas")).carry().play(EASY_WIN[:9]).new(VEGAS)
    page.open(link(EASY.translate(str.maketrans("CS", "SC")), score="vegas")).play(EASY_WIN)
    page.open(link(EASY, score="vegas")).play(EASY_WIN[:1]).new(VEGAS)
    assert page.figures("streak", "balance") == (1, 201)
    as_format_3 = json.loads(json.dumps(page.export()).replace("+tab", "-tab"))
    assert Page().take_in(as_format_3).figures("streak", "balance") == (0, 161)


def test_a_game_of_format_1_has_the_name_that_format_2_gave_it():
    """Otherwise a game that both have migrated would be listed twice."""
    unpacked = Page().ask("unpack", export=json.loads(fixture("backup-1-full.json")))
    assert unpacked["game"]["sitting"] == "0-8d4b0efb6a"


@pytest.mark.parametrize("way", ["stored", "exported"])
def test_format_3_keeps_its_games_and_practice(way):
    stored, page = json.loads(fixture("stored-3-full.json")), Page().carry()
    if way == "exported":
        page.take_in(json.loads(fixture("backup-3-full.json")))
    else:
        page.archive = {"index": {"line": "\n".join(stored["pages"])}}
        page.save = json.loads(stored["local"]["table"])["value"]["save"]
        page.reload()
    assert totals(page) == {
        "figures": {
            "1/1/vegas": [2, 0, 0, 0, 0, 0, None],
            "1/unlimited/none": [4, 1, 1, 25, 1, 1, 120],
        },
        "daily": ["2026-09-21"],
        "balance": -104,
    }
    rows = page.games()
    assert [row["moves"] for row in rows] == [3, 2, 130, 120, 94, 102]
    # Its findings were not judged by the method, so its games are studied again.
    assert [row["verdict"] for row in rows] == [[], None, [], None, None, None]
    assert rows[-1]["key"] in page.ask("unstudied")
    (failed,) = (it["value"] for it in stored["entries"] if it["value"]["kind"] == "practised")
    assert Learner(page).next().entry["link"] == failed["link"]


def test_an_unfinished_puzzle_of_format_3_goes_on_and_its_help_is_counted():
    learner = Learner()
    attempt = json.loads(json.loads(fixture("stored-3-full.json"))["local"]["practice"])["value"]
    learner.turn = {"attempt": attempt}
    assert (learner.next().entry["link"], learner.turn["helpGiven"]) == (attempt[0]["link"], 1)
    assert learner.page.ask("practice_today")["results"] == [False, None, None, None, None]
