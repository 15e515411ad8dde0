"""Every claim of every hint, checked against what the hints then do."""

from typing import NamedTuple

import pytest

from klondike import Game, Move, Rules, hint, read_game, solve
from klondike.cards import RANK, is_red, parse_card
from klondike.game import memo_of
from klondike.hints import advise
from klondike.hints.strategy import Aim
from klondike.moves import DRAW
from klondike.position import Position
from klondike.search.work import finished
from klondike.wording import hints as words
from tests.samples import sample
from tests.support import now, rows, wander

EVERY_RULES = [Rules(draw, passes) for draw in (1, 3) for passes in (None, 3, 1)]


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def card(self):
        return self.before.in_play(self.move.source)[-self.move.count]

    @property
    def turns_up(self):
        return self.after.face_down < self.before.face_down


class Claims:
    """What a sentence can say, given the turns from that hint to the end of the game."""

    def __init__(self, sentence, turns):
        self.named = {name: parse_card(it.notation) for name, it in sentence.blanks.items()}
        self.turns, self.now = turns, turns[0]
        self.plays = [turn for turn in turns if turn.move != DRAW]

    def moves(self):
        return self.now.move != DRAW and self.now.card == self.named["card"]

    def sends_home(self):
        return self.moves() and self.now.move.target == "F"

    def from_waste(self):
        return self.moves() and self.now.move.source == "W"

    def next_is(self):
        return self.now.move == DRAW and self.plays[0].card == self.named["card"]

    def draws_to(self):
        return self.next_is() and self.plays[0].move.source == "W"

    def shows_new_card(self):
        return self.now.after.undrawn < self.now.before.undrawn

    def could_play(self):
        is_on_top = self.now.before.in_play("W") == (self.named["card"],)
        return is_on_top and any(move.source == "W" for move in self.now.before.legal_moves())

    def ace_waits(self):
        is_on_top = self.now.before.in_play("W") == (self.named["ace"],)
        is_passed = self.plays[0].card != self.named["ace"]
        return is_on_top and is_passed and self.now.before.rules.draw == 3

    def reaches_goal(self):
        return next(turn for turn in self.plays if turn.turns_up).card == self.named["goal"]

    def turns_up(self):
        return self.now.turns_up

    def then_turns_up(self):
        return self.plays[1].turns_up

    def deepest(self):
        depths = [len(down) for down in self.now.before.down]
        return depths.pop(int(self.now.move.source) - 1) > max(depths)

    def makes_place(self):
        first, second = self.plays[:2]
        had_one = any(first.before.column_takes(at, second.card) for at in range(7))
        lands_there = first.move.target == second.move.target != "F"
        return second.card == self.named["next"] and lands_there and not had_one

    def empties_column(self):
        column = self.now.move.source
        is_filled = (self.plays[1].move.target, self.plays[1].card) == (column, self.named["goal"])
        return not self.now.after.in_play(column) and is_filled

    def frees(self):
        card = self.named["card"]
        is_free = self.now.after.in_play(self.now.move.source)[-1:] == (card,)
        goes = any(turn.card == card and turn.move.target == "F" for turn in self.plays)
        return is_free and self.now.after.goes_home(card) and goes

    def freed_card_is_next(self):
        return (self.plays[1].card, self.plays[1].move.target) == (self.named["card"], "F")

    def is_ace(self):
        return RANK[self.named["card"]] == 1

    def is_two(self):
        return RANK[self.named["card"]] == 2

    def is_safe(self):
        card, (clubs, diamonds, hearts, spades) = self.named["card"], self.plays[0].before.home
        other_colour = min(clubs, spades) if is_red(card) else min(diamonds, hearts)
        return self.plays[0].move.target == "F" and RANK[card] <= other_colour + 2

    def wins(self):
        return self.turns[-1].after.won

    def loses(self):
        return not self.wins()

    def none_turns_up(self):
        return not any(turn.turns_up for turn in self.plays)

    def passes_are_limited(self):
        return self.now.before.rules.passes is not None

    def would_come_round(self):
        return self.now.before.turnovers_left != 0


CLAIMS = {
    words.SEE_A_CARD: "shows_new_card",
    words.SEE_PAST_A_CARD: "shows_new_card could_play",
    words.ACE_WAITS: "draws_to ace_waits",
    words.TURNS_UP: "turns_up reaches_goal",
    words.TURNS_UP_DEEPEST: "turns_up deepest",
    words.PLACE_FOR_GOAL: "makes_place then_turns_up reaches_goal",
    words.PLACE_ON_THE_WAY: "makes_place reaches_goal",
    words.COLUMN_FOR_GOAL: "empties_column then_turns_up",
    words.FREES_ON_THE_WAY: "frees freed_card_is_next reaches_goal",
    words.FREES_GOAL: "frees freed_card_is_next then_turns_up",
    words.HOME_ON_THE_WAY: "sends_home reaches_goal",
    words.MOVE_ON_THE_WAY: "moves reaches_goal",
    words.DRAW_FOR_GOAL: "draws_to makes_place then_turns_up reaches_goal",
    words.DRAW_ON_THE_WAY: "draws_to reaches_goal",
    words.ACE_HOME: "sends_home is_ace",
    words.TWO_HOME: "sends_home is_two",
    words.SAFE_HOME: "sends_home is_safe",
    words.DRAW_FOR_SAFE: "draws_to is_safe",
    words.FREES_TO_WIN: "frees wins",
    words.HOME_TO_WIN: "sends_home wins",
    words.MOVE_TO_WIN: "moves wins",
    words.DRAW_TO_WIN: "draws_to wins",
    words.USE_WASTE: "from_waste passes_are_limited",
    words.IN_PASSING: "from_waste would_come_round",
    words.DRAW_TO_PLAY: "draws_to",
    words.DRAW_THEN_MOVE: "next_is",
    words.MAKES_ROOM: "moves",
    words.NONE_CAN_TURN_UP: "none_turns_up",
    words.CANNOT_ALL_GO_HOME: "loses",
    words.MOVE_IN_THE_DARK: "moves",
    words.DRAW_IN_THE_DARK: "draws_to",
}


def false_claims(game):
    """Follows the hints to the end of the game."""
    turns, sentences, false = [], [], []
    while game.status == "playing":
        before = now(game)
        (aim, _, (move, *_)), sentence = finished(advise(before.as_seen(), memo_of(game)))
        is_lost = aim is Aim.LOST
        if is_lost and not (sentences and sentences[-1].text is sentence.text):
            assert solve(game, 2000).verdict != "winnable"
        game.push(move)
        turns.append(Turn(before, move, now(game)))
        sentences.append(sentence)
    for at, sentence in enumerate(sentences):
        claims = Claims(sentence, turns[at:])
        wrong = [name for name in CLAIMS[sentence.text].split() if not getattr(claims, name)()]
        false += [(game.number, len(game.moves) - len(turns) + at, sentence, wrong)] * bool(wrong)
    return false


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_every_claim_comes_true(rules):
    for number in range(1, sample(4, 120)):
        # One game in three has ignored the hints so far.
        game = wander(Game.deal(number, rules), number, 0 if number % 3 else 60)
        assert false_claims(game) == []


@pytest.mark.parametrize("row", rows("hint-cases.tsv"), ids=lambda row: row["case"])
def test_hints_that_were_once_untrue(row):
    game = read_game(row["link"])
    assert hint(game).reason == row["reason"]
    assert false_claims(game) == []
