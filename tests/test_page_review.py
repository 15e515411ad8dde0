import pytest

from klondike import Rules
from klondike.coach import Coach
from klondike.game import positions_of
from klondike.search.work import finished
from tests.page import Page, english
from tests.support import (
    EASY,
    EASY_WIN,
    REASON,
    bad_luck,
    blunder,
    early_blunder,
)
from tools.fit_chance import game_of_hints


@pytest.mark.parametrize(
    ("deck", "moves", "verdict"),
    [
        (EASY, EASY_WIN, "Well played: a win with no mistakes."),
        (EASY, "", "No mistakes so far."),
        (*bad_luck()[:2], "No mistakes, but bad luck."),
        (*early_blunder()[:2], "Choosing the column with fewer hidden cards, at move 1."),
    ],
    ids=range(4),
)
def test_the_page_opens_with_one_sentence(deck, moves, verdict):
    assert english(Page(deck).play(moves).review()["verdict"]) == verdict


def test_only_the_hidden_cards_count_as_the_coach():
    looked, reviewed = Page(EASY).play("7F"), Page(EASY).play("7F")
    reviewed.review()
    looked.ask("note_help", help=looked.losing_move()["help"], game=looked.save)
    for page, wins in ((reviewed, (1, 0)), (looked, (0, 1))):
        assert page.play(EASY_WIN[1:]).figures("won", "coached") == wins


def test_a_retry_lasts_until_its_moves_are_played_and_keeps_the_game():
    deck, moves, at = blunder()
    page = Page(deck).play(moves)
    page.ask("branch", game=page.save, at=at, retry="move")
    assert english(*page.ask("retry")["said"]) == "Find a better move than Q♠ onto K♦."
    told = page.play(moves[at : at + 1]).ask("retry")
    assert english(*told["said"]) == f"That is the same mistake. {REASON}"
    page.ask("rewind", to=told["backTo"])
    while not (told := page.ask("retry"))["isOver"]:
        page.move(*map(told["advice"]["move"].get, ("source", "target", "card")))
    assert english(*told["said"]) == "Those are the better moves. Play on from here."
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
