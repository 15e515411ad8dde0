"""The engine's side of the page, within one game."""

import json

import pytest

from klondike import Rules
from klondike.assists import can_finish, finishing_line, safe_move
from klondike.page import first_deals
from klondike.page.protocol import Engine
from tests.page import Page, english
from tests.support import EASY, EASY_WIN, SAMPLE, dead_end, deck_with, position_with, rows
from tools import bridge_types


def test_the_pages_types_are_those_of_the_engine():
    written = bridge_types.TARGET.read_text("utf-8")
    assert written == bridge_types.declarations(), "run `python build.py types`"


def test_the_view_shows_no_unseen_card():
    view = json.dumps(Page().view)
    shown = {card for card in SAMPLE.split() if f'"{card}"' in view}
    assert shown == {"QH", "6S", "5D", "5C", "AC", "2C", "KS"}


def test_nothing_stored_is_english():
    page = Page(rules=Rules(3, score="vegas")).carry().play("32 D").new(level="easy", number="2")
    (entry,) = page.archive.values()
    stored = [
        page.view,
        {**page.save, "record": "", "previous": ""},
        {**entry["value"], "record": ""},
    ]
    assert " " not in json.dumps(stored, separators=(",", ":")) + entry["line"]


def test_a_move_is_told_with_its_cards_as_data():
    page = Page().move("5", "h", "AC")
    assert page.said == "A♣ to its foundation. Turned up 10♠."
    assert page.turn["said"][1] == {"text": "Turned up {card}.", "blanks": {"card": {"card": "TS"}}}


def test_an_attempt_never_lands_on_another_game_or_position():
    page = Page()
    draw = page.attempt("stock", "waste")
    assert "another game" in page.open("deal=7").refusal("move", **draw)
    draw = page.attempt("stock", "waste")
    assert "another game" in page.play("D").refusal("move", **draw)


def test_a_new_engine_carries_on_from_the_save():
    page = Page(moves="32 D")
    page.ask("undo")
    page.engine = Engine()
    page.ask("redo")
    assert (page.said, page.stats["moves"]) == ("Redone: Draw.", 2)
    assert json.loads(Engine().handle('{"op": "go_on", "job": 1}')) == {"progress": None}


def test_a_move_forgets_what_was_undone():
    page = Page(moves="32")
    page.ask("undo")
    assert page.move("stock", "waste").refusal("redo") == "There is no move to redo."


@pytest.mark.parametrize("to", [2, 3, -1])
def test_a_rewind_that_goes_nowhere_leaves_a_save_that_opens(to):
    page = Page(moves="32 D")
    assert page.refusal("rewind", to=to) == "There is no move to undo."
    page.engine = Engine()
    assert page.ask("follow")["view"]["stats"]["moves"] == 2


def test_undo_in_the_result_goes_back_past_the_dead_end_or_the_winning_move():
    deck, moves = dead_end()
    page = Page(deck, moves).play("D D D").do("undo_ending")
    assert (page.view["status"], page.stats["moves"]) == ("playing", len(moves) - 1)
    assert Page(EASY, EASY_WIN).do("undo_ending").stats["moves"] == len(EASY_WIN) - 1


def test_the_run_follows_from_its_destination():
    page = Page(deck_with("JC TH 9S QD"), "21 31")
    assert page.move("1", "4").said == "J♣ and 2 more onto Q♦ in column 4."


def test_the_moves_are_listed_in_words():
    said = english(Page().ask("options", source="3"))
    assert said == "Can move: 5♦ onto 6♠ in column 2."
    assert english(Page().ask("options", source="4")) == "There is no move."


def test_safe_cards_go_home_in_the_same_step():
    page = Page().move("stock", "waste", safe_home=True)
    assert page.stats["foundation"] >= 2
    page.ask("undo")
    assert (page.stats["moves"], page.stats["foundation"]) == (0, 0)


def test_safe_cards_follow_a_played_hint():
    page = Page()
    page.ask("play", move="5F", join=False, safeHome=True)
    assert page.stats["foundation"] >= 2


def test_a_card_that_may_be_needed_is_not_safe():
    assert safe_move(position_with(["4C"], home=(3, 1, 3, 3))) is None
    assert str(safe_move(position_with(["4C"], home=(3, 2, 2, 1)))) == "1F"
    assert safe_move(position_with([], talon="AC", waste=1, rules=Rules(3))) is None


def test_one_tap_finds_the_best_place():
    page = Page()
    assert page.move("3", "best", "5D").said.startswith("5♦ onto 6♠")
    assert page.move("5", "best", "AC").said.startswith("A♣ to its foundation")
    assert page.refusal("move", **page.attempt("7", "best", "KS")) == "The K♠ has nowhere to go."


def test_finish_plays_to_a_win_and_undoes_as_one_step():
    row = rows("lines1.tsv")[0]
    moves = row["line"].split()
    assert "cannot be finished" in Page().refusal("finish")
    page = Page(row["deck"], moves[:-12])
    for index, move in enumerate(page.ask("finish")):
        page.ask("play", move=move, join=index > 0)
    assert (page.view["status"], page.turn["events"]) == ("won", ["moved", "won"])
    page.ask("undo")
    assert page.stats["moves"] == len(moves) - 12


@pytest.mark.parametrize("rules", [Rules(), Rules(3), Rules(1, 3)], ids=str)
def test_with_stock_cards_unseen_finish_is_offered_only_where_the_win_is_certain(rules):
    page = Page(EASY, EASY_WIN[:20], rules)
    assert not page.view["canFinish"]
    assert page.play(EASY_WIN[20:28]).view["canFinish"] == (rules == Rules())


def test_finish_is_not_offered_when_the_stock_forbids_it():
    def ending(rules):
        return position_with([], (9, 13, 13, 13), "TC KC JC QC", waste=4, rules=rules)

    assert not can_finish(ending(Rules(1, 1)))
    assert not can_finish(ending(Rules(3)))
    assert can_finish(ending(Rules(1)))
    assert len(finishing_line(ending(Rules(1)))) == 9


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("record", 5),
        ("joined", None),
        ("redo", ["12"]),
        ("redo", [""]),
        ("daily", "7 up"),
        ("wins", [[1]]),
        ("rules", "2/unlimited/none"),
        ("deal", "another"),
    ],
)
def test_a_damaged_save_is_refused(part, value):
    page = Page()
    assert page.refusal("follow", save=page.save | {part: value}) == "A game in it is damaged."


def test_each_first_deal_is_the_engines_own():
    deals = first_deals.first_deals()
    assert len({deal["faces"] for deal in deals}) == 300
    view = Page().new(number=str(deals[7]["deal"])).view
    assert [view["piles"][column][-1][1] for column in "1234567"] == deals[7]["faces"].split()
    assert (view["id"], len(view["moves"])) == (deals[7]["id"], len(deals[7]["moves"]))


def test_a_views_id_tells_rules_and_positions_apart():
    views = [Page(), Page(rules=Rules(3)), Page(moves="D"), Page(moves="32")]
    assert len({page.view["id"] for page in views}) == 4


def test_a_hint_counts_once_in_a_position_and_a_nudge_comes_first():
    page, shown = Page(), []
    for _ in range(3):
        advice = page.ask("hint", nudgeFirst=True)
        shown.append((advice["pile"], advice["move"] is not None))
        page.ask("note_help", help=advice["help"])
    assert (shown, page.save["hints"]) == ([("5", False), (None, True), (None, True)], 1)


def test_a_link_opens_at_once_and_a_bad_one_leaves_the_game():
    page = Page().play("D")
    assert page.reload(fragment="deal=x").turn["events"] == ["started"]
    turn = page.reload(fragment="deal=1").turn
    assert (turn["events"], turn["offer"]) == (["started", "linked", "dealt"], "waiting")


def test_each_kind_of_move_has_its_sound():
    page = Page()
    assert [page.play(move).turn["sound"] for move in ("D", "32", "5F")] == ["draw", "move", "home"]
    assert page.ask("undo")["sound"] is None
