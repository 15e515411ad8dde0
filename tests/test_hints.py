import random
from statistics import median

import pytest
from hypothesis import given, settings

from klondike import Deck, Game, Rules, hint
from klondike.cards import CARDS, RANK
from klondike.game import memo_of
from klondike.hints import advise
from klondike.hints.strategy import Aim, choose
from klondike.moves import DRAW
from klondike.search.work import Memo, finished
from tests.samples import sample
from tests.support import (
    RULE_SETS,
    all_cards,
    deck_with,
    game_of,
    games,
    now,
    played,
    position_with,
    rows,
)


def with_unseen_shuffled(game, seed):
    position = now(game)
    unseen = [card for column in position.down for card in column]
    unseen += position.talon[len(position.talon) - position.undrawn :]
    swapped = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    deck = Deck(tuple(swapped.get(card, card) for card in game.deck.cards))
    return played(deck, game.moves, game.rules)


def follow_hints(game):
    """Play hints until they stop or a position comes twice, and return the status then."""
    visited = set()
    while advice := hint(game):
        position = now(game) if game.rules.passes else now(game)._replace(turnovers=0)
        if position in visited:
            return "circling"
        visited.add(position)
        game.push(advice.move)
    return game.status


@given(games)
def test_a_hint_does_not_depend_on_unseen_cards(game):
    assert hint(game) == hint(with_unseen_shuffled(game, len(game.moves)))


def test_there_is_a_hint_exactly_while_the_game_is_playing():
    for row in rows("positions.tsv"):
        advice = hint(game_of(row))
        assert (advice is not None) == (row["status"] == "playing")
        assert advice is None or str(advice.move) in row["legal"].split()


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_following_hints_ends_the_game(rules):
    for number in range(1, sample(4, 16)):
        assert follow_hints(Game.deal(number, rules)) in ("won", "stuck")


@given(games)
@settings(max_examples=sample(15, 80))
def test_hints_never_circle_after_the_player_has_ignored_them(game):
    assert follow_hints(game) in ("won", "stuck")


@pytest.mark.parametrize("passes", [None, 3])
def test_samples_can_overrule_the_evaluation_and_the_memo_changes_nothing(passes):
    overruled = 0
    for number in range(1, 30):
        game = Game.deal(number, Rules(3, passes))
        while not overruled and (advice := hint(game)):
            seen = now(game).as_seen()
            chosen = finished(choose(seen, memo_of(game)))
            overruled += chosen != finished(choose(seen, memo_of(game), sample=False))
            if overruled or len(game.moves) % 10 == 0:
                assert finished(advise(seen, Memo()))[0].line == advice.line
            game.push(advice.move)
    assert overruled


def check_that_hints_keep_their_line(game, hints=None):
    line = ()
    for _ in range(hints or 10**6):
        if not (advice := hint(game)):
            break
        assert advice.line == (line or advice.line)
        assert (advice.line[0], set(advice.line[:-1]) - {DRAW}) == (advice.move, set())
        before = now(game)
        game.push(advice.move)
        line = advice.line[1:]
        assert line == () or now(game).undrawn == before.undrawn


@given(games)
@settings(max_examples=sample(30, 150))
def test_following_hints_plays_their_line(game):
    check_that_hints_keep_their_line(game, hints=40)


def test_a_plan_that_was_once_dropped_in_mid_count_is_kept():
    moves = "1F 2F" + " D" * 15 + " W4 D D D D W4 74" + " D" * 12 + " WF W1" + " D" * 7
    game = played(Game.deal(3).deck, moves + " W3 53 W4 34:3 34 63 6F 6F 4F", Rules(3))
    check_that_hints_keep_their_line(game)


@pytest.mark.parametrize(
    ("rules", "deals", "least_won", "most_moves", "most_draws"),
    [
        (Rules(1, score="standard"), *sample((60, 38), (300, 200)), 160, 75),
        (Rules(3), *sample((12, 4), (60, 22)), 170, 85),
    ],
    ids=["draw one", "draw three"],
)
def test_hints_keep_their_wins_and_their_pace(rules, deals, least_won, most_moves, most_draws):
    played_out = [Game.deal(number + 1, rules) for number in range(deals)]
    for game in played_out:
        while (advice := hint(game)) and "cannot be won" not in advice.reason:
            for move in advice.line:
                game.push(move)
    wins = [game for game in played_out if game.status == "won"]
    assert len(wins) >= least_won
    assert median(len(game.moves) for game in wins) <= most_moves
    assert median(game.moves.count(DRAW) for game in wins) <= most_draws
    assert rules.score is None or median(game.score for game in wins) >= 400


@pytest.mark.parametrize(("hidden", "move"), [("KC", "W2"), ("TC", "D")])
def test_a_waste_card_is_played_in_passing_unless_its_twin_may_want_the_place(hidden, move):
    known = position_with([f"{hidden} | 7C", "JD", "9S"], talon="TS 8H", waste=1)
    rest = tuple(card for card in CARDS if card not in all_cards(known))
    position = known._replace(talon=known.talon + rest)
    assert str(finished(advise(position.as_seen(), Memo()))[0].line[0]) == move


def turns_a_card_up(start, limit):
    """By real moves, with no pruning. None if there are too many positions to tell."""
    seen, stack = set(), [start]
    while stack and len(seen) < limit:
        position = stack.pop()
        if position.face_down < start.face_down:
            return True
        turnovers = position.turnovers if position.rules.passes else 0
        key = frozenset(position.up), position.talon, position.waste, turnovers
        if key not in seen:
            seen.add(key)
            stack += map(position.after, position.legal_moves())
    return None if stack else False


def test_a_game_that_is_seen_to_be_lost_is_called_so_at_once_and_rightly():
    answers = []
    for row in rows("positions.tsv")[: sample(200, None)]:
        game = game_of(row)
        for _ in range(min(25, len(game.moves))):
            game.pop()
        if game.status == "playing" and now(game).face_down and not now(game).undrawn:
            is_called_lost = "can ever be turned up" in hint(game).reason
            if (can := turns_a_card_up(now(game), 400)) is not None:
                assert is_called_lost != can
                answers.append(can)
    assert min(answers.count(True), answers.count(False)) >= 5


def test_a_free_turn_up_is_not_put_off():
    advice = hint(played(deck_with("9C KS KC 5D 6S KD KH", stock="8H"), "D"))
    assert (str(advice.move), advice.reason) == ("45", "Turns up the card under the 5♦.")


def test_a_plan_says_what_each_move_is_for():
    position = position_with(["KC KS | 7C", "KD | QS", "9S"], talon="5C 8H 5S")
    told = []
    while position.face_down == 3:
        (_, _, (move, *_)), reason = finished(advise(position.as_seen(), Memo()))
        told.append(reason)
        position = position.after(move)
    assert told == [
        "Draw to the 8♥: it takes the 7♣, which turns up a card.",
        "Draw to the 8♥: it takes the 7♣, which turns up a card.",
        "Makes a place for the 7♣, so that you can turn up the card under it.",
        "Turns up a card in the deepest column.",
    ]


def test_obvious_moves_are_not_put_off():
    for number in range(sample(5, 40)):
        game = Game.deal(100 + number, RULE_SETS[number % 5])
        while (position := now(game)).face_down and (advice := hint(game)):
            if advice.move == DRAW:
                for move in game.legal_moves():
                    assert position.after(move).face_down == position.face_down
                if any(RANK[card] == 1 for card in position.in_play("W")):
                    assert "waits, as" in advice.reason
            game.push(advice.move)


def test_a_safe_card_does_not_put_off_the_news_of_a_loss():
    columns = ["AC | 5C", "AH | 5S", "AS | 7C", "2C | 7S", "2H | 9C", "2S | 9S", "3C | JC"]
    known = position_with(columns, talon="AD", waste=1)
    rest = [card for card in CARDS if card not in all_cards(known)]
    position = known._replace(down=((*known.down[0], *rest), *known.down[1:]))
    (aim, _, line), reason = finished(advise(position.as_seen(), Memo()))
    is_lost = aim is Aim.LOST
    assert (str(line[0]), "can ever be turned up" in reason, is_lost) == ("WF", True, True)
