"""Practice as the page asks for it: attempts, help, and which puzzle comes next."""

import pytest

from klondike import Habit
from klondike.game import positions_of
from klondike.history import stored
from klondike.history.entries import Findings, Practised
from klondike.page.request import stored_entry
from klondike.practice.schedule import due
from tests.learner import Learner, play_out
from tests.page import Page, english
from tests.support import given_up, now

# It was once said to take three plays.
TWO_PLAYS = (
    "#deal=670806374844&moves=2F,24,5F,61,D,D,W2,D,W1,D,D,D,D,D,W6,D,D,W3,D,W6,D,D,WF,3F,D,D,WF,"
    "6F,3F,WF,37,31,61:2,D,D,WF,D,D,D,W7,D,D,D,W7,D,W1,D,D,D,W7,W7,47:2,47,67,65,D,D,D,WF,D,WF,"
    "D,D,D,D,WF"
)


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
    habits = {*Habit} - {"other", "passed_card", "gave_up", "stock_order" * (draw == 1)}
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
