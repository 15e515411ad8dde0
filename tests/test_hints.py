import random
import re

import pytest
from hypothesis import given, settings

from klondike import Deck, Game, Rules, hint, solve
from klondike.cards import RANK, SUITS, parse_card
from klondike.game import memo_of
from klondike.hints import advise
from klondike.hints.strategy import choose
from klondike.moves import DRAW
from klondike.search.steps import column_of, moves_for
from klondike.search.work import finished
from tests.support import RULE_SETS, deck_with, game_of, games, now, played, position_with, rows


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
    for number in range(1, 4):
        assert follow_hints(Game.deal(number, rules)) in ("won", "stuck")


@given(games)
@settings(max_examples=25)
def test_hints_never_circle_after_the_player_has_ignored_them(game):
    assert follow_hints(game) in ("won", "stuck")


@pytest.mark.parametrize(("passes", "first"), [(None, 1), (3, 6)])
def test_samples_can_overrule_the_evaluation_and_their_cache_changes_nothing(passes, first):
    overruled = 0
    for number in range(first, 30):
        game, told = Game.deal(number, Rules(3, passes)), []
        while advice := hint(game):
            seen = now(game).as_seen()
            overruled += finished(choose(seen, memo_of(game))) != finished(
                choose(seen, {}, sample=False)
            )
            told.append(advice)
            game.push(advice.move)
        for advice in reversed(told):
            game.pop()
            memo_of(game).clear()
            assert hint(game) == advice
        if overruled:
            break
    assert overruled


def test_a_free_turn_up_is_not_put_off():
    advice = hint(played(deck_with("9C KS KC 5D 6S KD KH", stock="8H"), "D"))
    assert (str(advice.move), advice.reason) == ("45", "Turns up the card under the 5♦.")


def test_a_plan_says_what_each_move_is_for():
    position = position_with(["KC KS | 7C", "KD | QS", "9S"], talon="5C 8H 5S")
    told = []
    while position.face_down == 3:
        move, reason = finished(advise(position.as_seen(), {}))
        told.append(reason)
        position = position.after(move)
    assert told == [
        "Draw to the 8♥: it takes the 7♣, which turns up a card.",
        "Draw to the 8♥: it takes the 7♣, which turns up a card.",
        "Makes a place for the 7♣, so that you can turn up the card under it.",
        "Turns up a card in the deepest column.",
    ]


def card_named(text):
    return parse_card(text[:-1].replace("10", "T") + SUITS["♣♦♥♠".index(text[-1])])


def check_claims(game, advice):
    """Play out what a reason says. Returns the kinds of claim that it made."""
    before, reason = now(game), advice.reason
    after = before.after(advice.move)
    checked = set()

    def claim(pattern):
        if match := re.search(pattern.replace("CARD", r"(\w+[♣♦♥♠])"), reason):
            checked.add(pattern)
        return match

    assert re.fullmatch(r"[A-Z][^.]+\.", reason)
    if match := claim("Draw to the CARD"):
        drawn = before.after(DRAW)
        for _ in range(before.draws_to_reach()[before.talon.index(card_named(match[1]))] - 1):
            drawn = drawn.after(DRAW)
        assert drawn.in_play("W") == (card_named(match[1]),)
        assert any(move.source == "W" for move in drawn.legal_moves())
    if claim("to see a new card"):
        assert after.undrawn < before.undrawn
    if match := claim("(?:place|column) for the CARD"):
        assert any(after.column_takes(column, card_named(match[1])) for column in range(7))
    if match := claim("Frees the CARD"):
        card = card_named(match[1])
        assert after.goes_home(card)
        assert card in [run[-1] for run in after.up if run]
    if match := claim("(?:card under|takes) the CARD|the CARD, so that|deepest column"):
        depths = [len(down) for down in before.down]
        goal = match[1] or match[2]
        column = column_of(before, card_named(goal)) if goal else depths.index(max(depths))
        end = before
        for step in finished(choose(before.as_seen(), memo_of(game))).steps:
            for move in moves_for(end, step):
                assert move in end.legal_moves()
                end = end.after(move)
        assert (len(end.down[column]), end.face_down) == (depths[column] - 1, sum(depths) - 1)
        assert not reason.startswith("Turns up") or end == after
    if claim("turns up nothing"):
        assert after.face_down == before.face_down
        assert solve(game, 2000).verdict != "winnable"
    if claim("certain win"):
        assert solve(game, 20_000).verdict == "winnable"
    return checked


def test_reasons_are_true_and_obvious_moves_are_not_put_off():
    checked = set()
    for number in range(20):
        game = Game.deal(100 + number, RULE_SETS[number % 5])
        while advice := hint(game):
            position = now(game)
            if number < 5 or position.face_down:
                checked |= check_claims(game, advice)
            if advice.move == DRAW:
                for move in game.legal_moves():
                    assert position.after(move).face_down == position.face_down
                if any(RANK[card] == 1 for card in position.in_play("W")):
                    assert "waits, as" in advice.reason
            game.push(advice.move)
    assert len(checked) == 7
