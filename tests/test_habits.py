"""Slips, giving up, and the lesson that a review draws from them."""

import json
from collections import Counter

import pytest

from klondike import Cause, Game, Habit, Rules, hint, review
from klondike.game import positions_of
from klondike.reviews.plain import looks_stuck
from klondike.reviews.timeline import Timeline
from klondike.search.work import finished
from tests.command import klondike
from tests.page import Page, english
from tests.samples import sample
from tests.support import given_up, played, simulated, with_unseen_shuffled
from tools import players

EVERY_RULES = [Rules(draw, passes) for draw in (1, 3) for passes in (None, 3, 1)]


def skimmed(game):
    timeline = Timeline(positions_of(game), game.moves)
    finished(timeline.skim())
    return timeline


def page_with(game):
    return Page(game.deck, rules=game.rules).play(game.moves)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_the_hints_make_no_slip_and_never_give_up(rules):
    for number in range(1, sample(3, 30)):
        game = Game.deal(number, rules)
        while game.status == "playing":
            game.push(hint(game).move)
        assert skimmed(game).lessons() == []


@pytest.mark.parametrize(
    "habit", [Habit.GAVE_UP, Habit.EARLY_WASTE, Habit.SHORT_COLUMN, Habit.NEEDLESS_MOVE]
)
def test_a_planted_habit_is_the_one_that_costs_most(habit):
    costs = Counter()
    for number in range(1, sample(9, 60)):
        game = players.play(Game.deal(number), players.with_habits([habit]))
        costs.update({lesson.habit: lesson.cost for lesson in skimmed(game).lessons()})
    assert costs.most_common(1)[0][0] is habit


def test_cards_that_can_come_back_are_not_sent_home_too_early():
    games = [players.play(Game.deal(n), players.with_habits([Habit.EARLY_HOME])) for n in (1, 2, 3)]
    assert [
        it for game in games for it in skimmed(game).lessons() if it.habit == "early_home"
    ] == []


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_slips_never_peek_and_their_better_moves_are_the_hints(rules):
    careless = players.with_habits([Habit.PASSED_CARD] if rules.passes else [Habit.EARLY_WASTE])
    game = players.play(Game.deal(4, rules), careless)
    timeline = skimmed(game)
    assert timeline.slips
    for at in list(timeline.slips)[:3]:
        before, slip = (
            played(game.deck, game.moves[:at], rules),
            finished(timeline.explained_slip(at)),
        )
        other = with_unseen_shuffled(before, at)
        other.push(game.moves[at])
        assert finished(skimmed(other).explained_slip(at)) == slip
        assert slip.better[0] != game.moves[at]
        assert set(slip.reason) & set("♣♦♥♠")
        for move in slip.better:
            assert hint(before).move == move
            before.push(move)


def test_giving_up_costs_the_chance_and_shows_the_way():
    game, report = given_up(), review(given_up())
    gave_up = report.gave_up
    assert set(map(str, game.moves[gave_up.at :])) == {"D"} != {str(game.moves[gave_up.at - 1])}
    assert (gave_up.habit, gave_up.cost) == (Habit.GAVE_UP, report.chances[-1])
    assert "the run could be split at the 6♦" in gave_up.reason
    there = played(game.deck, [*game.moves[: gave_up.at], *gave_up.better])
    assert positions_of(there)[-1].face_down == positions_of(game)[-1].face_down - 1
    places = [it.at for it in (*report.mistakes, *report.slips, gave_up)]
    assert len(set(places)) == len(places) > 3


def test_to_stop_with_a_plain_move_left_is_not_to_give_up():
    game = given_up()
    at = review(game).gave_up.at
    assert not looks_stuck(positions_of(game)[at - 1])
    assert skimmed(played(game.deck, game.moves[: at - 1])).gave_up is None


def test_a_slip_that_loses_is_no_bad_luck():
    report = review(simulated(6))
    assert report.cause is Cause.SLIP
    assert report.lost_at in [slip.at for slip in report.slips]
    assert "a needless risk" in english(page_with(simulated(6)).losing_move()["said"])


def test_drawing_past_aces_with_one_pass_is_no_bad_luck():
    game = played(Game.deal(2).deck, "D " * 24, Rules(1, 1))
    report = review(game)
    assert {slip.habit for slip in report.slips} == {Habit.PASSED_CARD}
    assert any("buried the A" in slip.reason for slip in report.slips)
    assert report.cause is not Cause.LUCK
    assert english(page_with(game).review()["verdict"]).startswith("Drawing past a useful card")


def test_where_wins_are_rare_the_review_claims_no_luck():
    verdict = page_with(simulated(53, "steady", Rules(1, 1))).review()["verdict"]
    assert "too rare to judge" in english(verdict)


def test_the_first_verdict_claims_nothing_that_it_does_not_know():
    page = Page().play("D D")
    assert page.ask("review", game=page.save, known=None)["verdict"] is None
    page = page_with(given_up())
    first = page.ask("review", game=page.save, known=None)
    assert english(first["verdict"]) == "It was not over: you could still turn up a card."
    assert {mark["kind"] for mark in first["marks"]} == {"gaveUp", "slip"}


def test_a_row_of_your_games_gains_its_verdict_and_loses_it_with_the_next_move():
    page = page_with(given_up())
    assert page.games()[0]["verdict"] is None
    verdict = page.review()["verdict"]
    assert page.reload().games()[0]["verdict"] == verdict
    assert page.play("D").games()[0]["verdict"] is None


def test_a_way_found_unaided_is_praised():
    game, gave_up = given_up(), review(given_up()).gave_up
    page = page_with(played(game.deck, [*game.moves[: gave_up.at], *gave_up.better]))
    assert [mark["kind"] for mark in page.review()["marks"]].count("good") == 1
    page.ask("note_help", help="hint")
    assert "good" not in [mark["kind"] for mark in page.review()["marks"]]


def test_a_second_try_at_a_dead_end_takes_any_way():
    gave_up, page = review(given_up()).gave_up, page_with(given_up())
    page.ask("branch", game=page.save, at=gave_up.at, retry="way")
    assert english(*page.reload().ask("retry")["said"]) == "Find a way to turn up a card."
    told = page.play(gave_up.better).ask("retry")
    assert (english(*told["said"]), told["isOver"]) == (
        "You found the way. Play on from here.",
        True,
    )


def test_hint_is_marked_after_one_idle_round_of_a_known_stock():
    page = Page().play("D " * 48)
    assert not page.view["hasGoneRound"]
    assert page.play("D").view["hasGoneRound"]
    page = page_with(given_up())
    assert page.view["hasGoneRound"]
    assert page.ask("can_turn_up") == {"canTurnUp": True}
    assert page.save.get("hints", 0) == 0


def test_a_review_shows_only_the_seen_stock_until_the_player_looks():
    page = Page().play("D D D")
    seen = page.ask("past_position", game=page.save, at=2)
    assert [it["card"] is not None for it in seen["stock"]] == [True] * 2 + [False] * 22
    assert [len(card) for card in seen["view"]["piles"]["3"]] == [1, 1, 2]
    shown = page.ask("past_position", game=page.save, at=2, showsHidden=True)
    assert all(it["card"] for it in shown["stock"])
    assert [len(card) for card in shown["view"]["piles"]["3"]] == [3, 3, 2]


def test_the_command_line_names_the_habits():
    record = given_up().record()
    assert "Lesson: It was not over" in klondike("review", "-", text=record).stdout
    report = json.loads(klondike("review", "-", "--json", text=record).stdout)
    assert (report["gave_up"]["habit"], report["slips"][0]["habit"]) == ("gave_up", "short_column")
