import random
import re

import pytest
from hypothesis import given, settings

from klondike import Deck, Game, Rules, hint, solve
from klondike.cards import RANK, SUIT_SIGNS, SUITS, parse_card
from klondike.hints import advise, sampling
from klondike.hints.strategy import choose
from klondike.moves import DRAW
from klondike.steps import moves_for
from klondike.work import finished
from tests.support import RULE_SETS, deck_with, game_of, games, now, played, position_with, rows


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


@given(games)
@settings(max_examples=25)
def test_hints_never_circle_after_the_player_has_ignored_them(game):
    assert follow_hints(game).status in ("won", "stuck")


@pytest.mark.parametrize("passes", [None, 3])
def test_samples_can_overrule_the_evaluation_and_their_cache_changes_nothing(passes):
    overruled = 0
    for number in range(1, 30):
        game, told = Game.deal(number, Rules(3, passes)), []
        while advice := hint(game):
            seen = now(game).as_seen()
            overruled += finished(choose(seen)) != finished(choose(seen, sample=False))
            told.append(advice)
            game.push(advice.move)
        for advice in reversed(told):
            game.pop()
            sampling._answers.clear()
            assert hint(game) == advice
        if overruled:
            break
    assert overruled


def test_a_free_turn_up_is_not_put_off():
    advice = hint(played(deck_with("9C KS KC 5D 6S KD KH", stock="8H"), "D"))
    assert (str(advice.move), advice.reason) == ("45", "Turns up a card in column 4.")


def test_a_plan_says_what_each_move_is_for():
    position = position_with(["KC KS | 7C", "KD | QS", "9S"], talon="5C 8H 5S")
    told = []
    while position.face_down == 3:
        advice = finished(advise(position.as_seen()))
        told.append(advice.reason)
        position = position.after(advice.move)
    assert told == [
        "Draw 2 more: the 8♥ fits on the 9♠, which lets you turn up a card in the deepest column.",
        "Draw 1 more: the 8♥ fits on the 9♠, which lets you turn up a card in the deepest column.",
        "Makes a place for the 7♣, which lets you turn up a card in the deepest column.",
        "Turns up a card in the deepest column.",
    ]


def card_named(text):
    return parse_card(text[:-1].replace("10", "T") + SUITS[SUIT_SIGNS.index(text[-1])])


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
    if match := claim(
        r"Draw (\d+) more: the CARD (can go home|fits on the CARD|fits in the empty)"
    ):
        drawn = before
        for _ in range(int(match[1])):
            drawn = drawn.after(DRAW)
        card = card_named(match[2])
        assert drawn.in_play("W") == (card,)
        targets = [move.target for move in drawn.legal_moves() if move.source == "W"]
        places = ["home" if t == "F" else drawn.in_play(t)[-1:] for t in targets]
        expected = "home" if "home" in match[3] else (card_named(match[4]),) if match[4] else ()
        assert expected in places
    if claim("to see a new card"):
        assert after.undrawn < before.undrawn
    if match := claim("(?:place|column) for the CARD"):
        assert any(after.column_takes(column, card_named(match[1])) for column in range(7))
    if match := claim("Frees the CARD"):
        card = card_named(match[1])
        assert after.goes_home(card)
        assert card in [run[-1] for run in after.up if run]
    if match := claim(r"[Tt]urn\w* up .* in (column (\d)|the deepest column)"):
        depths = [len(down) for down in before.down]
        column = int(match[2]) - 1 if match[2] else depths.index(max(depths))
        end = before
        for step in finished(choose(before.as_seen())).steps:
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
