import random

import pytest
from hypothesis import given

from klondike import Deck, Game, hint
from tests.support import RULE_SETS, deck_with, game_of, games, now, played, rows


def with_unseen_shuffled(game, seed):
    position = now(game)
    unseen = [card for column in position.down for card in column]
    unseen += position.talon[len(position.talon) - position.undrawn :]
    swapped = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    deck = Deck(tuple(swapped.get(card, card) for card in game.deck.cards))
    return played(deck, game.moves, game.rules)


def follow_hints(game):
    """Play hints to the end, checking that no position comes twice."""
    visited = set()
    while advice := hint(game):
        position = now(game) if game.rules.passes else now(game)._replace(turnovers=0)
        assert position not in visited
        visited.add(position)
        game.push(advice.move)
    return game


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
        assert follow_hints(Game.deal(number, rules)).status in ("won", "stuck")


def test_a_hint_prefers_turning_up_a_card():
    advice = hint(played(deck_with("9C KS KC 5D 6S KD KH", stock="8H"), "D"))
    assert str(advice.move) == "45"
    assert "urns up" in advice.reason
