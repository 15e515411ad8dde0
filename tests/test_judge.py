"""How puzzles are made, and how a move in one is judged."""

import functools

import pytest

from klondike import Game, Habit, Move, Rules, puzzle
from klondike.game import positions_of
from klondike.habits import UNPRACTISED
from klondike.history.entries import Practised
from klondike.moves import DRAW
from klondike.practice import helping
from klondike.practice.attempt import Attempt
from klondike.practice.choices import new_choice
from klondike.practice.helping import answer_step
from klondike.practice.judge import Judge, Question, changes_nothing
from klondike.practice.ways import level_of, new_way, positions_along, shortest_ways, skill_in
from klondike.search.work import Memo, finished
from klondike.shuffle import Shuffler
from tests.samples import sample
from tests.support import now, position_with, with_unseen_shuffled
from tools import players

PRACTISED = [habit for habit in Habit if habit not in (*UNPRACTISED, Habit.GAVE_UP)]


def line(moves):
    return tuple(map(Move.parse, moves.split()))


def verdict(question, moves):
    state, said = finished(Judge(Memo()).verdict(question, moves))
    return state, " ".join(said)


@functools.cache
def choice(habit, draw, is_time, seed=1):
    game, asked = finished(new_choice(Shuffler(seed), draw, habit, is_time, Judge(Memo())))
    return Question(now(game), asked)


@pytest.mark.parametrize(
    ("draw", "move", "is_idle"),
    [(1, "12", True), (1, "32", False), (1, "4F", True), (1, "5F", False), (1, "6F", False),
     (1, "WF", True), (3, "WF", False), (3, "4F", True), (1, "71", False)],
)  # fmt: skip
def test_which_moves_change_nothing(draw, move, is_idle):
    columns = ["KS", "", "2C | KH", "AD", "3D | AH", "7S", "QD"]
    seen = position_with(columns, (0, 0, 0, 6), "AC", 1, Rules(draw))
    assert changes_nothing(seen, Move.parse(move)) == is_idle


@pytest.mark.parametrize(
    ("columns", "talon", "level"),
    [
        (["2C | 8S", "TC"], "9H", 1),
        (["2C | 8S", "TC", "6C", "4D"], "9H 5H 5D 3S 3C", 1),
        (["2C | 8S", "TC", "6C", "4D", ""], "9H 5H 5D 3S 3C KH KD KS", 2),
        (["2C | 7H", "TC", "4D"], "9H 8S 3S 3C", 3),
        (["2C | 6S", "TC", "4D"], "9H 8S 7H 3S 3C", 4),
        (["2C | 5H", "TC", "4D"], "9H 8S 7H 6S 3S 3C", 6),
        (["2C | 4S", "TC"], "9H 8S 7H 6S 5H", 3),
        (["2C | 4S", "TC", "3D", "QC"], "9H 8S 7H 6S 5H 2S AH JD JH", 10),
    ],
)
def test_the_level_rises_with_length_and_false_starts(columns, talon, level):
    seen = position_with(columns, talon=talon).as_seen()
    assert level_of(seen, finished(shortest_ways(seen, 100_000))) == level


@pytest.mark.parametrize(
    ("covering", "talon", "plays"), [("4S", "9H 8S 7H 6S 5H", [6]), ("3H", "9H 8S 7H 6S 5H 4S", [])]
)
def test_a_way_has_six_plays_at_most(covering, talon, plays):
    seen = position_with([f"2C | {covering}", "TC"], talon=talon).as_seen()
    assert [way.plays for way in finished(shortest_ways(seen, 100_000))] == plays


def test_a_search_that_is_cut_short_claims_no_way():
    seen = position_with(["2C | 6S", "TC"], talon="9H 8S 7H").as_seen()
    assert [len(finished(shortest_ways(seen, most))) for most in (2, 100)] == [0, 1]


@pytest.mark.parametrize(
    ("columns", "home", "talon", "idea", "first"),
    [
        (["2C | 8S", "TC"], (0,) * 4, "3D 9H", "8♠.", "Draw to the 9♥, and then: 9♥ onto 10♣."),
        (["2C | 4S", "6C"], (0, 0, 5, 0), "", "4♠. Look for a card that can come back from its "
         "foundation.", "Begin with this: 5♥ onto 6♣."),
        (["2D | 6C 5H", "6S"], (5, 0, 0, 0), "", "6♣. Look for a run that can be split.",
         "Begin with this: 5♥ onto 6♠."),
    ],
)  # fmt: skip
def test_help_gives_the_idea_and_then_the_first_move(columns, home, talon, idea, first):
    question = Question(position_with(columns, home, talon), None)
    told = [" ".join(finished(helping.help_so_far(Judge(Memo()), question, it))) for it in range(3)]
    assert told == ["", f"The card to move is the {idea}", first]


@pytest.mark.parametrize(
    ("moves", "state", "said"),
    [
        ("", "open", ""),
        ("D W2", "open", ""),
        ("D W2 12", "right", "Right! It cannot be done in fewer plays."),
        ("D W2 34 12", "right", "Right!"),
    ],
)
def test_any_way_to_turn_up_a_card_is_right(moves, state, said):
    start = position_with(["2C | 8S", "TC", "KH"], talon="9H")
    assert verdict(Question(start, None), line(moves)) == (state, said)


def test_a_try_that_cannot_succeed_is_told_at_once():
    question = Question(position_with(["2C | 7D", "9H"], talon="8S 7H"), None)
    assert verdict(question, line("D W2 D W2")) == ("wrong", "From here, no card can be turned up.")


def test_with_limited_passes_no_number_of_plays_is_claimed():
    start = position_with(["2C | 8S", "TC"], talon="3D 9H", rules=Rules(1, 3))
    judge = Judge(Memo())
    assert finished(judge.ways(start.as_seen())) == []
    assert finished(judge.answer(Question(start, None))) == line("D D W2 12")


def test_a_second_try_shows_the_way_and_ends_with_it():
    question = Question(position_with(["2C | 7D", "9H"], talon="8S 7H"), None)

    def told(moves):
        (state, said), move = finished(Judge(Memo()).second_try(question, line(moves)))
        return state, " ".join(said), str(move)

    assert told("") == ("open", "Find a way to turn up a card.", "D")
    assert told("D")[2] == "W2"
    assert told("D W2 D")[2] == "12"
    assert told("D W2 D W2")[::2] == ("wrong", "None")
    assert told("D W2 12") == ("right", "Right! Play on from here.", "None")


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("habit", PRACTISED)
def test_each_habit_has_puzzles_with_both_answers(habit, draw):
    for seed in range(1, 1 + sample(1, 10)):
        early, timely = (choice(habit, draw, is_time, seed) for is_time in (False, True))
        judge = Judge(Memo())
        slip = finished(judge.finder.find_slip(early.seen(), early.asked, 0))
        assert slip.habit is habit
        assert verdict(early, (early.asked,)) == ("wrong", f"Not that one. {slip.reason}")
        state, said = verdict(early, finished(judge.answer(early)))
        assert (state, said[:19], said.endswith(slip.reason)) == (
            "right",
            "Right! The tempting",
            True,
        )
        told = "most hidden cards" if habit == "short_column" else "Right! This was the moment"
        assert told in verdict(timely, (timely.asked,))[1]
        assert verdict(timely, (DRAW,))[0] == "wrong"
        *_, before, after = positions_along(timely.start, finished(judge.answer(timely)))
        assert after.face_down == before.face_down - 1 >= 4
        for question in (early, timely):
            assert question.start.rules == Rules(3 if habit == "stock_order" else draw)
            assert looks(habit, question.start, question.asked)


def looks(habit, seen, move):
    is_king = str(move).startswith("W") and not (move.target == "F" or seen.in_play(move.target))
    return {
        "early_waste": move.source == "W" and move.target != "F" and not is_king,
        "wrong_king": is_king,
        "stock_order": move.source == "W",
        "early_home": move.target == "F",
        "needless_move": seen.lifts_whole_run(move) and not seen.cards_under(move),
        "short_column": seen.cards_under(move),
    }[habit]


def test_a_move_that_puts_off_the_choice_is_no_answer():
    question = choice(Habit.SHORT_COLUMN, 1, False)
    assert verdict(question, ()) == ("open", "")
    assert verdict(question, (DRAW,)) == (
        "open",
        "No harm done, but the choice is still to be made.",
    )
    start = position_with(["2C | 8S", "TC", "KH"], talon="9H", waste=1)
    assert verdict(Question(start, Move.parse("W2")), line("34"))[0] == "open"
    assert verdict(Question(start, Move.parse("W2")), line("34 W2"))[0] == "right"
    assert verdict(choice(Habit.EARLY_WASTE, 1, False), (DRAW,))[0] == "right"


def test_a_way_that_holds_a_slip_is_not_right():
    start, slip = choice(Habit.SHORT_COLUMN, 1, False)
    state, said = verdict(Question(start, None), (slip,))
    assert (state, said[:21]) == ("wrong", "A card turned up, but")
    answer = finished(Judge(Memo()).answer(Question(start, None)))
    assert verdict(Question(start, None), answer) == ("right", "Right!")


def test_a_second_try_lasts_until_the_better_moves_are_played():
    question, judge = choice(Habit.EARLY_WASTE, 1, True), Judge(Memo())
    answer = finished(judge.answer(question))
    told = [finished(judge.second_try(question, answer[:at])) for at in range(len(answer) + 1)]
    assert [move for _, move in told] == [*answer, None]
    assert [it.state for it, _ in told] == ["open"] * len(answer) + ["right"]
    assert [told[0][0].said[0][:13], told[1][0].said[0][:13]] == ["Find a better", "You found it."]
    gone = question._replace(asked=Move.parse("11"))
    assert finished(judge.second_try(gone, ())) == (("right", ()), None)


@pytest.mark.parametrize(("draw", "level"), [(1, 1), (3, 2), (1, 4), (3, 6)])
def test_a_new_way_has_the_level_asked_for_and_its_answer_is_right(draw, level):
    misses = []
    for seed in range(sample(2, 25)):
        start = now(finished(new_way(Shuffler(seed), draw, level, 40, wants_skill=level == 1)))
        ways = finished(shortest_ways(start.as_seen()))
        assert (start.rules, start.undrawn) == (Rules(draw), 0)
        lacks_skill = level == 1 and not skill_in(start, ways[0].moves)
        misses.append(abs(level_of(start.as_seen(), ways) - level) + 2 * lacks_skill)
        assert ways[0].plays > 1
        assert {verdict(Question(start, None), way.moves)[0] for way in ways} == {"right"}
    # The search gives up after so many games, and then takes the nearest.
    assert (max(misses) <= 2, misses.count(0) >= 0.8 * len(misses)) == (True, True)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_puzzle_is_fair_and_needs_an_idea(draw):
    count, positions = sample(3, 300), set()
    for seed in range(-1, count - 1):
        task = puzzle(seed, Rules(draw, 1))
        game, start = task.game, now(task.game)
        assert (game.rules, start.undrawn) == (Rules(draw), 0)
        positions.add(start.as_seen())
        plain = players.play(Game.from_record(game.record()), players.by_rules(plain_worth))
        assert now(plain).face_down == start.face_down
        along = positions_along(now(with_unseen_shuffled(game, seed)), task.line)
        assert [start.face_down - it.face_down for it in along] == [0] * len(task.line) + [1]
    assert len(positions) == count


def plain_worth(seen, move):
    return seen.cards_under(move) or move.target == "F" or move.source == "W"


def test_the_answer_counts_plays_and_not_the_draws_before_them():
    game = Game.deal(1)
    for move in ("D", "17"):
        game.push(move)
    answer = (*game.moves, *line("D D W3"))
    assert answer_step(positions_of(game), game.moves, answer)[0] == "The answer, step 1 of 2."


def test_each_play_in_a_puzzle_is_told_in_words():
    attempt = Attempt(
        Practised("deal", "#deal=1", "gave_up", None, False, "2027-01-01", 1, True), 1
    )
    assert attempt.play(line("17")) == ["7♦ onto 8♠ in column 7."]
    assert attempt.state == "judging"
