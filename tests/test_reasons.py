"""The reason for an error names a real harm, and better moves that can be made."""

import random
import re

import pytest

from klondike import Game, Habit, Move, Rules, Table, read_game
from klondike.cards import KINGS, NOTATION, RANK, SUIT
from klondike.coach import TurningPoint
from klondike.game import positions_of
from klondike.method import NO_HURRY, advice, steps_for
from klondike.moves import DRAW, FOUNDATIONS, HOME, WASTE
from klondike.narration import show
from klondike.plain import cards_in_reach, has_place
from klondike.position import Position
from klondike.reviews.breaches import breach
from klondike.reviews.hindsight import without_a_losing_move
from klondike.reviews.mistakes import MistakeFinder
from klondike.reviews.moments import good_finds
from klondike.reviews.reasons import why_worse
from klondike.reviews.timeline import Timeline
from klondike.search.masks import unseen_mask
from klondike.search.work import Memo, finished
from klondike.table import position_of
from klondike.wording import review as words
from tests.samples import sample
from tests.support import (
    case,
    given_up,
    judged,
    now,
    played,
    position_with,
)
from tools import players

THREE, LIMITED = Rules(3), Rules(1, 3)


def line(text):
    return tuple(map(Move.parse, text.split()))


@pytest.mark.parametrize(
    ("position", "move", "better", "said"),
    [
        (
            position_with(["2C | 5D", "3C 4C | 5H", "6S"]),
            "13",
            "23",
            "The 5♥ lay on 2 hidden cards, and the 5♦ on only 1. Better: 5♥ onto 6♠, which "
            "turns up a card.",
        ),
        (
            position_with(["2C | 5D", "3C | 5H", "6S"]),
            "13",
            "23",
            "The 5♦ took the place that the 5♥ needed.",
        ),
        (
            position_with(["2C | 5D", "3C | 9H", "6S", "TS", "5H"]),
            "13",
            "24",
            "Moving the 5♦ turned up a card, but closed better ways.",
        ),
        (
            position_with(["2C | 4S", "5H"], home=(0, 0, 4, 0)),
            "2F",
            "12",
            "With the 5♥ home, the 4♠ lost the place that it needed.",
        ),
        (
            position_with(["2C | 2H", "4D", "4S"], home=(0, 0, 0, 3)),
            "3F",
            "s2 12",
            "With the 4♠ on top of it, the 3♠ cannot come back from its foundation. Better: 3♠ "
            "onto 4♦, back from its foundation; 2♥ onto 3♠, which turns up a card.",
        ),
        (
            position_with(["2C | 5H"], (0, 0, 4, 0), "4S", 1),
            "W1",
            "1F",
            "The 4♠ covered the 5♥, which you needed to move.",
        ),
        (
            position_with(["2C | 5H", "4C"], (0, 0, 4, 3), "4S", 1),
            "W1",
            "1F",
            "The 4♠ freed nothing here, and would have come round again.",
        ),
        (
            position_with(
                ["2C | 8S", "TC", "6S"], talon="3C 4C 5D 7C 7S 9H 9C", waste=3, rules=THREE
            ),
            "W3",
            "D W2 12",
            "Taking the 5♦ now freed nothing, and shifted the cards after it. Better: draw to "
            "the 9♥; 9♥ onto 10♣; 8♠ onto 9♥, which turns up a card.",
        ),
        (
            position_with(
                ["2C | 8S", "TC", "6S"], talon="3C 5D 7C 7S 8C 9H 9C", waste=2, rules=THREE
            ),
            "W3",
            "D D D D D W2 12",
            "Taking the 5♦ changed which cards come round, and hid the 9♥.",
        ),
        (
            position_with(["2C | 8S", "TC", "6S"], talon="3C 9H 5D 7C", waste=3, rules=THREE),
            "W3",
            "D",
            "Taking the 5♦ now",
        ),
        (
            position_with(["2C 3C | KD", "", "9C", "9S", "9H", "9D", "7C"], talon="KS 4C", waste=1),
            "W2",
            "D",
            "The K♠ took the last place for the K♦, which lies on 2 hidden cards. Better: draw.",
        ),
        (
            position_with(["6S"], talon="5D 4C", waste=1)._replace(undrawn=1),
            "W1",
            "D",
            "The 5♦ took the last place for the 5♥, which has yet to turn up. Better: draw, "
            "since 1 card of the stock is still unseen.",
        ),
        (
            position_with(["6S", "6C"], talon="5D 4C", waste=1, rules=LIMITED),
            "W1",
            "D",
            "The 5♦ freed nothing here",
        ),
        (
            position_with(["6S", "6C", "5D"], talon="AC 4C", waste=1),
            "31",
            "WF D",
            "Moving the 5♦ freed no hidden card. Better: A♣ to its foundation, and then draw on.",
        ),
        (
            position_with(["6S"], talon="5D 4C", waste=1, rules=Rules(1, 1)),
            "D",
            "W1",
            "The draw buried the 5♦, and drawing alone will not bring it back. Better: 5♦ onto 6♠.",
        ),
        (
            position_with(["6S"], talon="5D 4C", waste=1, rules=LIMITED),
            "D",
            "W1",
            "The draw buried the 5♦, which could be used, and passes are limited.",
        ),
        (
            position_with(["AS"], talon="5D", waste=1, rules=LIMITED),
            "D",
            "1F",
            "Turning the waste over used up a pass",
        ),
        (
            position_with(["AS"], talon="5D 4C", waste=1, rules=LIMITED),
            "D",
            "1F",
            "The draw changed the waste",
        ),
        (
            position_with(["AS", "2S", "3S", "4S", "5S"], talon="5D"),
            "D",
            "1F 2F 3F 4F 5F",
            "The draw changed the waste while there was still a move to make. Better: a longer "
            "plan, which begins A♠ to its foundation; 2♠ to its foundation; 3♠ to its "
            "foundation; 4♠ to its foundation.",
        ),
    ],
    ids=range(19),
)
def test_a_reason_names_the_harm_and_the_better_moves(position, move, better, said):
    assert why_worse(position.as_seen(), Move.parse(move), line(better), None).startswith(said)


def error_at(name, number):
    game, finder = case(name), MistakeFinder(Memo())
    judging = positions_of(game)[number - 1].as_seen(), game.moves[number - 1], 0
    return finished(finder.find_mistake(*judging)) or finished(finder.find_slip(*judging))


def test_a_column_emptied_for_a_king_is_faulted_only_by_a_step_that_forbids_it():
    seen = now(case("king-is-waiting")).as_seen()
    move = next(it for it in seen.legal_moves() if show(seen, it) == "Q♣ onto K♥")
    slip = finished(MistakeFinder(Memo()).find_slip(seen, move, 0))
    due = finished(advice(seen, NO_HURRY))
    assert move not in [way.moves[0] for way in due.ways]
    assert slip.reason.endswith(due.step.value())


def test_no_king_is_faulted_because_another_is_unseen():
    slips = judged(case("which-king")).slips.values()
    reasons = [slip.reason for slip in slips if slip.habit is Habit.WRONG_KING]
    assert reasons
    assert not any("yet to turn up" in reason for reason in reasons)


def test_a_card_that_is_buried_on_its_foundation_is_the_harm():
    assert "the 3♠ cannot come back" in error_at("two-lessons", 63).reason


def test_a_card_that_can_go_home_covers_nothing():
    assert error_at("false-cover", 30).reason.startswith("Taking the 2♣")


def check_the_harm(seen, move, error):
    harm, after = error.reason.blanks["harm"], seen.after(move) if move else None
    card, other = (
        NOTATION.index(it.notation) if it else None
        for it in map(harm.blanks.get, ("card", "other"))
    )
    plays = [
        (Position.after_all(seen, error.better[:at]), it)
        for at, it in enumerate(error.better)
        if it != DRAW
    ]
    wanted = [position.lifted(it) for position, it in plays]
    depths = {run[0]: len(down) for run, down in zip(seen.up, seen.down, strict=True) if down}
    if move and move != DRAW:
        assert card == seen.lifted(move)
    match harm.text:
        case words.TOOK_THE_PLACE | words.SENT_HOME:
            assert other in wanted
            assert (move.target == HOME) == (harm.text is words.SENT_HOME)
            assert not has_place(after, other)
        case words.RIVAL_ON_HIDDEN | words.RIVAL_UNSEEN:
            assert has_place(seen, other)
            assert not has_place(after, other)
            assert depths.get(other) == harm.blanks.get("count")
            assert other in depths or (unseen_mask(seen) >> other & 1 and other not in KINGS)
        case words.SHALLOWER:
            assert (depths[card], depths[other]) == (harm.blanks["fewer"], harm.blanks["count"])
            assert depths[card] < depths[other]
        case words.OUT_OF_REACH:
            assert other in wanted
            assert seen.rules.draw == 3
        case words.CANNOT_COME_BACK:
            assert (SUIT[card], move.target) == (SUIT[other], HOME)
            assert RANK[other] < RANK[card]
        case words.COVERS:
            assert other in wanted
            assert seen.in_play(move.target)[-1] == other
            assert not after.goes_home(after.in_play(move.target)[-1]) or move.count > 1
        case words.PASSED_FOR_GOOD | words.PASSED_FOR_NOW:
            assert (card,) == seen.in_play(WASTE)
            assert (card in cards_in_reach(after)) == (harm.text is words.PASSED_FOR_NOW)
        case words.WOULD_COME_AGAIN:
            assert card in cards_in_reach(seen.after(DRAW))
            assert after.face_down == seen.face_down
        case words.FREED_NOTHING | words.SHIFTED_THE_STOCK | words.WRONG_TURN_UP:
            assert (after.face_down < seen.face_down) == (harm.text is words.WRONG_TURN_UP)
        case words.TAKE_IT_BACK | words.SPLIT_THE_RUN | words.CLEAR_A_COLUMN:
            position, play = plays[wanted.index(card)]
            assert (play.source in FOUNDATIONS) == (harm.text is words.TAKE_IT_BACK)
            assert position.lifts_whole_run(play) == (harm.text is words.CLEAR_A_COLUMN)


def check_the_better_moves(game, error):
    """They are made as the sentence tells them, and do what it says."""
    better, there = (
        error.reason.blanks["better"],
        played(game.deck, game.moves[: error.at], game.rules),
    )
    hidden = now(there).face_down
    for told in better.blanks.get("move", ()):
        if told.text is words.DRAW_TO:
            there.push(DRAW)
            for _ in range(50):
                if NOTATION.index(told.blanks["card"].notation) not in now(there).in_play(WASTE):
                    there.push(DRAW)
            continue
        shown = told.blanks["move"] if told.text is words.FROM_HOME else told
        move = next(it for it in there.legal_moves() if show(now(there), it) == shown)
        assert (move.source in FOUNDATIONS) == (told.text is words.FROM_HOME)
        there.push(move)
    if better.text is not words.BETTER_WINS:
        assert (now(there).face_down < hidden) == (better.text is words.BETTER_TURNS_UP)
    assert better.blanks.get("count", now(there).undrawn) == now(there).undrawn
    played(game.deck, [*game.moves[: error.at], *error.better], game.rules)


@pytest.mark.parametrize("rules", [Rules(1), Rules(1, 1), LIMITED, THREE], ids=str)
def test_every_claim_of_a_reason_holds_when_it_is_replayed(rules):
    checked = 0
    for number in range(1, 1 + sample(1 if rules == THREE else 3, 60)):
        player = players.careless(players.by_rules(players.hasty), random.Random(number), 0.2)
        game = players.play(Game.deal(number, rules), player)
        timeline = judged(game)
        for error in timeline.errors:
            seen, checked = timeline.positions[error.at].as_seen(), checked + 1
            move = None if error is timeline.gave_up else game.moves[error.at]
            assert error.better[0] != move
            check_the_harm(seen, move, error)
            check_the_better_moves(game, error)
            if error.at in timeline.slips:
                number, step = re.fullmatch(
                    r"Step (\d): (.*)", error.reason.blanks["step"]
                ).groups()
                assert steps_for(rules)[int(number) - 1] is finished(breach(seen, move)).step
                assert steps_for(rules)[int(number) - 1].value() == step
    assert checked > 1


@pytest.mark.parametrize(
    ("won", "lost", "said"),
    [
        (None, 0, "Nobody could have won this deal"),
        (None, 1, "It was lost by move 1, but it is not known"),
        (None, None, "The coach is not sure whether this deal can be won."),
        (1, None, "It could be won before move 2. After that"),
        (1, 3, "It could be won before move 2, and was lost by move 3."),
        (4, None, "No move has lost this game"),
    ],
)
def test_what_is_said_when_no_one_move_is_known_to_lose(won, lost, said):
    timeline = Timeline(read_game("#deal=1&moves=D,D,D,D"))
    assert without_a_losing_move(TurningPoint(won, lost), timeline).startswith(said)


def test_a_move_that_throws_away_a_sure_win_is_a_mistake():
    table = Table.parse(
        "Draw: 3\nFoundations: 2C 4D 6H 3S\nStock: 7C\nWaste: 4S 3C 5C 8D 6C\n"
        "1: KD QS JH TS 9H 8C 7D\n2: KC QH JS TH 9C\n3: KH QC JD TC 9D\n4: 7H 6S 5D 4C\n"
        "5: KS QD\n6: JC TD 9S 8H 7S 6D 5S\n7: 8S"
    )
    mistake = finished(MistakeFinder(Memo()).find_mistake(position_of(table), Move.parse("D"), 0))
    assert "Better: 6♣ onto 7♦, which keeps a sure win." in mistake.reason


def test_good_play_is_known_before_any_move():
    game = Game.deal(2)
    assert finished(Timeline(game).good_play_wins()) is True


def test_a_shallow_column_is_compared_with_the_one_that_the_whole_chain_opens():
    table = Table.parse(
        "Foundations: 7C 7D 5H\n1: 7S\n2: ?? 6H\n3: AS\n4: ?? ?? ?? 2S\n5: KC\n6: KD\n7: KH"
    )
    better = [Move.parse("3F"), Move.parse("4F")]
    reason = why_worse(position_of(table), Move.parse("21"), better, None)
    assert reason.startswith("The 2♠ lay on 3 hidden cards, and the 6♥ on only 1.")


def test_a_good_find_is_the_first_play_of_a_way_out_of_a_game_that_looks_stuck():
    game = given_up().copy()
    began, way = len(game.moves), judged(game).gave_up.better
    for move in way:
        game.push(move)
    assert list(good_finds(positions_of(game), game.moves))[-1].at >= began
    assert all(it.at < began for it in good_finds(positions_of(game)[:-1], game.moves[:-1]))


def test_a_card_is_covered_at_the_end_of_a_longer_run():
    seen = position_with(["2C | 5S 4H"], (0, 0, 3, 0), "3C", 1).as_seen()
    assert why_worse(seen, Move.parse("W1"), line("1F"), None).startswith("The 3♣ covered the 4♥")
