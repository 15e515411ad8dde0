import json
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from klondike import Cause, Rules, chance, hint, review
from klondike.coach import Coach
from klondike.game import positions_of
from klondike.reviews.chances import ChanceEstimator
from klondike.search.work import finished
from klondike.solver import Search
from tests.command import klondike
from tests.page import Page, english
from tests.samples import sample
from tests.support import (
    EASY,
    EASY_WIN,
    REASON,
    bad_luck,
    blunder,
    case,
    dead_end,
    early_blunder,
    games,
    known_deck,
    played,
    simulated,
    with_unseen_shuffled,
)
from tools.fit_chance import game_of_hints


@settings(max_examples=sample(15, 60))
@given(games, st.integers(0, 99))
def test_the_chance_never_peeks(game, seed):
    assert 0 <= chance(game) == chance(with_unseen_shuffled(game, seed)) <= 1


def test_a_mistake_is_judged_before_its_card_is_seen():
    deck, moves, at = early_blunder()
    before = played(deck, moves[:at])
    reports = []
    for game in (with_unseen_shuffled(before, 1), before):
        game.push(moves[at])
        reports.append(review(game))
    assert reports[0].mistakes == reports[1].mistakes != ()
    assert reports[0].chances[:-1] == reports[1].chances[:-1]


def test_the_chance_is_certain_at_either_end():
    assert (chance(played(EASY, EASY_WIN)), chance(played(*dead_end()))) == (1, 0)


def test_a_blunder_has_a_cost_a_reason_and_a_better_line():
    deck, moves, at = blunder()
    report = review(played(deck, moves))
    (mistake,) = report.mistakes
    assert (mistake.at, report.lost_at, report.cause) == (at, at, "mistake")
    assert (mistake.reason[: len(REASON)], type(mistake.reason)) == (REASON, str)
    assert 0.5 < mistake.cost <= report.chances[at] == chance(played(deck, moves[:at]))
    assert len(report.chances) == len(moves) + 1
    game = played(deck, moves[:at])
    for move in mistake.better:
        assert hint(game).move == move
        game.push(move)


def test_the_other_causes():
    deck, moves, at = bad_luck()
    unlucky = review(played(deck, moves[: at + 1]))
    assert (unlucky.mistakes, unlucky.lost_at, unlucky.cause) == ((), at, Cause.LUCK)
    hopeless = review(played(known_deck("unwinnable"), "D"))
    assert (hopeless.lost_at, hopeless.cause) == (None, Cause.DEAL)
    assert review(played(EASY, "D")).cause is review(played(EASY, EASY_WIN)).cause is None


def test_idle_draws_are_not_played_out_again(monkeypatch):
    outcomes, asked, counts = ChanceEstimator.outcomes, [], []
    monkeypatch.setattr(
        ChanceEstimator, "outcomes", lambda *args: asked.append(1) or outcomes(*args)
    )
    for passes in (3, 300):
        asked.clear()
        report = review(played(EASY, EASY_WIN[:20] + ["D"] * 25 * passes))
        assert (len(report.chances), report.mistakes) == (25 * passes + 21, ())
        counts.append(len(asked))
    assert 0 < counts[0] == counts[1]


def test_the_command_line_reviews_a_record():
    deck, moves, at = early_blunder()
    record = played(deck, moves).record()
    told = klondike("review", "-", text=record).stdout
    assert "Lesson: Choosing the column with fewer hidden cards, at move 1." in told
    assert (told.count("The J♣ lay on"), told.count("Better:")) == (1, 1)
    report = json.loads(klondike("review", "-", "--json", text=record).stdout)
    assert (report["mistakes"][0]["at"], len(report["chances"])) == (at, len(moves) + 1)


def test_a_review_shows_only_the_seen_stock_until_the_player_looks():
    page = Page().play("D D D")
    seen = page.ask("past_position", game=page.save, at=2)
    assert [it["card"] is not None for it in seen["stock"]] == [True] * 2 + [False] * 22
    assert [len(card) for card in seen["view"]["piles"]["3"]] == [1, 1, 2]
    shown = page.ask("past_position", game=page.save, at=2, showsHidden=True)
    assert all(it["card"] for it in shown["stock"])
    assert [len(card) for card in shown["view"]["piles"]["3"]] == [3, 3, 2]


def test_a_slip_that_loses_is_no_bad_luck():
    game = simulated(6)
    report = review(game)
    assert report.cause is Cause.SLIP
    assert report.lost_at in [slip.at for slip in report.slips]
    assert "a needless risk" in english(Page(game.deck, game.moves).losing_move()["said"])


def test_the_page_draws_the_same_chances_and_marks_the_cards_that_moved_them():
    deck, moves, _ = bad_luck()
    found, chances = Page(deck, moves).review(), review(played(deck, moves)).chances
    assert found["chances"] == [round(100 * chance) / 100 for chance in chances]
    steps = {at: round(100 * (b - a)) for at, (a, b) in enumerate(pairwise(found["chances"]), 1)}
    luck = {at: "lucky" if step > 0 else "unlucky" for at, step in steps.items() if abs(step) >= 25}
    assert {mark["at"]: mark["kind"] for mark in found["marks"]} == luck != {}


def test_a_look_at_the_hidden_cards_tells_if_the_better_move_would_have_lost():
    game = case("better-move-loses")
    found = Page(game.deck, game.moves).losing_move()
    assert english(found["said"]) == "No move has lost this game: it can still be won."
    assert len(game.moves) - 1 in found["betterLoses"]
    deck, moves, at = blunder()
    found = Page(deck, moves).losing_move()
    assert found["mark"]["at"] == at not in found["betterLoses"]


def test_the_search_for_the_losing_move_keeps_to_its_budget(monkeypatch):
    searches, run = [], Search.run
    monkeypatch.setattr(Search, "run", lambda it, states: searches.append(it) or run(it, states))
    turning = finished(Coach().find_turning_point(positions_of(case("slow-review")), 3000))
    assert turning == (None, None)
    assert 2000 < sum(search.states for search in searches) <= 3000


def test_only_the_hidden_cards_count_as_the_coach():
    looked, reviewed = Page(EASY).play("7F"), Page(EASY).play("7F")
    reviewed.review()
    looked.ask("note_help", help=looked.losing_move()["help"], game=looked.save)
    for page, wins in ((reviewed, (1, 0)), (looked, (0, 1))):
        assert page.play(EASY_WIN[1:]).figures("won", "coached") == wins


def test_a_retry_lasts_until_its_moves_are_played_and_keeps_the_game():
    deck, moves, at = blunder()
    page = Page(deck).play(moves)
    page.ask("branch", game=page.save, at=at, isRetry=True)
    assert english(*page.ask("retry")["said"]) == "Find a better move than Q♠ onto K♦."
    told = page.play(moves[at : at + 1]).ask("retry")
    assert english(*told["said"]).startswith(f"Not that one. {REASON}")
    page.ask("rewind", to=told["backTo"])
    while not (told := page.ask("retry"))["isOver"]:
        page.move(*map(told["advice"]["move"].get, ("source", "target", "card")))
    assert english(*told["said"]) == "Right! Play on from here."
    assert [row["moves"] for row in page.games()] == [page.stats["moves"], len(moves)]


def test_hint_warns_of_a_move_that_the_coach_showed_to_lose():
    for number in range(1, 20):
        game = game_of_hints(number, Rules())
        if (
            at := finished(Coach().find_turning_point(positions_of(game), 20_000)).lost_at
        ) is not None:
            break
    page = Page(game.deck, game.moves[:at])
    assert page.ask("hint", nudgeFirst=False)["said"][1:] == []
    page.play(game.moves[at:]).losing_move()
    page.ask("rewind", to=at)
    assert "found no win after this move" in english(*page.ask("hint", nudgeFirst=False)["said"])
