import json

from hypothesis import given, settings
from hypothesis import strategies as st

from klondike import Cause, chance, hint, review
from klondike.game import positions_of
from klondike.reviews.chances import ChanceEstimator
from klondike.reviews.timeline import Timeline
from klondike.search.work import finished
from tests.command import klondike
from tests.samples import sample
from tests.support import (
    EASY,
    EASY_WIN,
    REASON,
    bad_luck,
    blunder,
    dead_end,
    early_blunder,
    game_of,
    games,
    known_deck,
    played,
    rows,
    with_unseen_shuffled,
)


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
    assert (mistake.at, mistake.reason, report.lost_at, report.cause) == (at, REASON, at, "mistake")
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


def test_dear_moves_are_mistakes_and_free_ones_are_not():
    for row in rows("mistakes.tsv")[2:7]:
        cost = (int(row["wins_before"]) - int(row["wins_after"])) / int(row["arrangements"])
        assert not 0.05 < cost < 0.4
        game = game_of(row)
        mistake = finished(Timeline(positions_of(game), game.moves).find_mistake(int(row["at"])))
        assert (mistake is not None) == (cost >= 0.4)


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
    assert "The J♣ lay on" in klondike("review", "-", text=record).stdout
    report = json.loads(klondike("review", "-", "--json", text=record).stdout)
    assert (report["mistakes"][0]["at"], len(report["chances"])) == (at, len(moves) + 1)
