"""Puzzles: how they are judged, helped, made and chosen."""

import functools

import pytest

from klondike import Game, Habit, Move, Rules, puzzle
from klondike.game import positions_of
from klondike.habits import UNPRACTISED
from klondike.history import stored
from klondike.history.entries import Findings, Practised
from klondike.method import Skill
from klondike.moves import DRAW
from klondike.page.request import stored_entry
from klondike.practice import helping
from klondike.practice.choices import new_choice
from klondike.practice.judge import Judge, Question, changes_nothing
from klondike.practice.retry import second_try
from klondike.practice.schedule import due
from klondike.practice.ways import level_of, new_way, positions_along, shortest_ways, skill_in
from klondike.search.work import Memo, finished
from klondike.shuffle import Shuffler
from tests.learner import Learner, play_out
from tests.page import Page, english
from tests.samples import sample
from tests.support import given_up, now, position_with, with_unseen_shuffled
from tools import players

PRACTISED = [habit for habit in Habit if habit not in (*UNPRACTISED, Habit.GAVE_UP)]
# It was once said to take three plays.
TWO_PLAYS = (
    "#deal=670806374844&moves=2F,24,5F,61,D,D,W2,D,W1,D,D,D,D,D,W6,D,D,W3,D,W6,D,D,WF,3F,D,D,WF,"
    "6F,3F,WF,37,31,61:2,D,D,WF,D,D,D,W7,D,D,D,W7,D,W1,D,D,D,W7,W7,47:2,47,67,65,D,D,D,WF,D,WF,"
    "D,D,D,D,WF"
)


def line(moves):
    return tuple(map(Move.parse, moves.split()))


def verdict(question, moves):
    state, said = finished(Judge(Memo()).verdict(question, moves))
    return state, " ".join(said)


def entry(link="#deal=1", day=1, is_solved=False, habit="gave_up", asked=None, at=None):
    return Practised("d", link, habit, asked, False, f"2027-01-{day:02}", at or day, is_solved)


def learner_at(link, **fields):
    learner = Learner()
    learner.turn = {
        "attempt": [stored.to_json(entry(link, is_solved=True, **fields)), 1, [], 0, "open"]
    }
    return learner.next()


def results(learner):
    return [it for it in learner.page.ask("practice_today")["results"] if it is not None]


def keep(page, *entries):
    page.archive |= {it.key: stored_entry(it) for it in entries}
    return page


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
        (state, said), move = finished(second_try(Judge(Memo()), question, line(moves)))
        return state, " ".join(said), str(move)

    assert told("") == ("open", "Find a way to turn up a card.", "D")
    assert told("D")[2] == "W2"
    assert told("D W2 D")[2] == "12"
    assert told("D W2 D W2")[::2] == ("wrong", "None")
    assert told("D W2 12") == ("right", "Right! Play on from here.", "None")


def test_a_failed_position_comes_back_until_it_is_solved_twice():
    attempts, came_back = [entry(), entry("#deal=2", is_solved=True)], []
    for day in range(1, 11):
        if due(attempts, f"2027-01-{day:02}") == [attempts[0 if day < 3 else -1]]:
            came_back.append(day)
            attempts.append(entry(day=day, is_solved=True))
    assert came_back == [2, 5]
    assert due([entry("b", 2), entry("a", 1)], "2027-01-09") == [entry("a", 1), entry("b", 2)]


def test_the_stated_number_of_plays_is_the_least():
    learner = learner_at(TWO_PLAYS)
    assert "It can be done in 2 plays" in learner.said
    assert results(learner) == []
    assert learner.solve().said == "Right! It cannot be done in fewer plays."
    assert results(learner) == [True]
    assert (
        learner.refusal("draw_to", card=learner.turn["stock"][0]["card"]) == "This puzzle is over."
    )


def test_help_is_stored_at_once_and_outlasts_a_reload_and_an_export():
    learner = learner_at(TWO_PLAYS).step("help")
    told = learner.said
    assert ("The card to move" in told, learner.turn["pointsOut"]) == (True, None)
    assert results(learner) == [False]
    learner.page.reload()
    assert (learner.next().said, learner.turn["number"], learner.turn["entries"]) == (told, 1, [])
    assert learner.play("D").step("help").turn["pointsOut"]
    assert not learner.turn["canGoBack"]
    assert learner.play("D").turn["pointsOut"] is None
    assert learner.step("again").solve().said.endswith("This position will come back another day.")
    other = Learner(Page(clock=learner.page.clock).take_in(learner.page.export()))
    other.page.clock.today = "2027-01-02"
    assert (other.next().entry["link"], other.entry["is_solved"]) == (TWO_PLAYS, True)


def test_the_answer_is_stepped_through_and_the_puzzle_tried_again():
    learner = learner_at(TWO_PLAYS).solve()
    hidden = learner.question.start.face_down
    first = learner.step("help").said
    assert first.startswith("The answer, step 1 of 2. ")
    assert (learner.state, learner.step("help").said) == ("answering", first)
    assert learner.step("forward").said.startswith("The answer, step 2 of 2. ")
    assert (learner.step("forward").state, learner.turn["view"]["stats"]["hidden"]) == (
        "shown",
        hidden - 1,
    )
    assert learner.step("back").said == first
    assert learner.step("back").said == "The answer, step 0 of 2."
    assert "no move" in learner.refusal("back")
    assert (learner.step("again").state, learner.turn["helpGiven"]) == ("open", 0)
    assert learner.step("forward").turn["canGoBack"] is False
    assert "come back" not in learner.solve().said
    assert (learner.step("back").state, learner.turn["canGoBack"]) == ("open", False)
    assert results(learner) == [True]


def test_a_tap_on_the_stock_draws_to_that_card_and_undo_takes_the_draws_back():
    learner = learner_at(TWO_PLAYS)
    before, card = learner.turn["view"], learner.turn["stock"][1]["card"]
    assert learner.step("draw_to", card=card).turn["view"]["piles"]["waste"][-1][1] == card
    assert learner.step("back").turn["view"] == before
    assert "does not bring" in learner.refusal("draw_to", card=before["piles"]["c"][0][1])


@pytest.mark.parametrize(
    "attempt",
    [[], [{}, 1, [], 0, "open"], "x", [stored.to_json(entry(asked="11")), 1, [], 0, "open"]],
    ids=range(4),
)
def test_a_damaged_attempt_gives_way_to_a_new_one(attempt):
    learner = Learner()
    learner.turn = {"attempt": attempt}
    assert learner.next().entry["link"] != "#deal=1"


def planned(page, attempt=None, habit=None, draw=1, is_ahead=False):
    wish = {"attempt": attempt, "habit": habit, "draw": draw, "isAhead": is_ahead}
    names = ("number", "habit", "level", "is_time", "attempt", "key", "at")
    return dict(zip(names, page.ask("plan_practice", **wish)["plan"], strict=True))


def test_an_unfinished_attempt_goes_on_only_where_it_fits():
    learner = learner_at(TWO_PLAYS)
    page, attempt = learner.page, learner.turn["attempt"]
    assert (
        planned(page, attempt)["attempt"] == planned(page, attempt, "gave_up")["attempt"] == attempt
    )
    for other in ({"habit": "early_waste"}, {"draw": 3}, {"is_ahead": True}):
        assert planned(page, attempt, **other)["attempt"] is None
    assert planned(page, attempt, is_ahead=True)["number"] == 2
    keep(page, entry("#deal=2", is_solved=True, at=9))
    assert learner.next().turn["number"] == 2
    # As another tab would.
    learner.solve()
    assert planned(page, attempt)["attempt"] is None


def test_an_attempt_that_was_left_failed_begins_afresh_the_next_day():
    learner = learner_at(TWO_PLAYS).step("help")
    learner.page.clock.today = "2027-01-02"
    assert (learner.next().entry["link"], learner.turn["helpGiven"]) == (TWO_PLAYS, 0)


def test_the_five_of_a_day_and_what_comes_back_in_them():
    failed = [entry(f"#deal={n}", at=n) for n in (1, 2, 3)]
    failed += [entry("#deal=4&draw=3", at=4), entry("#deal=5", habit="early_home", asked="D", at=5)]
    page, met = keep(Page(), *failed), []
    page.clock.today = "2027-01-02"
    assert planned(page, habit="wrong_king")["attempt"] is None
    for number in range(1, 8):
        plan = planned(page)
        link = plan["attempt"] and plan["attempt"][0]["link"]
        met.append((plan["number"], plan["habit"] == "gave_up", link, plan["level"]))
        keep(page, entry(link or f"#deal=9{number}", 2, True, at=10 + number))
    assert met == [
        (1, True, "#deal=1", 1),
        (2, False, "#deal=5", 1),
        (3, True, "#deal=2", 2),
        (4, False, None, 2),
        (5, True, None, 3),
        (6, True, "#deal=3", 2),
        (7, False, None, 2),
    ]


@pytest.mark.parametrize("draw", [1, 3])
def test_every_habit_comes_up_with_both_answers(draw):
    page = keep(Page(), entry(is_solved=True))
    met = {(it["habit"], it["is_time"]) for it in (planned(page, draw=draw) for _ in range(150))}
    habits = [it for it in PRACTISED if draw == 3 or it != "stock_order"]
    assert met == {(habit, is_time) for habit in habits for is_time in (False, True)}


def with_findings(page, *lessons):
    """As if the game on the table had been studied."""
    game = stored.from_json(page.entry(page.new().games()[0]))
    return keep(page, Findings(game.deal, game.studied_stage, lessons, True))


def test_the_players_own_abandoned_position_comes_first_once_the_deal_is_over():
    page = with_findings(play_out(Page(), given_up()), ("gave_up", 1, 500, 3))
    assert planned(page, draw=3)["key"] is None
    assert planned(page.new(number=str(given_up().number)))["key"] is None
    learner = Learner(keep(page.new(), entry(TWO_PLAYS)))
    page.clock.today = "2027-01-02"
    assert learner.next().question.start == now(given_up())
    assert "one of your own games" in learner.solve().said
    assert learner.next("gave_up").entry["link"] == TWO_PLAYS


def test_the_players_own_slip_is_asked_about_like_any_other_move():
    game = given_up()
    page = with_findings(play_out(Page(), game), ("short_column", 1, 90, 5))
    keep(page, entry(is_solved=True))
    plans = [planned(page) for _ in range(20)]
    met = {(it["habit"], it["is_time"], it["at"]) for it in plans}
    assert met == {("short_column", True, 0), ("short_column", False, 5)}
    learner = Learner(page)
    while not learner.next("short_column").entry["is_own"]:
        learner.turn = {"attempt": None}
    assert (learner.question.asked, learner.question.start) == (
        game.moves[5],
        positions_of(game)[5],
    )
    assert learner.said.startswith("Is this the moment for")
    assert learner.turn["pointsOut"]["target"]
    assert learner.play(game.moves[5]).state == "wrong"
    assert results(learner) == [True, False]
    assert "Go back first" in learner.refusal(
        "move", gesture={"source": "stock", "target": "waste"}
    )
    assert "most hidden cards" in learner.step("help").said
    assert learner.solve().said.startswith("Right!")


def test_a_day_of_practice_leaves_the_game_and_the_figures_alone():
    page = Page().play("D")
    before, learner, titles = (page.save, page.ask("statistics"), page.games()), Learner(page), []
    for number in range(1, 6):
        assert learner.next(is_ahead=number == 3).turn["number"] == number
        titles.append(english(learner.turn["title"])[:9])
        assert learner.solve().state == "right"
        assert "own games" not in learner.said
    assert titles == ["Find the ", "Which mov"] * 2 + ["Find the "]
    assert (
        english(*page.ask("practice_today")["said"])
        == "Today: 5 of 5. Up to level 2! 1 day in a row."
    )
    assert (page.save, page.ask("statistics"), page.games()) == before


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
    told = [finished(second_try(judge, question, answer[:at])) for at in range(len(answer) + 1)]
    assert [move for _, move in told] == [*answer, None]
    assert [it.state for it, _ in told] == ["open"] * len(answer) + ["right"]
    assert [told[0][0].said[0][:13], told[1][0].said[0][:13]] == ["Find a better", "You found it."]
    gone = question._replace(asked=Move.parse("11"))
    assert finished(second_try(judge, gone, ())) == (("right", ()), None)


@pytest.mark.parametrize(("draw", "level"), [(1, 1), (3, 2), (1, 4), (3, 6)])
def test_a_new_way_has_the_level_asked_for_and_its_answer_is_right(draw, level):
    for seed in range(sample(2, 25)):
        start = now(finished(new_way(Shuffler(seed), draw, level, 40, wants_skill=level == 1)))
        ways = finished(shortest_ways(start.as_seen()))
        assert (start.rules, start.undrawn) == (Rules(draw), 0)
        assert level_of(start.as_seen(), ways) == level
        assert ways[0].plays > 1
        assert level != 1 or skill_in(start, ways[0].moves) in Skill
        assert {verdict(Question(start, None), way.moves)[0] for way in ways} == {"right"}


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
