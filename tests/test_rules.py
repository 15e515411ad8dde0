import pytest
from hypothesis import given

from klondike import Game, IllegalMoveError, Move, NotationError, Rules
from klondike.refusals import refusal
from tests.naive import NaiveGame
from tests.support import all_cards, deck_with, games, now, played, rows

DECK = deck_with("QH 6S 5D 5C AC 2C KS", stock="5H 9D 4S")
RUN = deck_with("JC TH 9S QD", hidden={1: "KD", 2: "KC"})


@pytest.mark.parametrize(
    ("deck", "moves", "column", "expected"),
    [
        (DECK, "32", "2", 2),
        (DECK, "5F 6F", "c", 1),
        (DECK, "D W2", "2", 2),
        (RUN, "21 31 14:3", "4", 4),
        (RUN, "21 31 14:3 21", "1", 1),
    ],
)
def test_legal_examples(deck, moves, column, expected):
    assert len(now(played(deck, moves)).in_play(column)) == expected


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "42", "The 5♣ cannot go on the 6♠: colours must alternate."),
        ("", "12", "needs the K♣ or the K♠"),
        ("", "71", "a King moves only to an empty column"),
        ("17", "21", "Only a King can go into an empty column."),
        ("17", "12", "column 1 is empty"),
        ("", "6F", "its foundation needs the A♣"),
        ("D D", "W2:2", "Only the top card of the waste"),
        ("", "W2", "the waste is empty"),
        ("", "32:2", "A face-down card cannot move"),
        ("", "12:2", "only 1 card in column 1"),
        ("32", "2F:2", "one at a time"),
        ("5F", "cF", "already on its foundation"),
        ("", "22", "already in column 2"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(before, move, reason):
    game = played(DECK, before)
    record = game.record()
    with pytest.raises(IllegalMoveError, match=reason):
        game.push(move)
    assert game.record() == record


@pytest.mark.parametrize("move", ["", "d", "W8", "27:1", "27:14", "F1", "D\n", Move("1", "2", 0)])
def test_unreadable_moves(move):
    with pytest.raises(NotationError, match="is not a move"):
        Game.deal(1).push(move)


@pytest.mark.parametrize(("rules", "draws"), [(Rules(1, 1), 24), (Rules(3, 3), 26)])
def test_passes_run_out(rules, draws):
    game = played(DECK, ["D"] * draws, rules)
    with pytest.raises(IllegalMoveError, match="No passes are left"):
        game.push("D")


@pytest.mark.parametrize("fields", [{"draw": 2}, {"draw": True}, {"passes": 0}, {"passes": "3"}])
def test_bad_rules(fields):
    with pytest.raises(ValueError, match="must be"):
        Rules(**fields)


@pytest.mark.parametrize("draw", [1, 3])
def test_known_lines_win(draw):
    for row in rows(f"lines{draw}.tsv"):
        game = played(row["deck"], row["line"], Rules(draw))
        assert (game.status, game.legal_moves()) == ("won", [])
    with pytest.raises(IllegalMoveError, match="won"):
        game.push("c1")
    game.pop()
    assert game.status == "playing"


@given(games)
def test_moves_agree_with_the_naive_game(game):
    naive = NaiveGame(str(game.deck), game.rules.draw, game.rules.passes)
    moves = game.moves
    game.restart()
    for move in moves:
        naive.push(str(move))
        game.push(move)
        assert sorted(map(str, game.legal_moves())) == sorted(naive.legal_moves())
        assert sorted(all_cards(now(game))) == list(range(52))


@given(games)
def test_exactly_the_unlisted_moves_are_refused(game):
    every = [Move(s, t, n) for s in "W1234567cdhs" for t in "1234567F" for n in range(1, 14)]
    allowed = {move for move in [Move.parse("D"), *every] if not refusal(now(game), move)}
    assert allowed == set(game.legal_moves())


@given(games)
def test_pop_undoes_push(game):
    before = (now(game), game.record(), game.status)
    for move in game.legal_moves():
        assert Move.parse(str(move)) == move
        game.push(move)
        assert game.pop() == move
        assert (now(game), game.record(), game.status) == before


def test_restart_and_undo_at_the_deal():
    game = played(DECK, "32 D")
    game.restart()
    assert game.record() == Game.from_deck(DECK).record()
    with pytest.raises(IndexError):
        game.pop()
