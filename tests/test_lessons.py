"""A game's one lesson: how it is chosen, what it says first, and that it is the same everywhere."""

import pytest

from klondike import Game, Habit, Mistake, Rules
from klondike.history.entries import Findings, GameSummary, GoodPlay
from klondike.history.history import History
from klondike.history.lessons import Lesson, verdict
from klondike.method import steps_for
from klondike.reviews.timeline import Timeline, lessons_in
from klondike.search.work import finished
from klondike.wording.habits import NAMES
from tests.page import Page, english
from tests.support import EASY, EASY_WIN, case, early_blunder, judged, played

WASTE, COLUMN = Habit.EARLY_WASTE, Habit.SHORT_COLUMN
SLIPS, GRAVE = [("early_waste", 2, 399, 4)], [("short_column", 1, 400, 0)]
GAVE_UP = [("gave_up", 1, 500, 9), *SLIPS]
TWO_SLIPS = "Playing waste cards too early, 2 times (see move 5)."
WINS, LOSES = "Good play wins this deal.", "Good play loses this deal too."


def error(at, habit, cost):
    return Mistake(at, (), cost, "", habit)


def test_the_lesson_is_the_costliest_habit_with_its_costliest_example():
    errors = [error(1, WASTE, 0.125), error(7, WASTE, 0.25), error(5, WASTE, 0.25)]
    lessons = lessons_in([error(0, COLUMN, 0.39), *errors])
    assert lessons == [Lesson(WASTE, 3, 0.625, 5), Lesson(COLUMN, 1, 0.39, 0)]


def test_giving_up_comes_first_and_then_a_mistake_of_40_points():
    errors = [*(error(at, WASTE, 0.05) for at in range(1, 30)), error(0, COLUMN, 0.4)]
    errors += [error(40, Habit.OTHER, 0.5), error(50, Habit.GAVE_UP, 0.1)]
    assert [it.habit for it in lessons_in(errors)] == [Habit.GAVE_UP, Habit.OTHER, COLUMN, WASTE]


@pytest.mark.parametrize(
    ("fields", "lessons", "has_chance", "good_play_wins", "loss", "said"),
    [
        ({"status": "won"}, [], True, True, None, "Well played: a win with no mistakes."),
        ({"status": "won"}, SLIPS, True, True, None, "Well played: you won this deal."),
        ({}, [], True, False, None, "No mistakes so far."),
        ({}, SLIPS, True, False, None, f"One thing to work on: {TWO_SLIPS}"),
        ({}, GAVE_UP, True, True, "not_over", "It is not over: you can still turn up a card."),
        (
            {"left": True},
            GAVE_UP,
            True,
            False,
            "not_over",
            "It was not over: you could still turn up a card.",
        ),
        (
            {"left": True},
            [],
            True,
            True,
            "not_over",
            "It was not over: you could have played on. No mistakes so far.",
        ),
        ({}, SLIPS, False, True, "good_play_wins", f"{WINS} What cost you most: {TWO_SLIPS}"),
        ({}, [], False, True, "good_play_wins", f"{WINS} No error was found in your moves."),
        ({}, SLIPS, False, False, "good_play_loses", LOSES),
        (
            {"rules": "1/1/none"},
            SLIPS,
            False,
            False,
            "good_play_loses",
            f"{LOSES} One thing to work on: {TWO_SLIPS}",
        ),
        (
            {},
            GRAVE,
            False,
            False,
            "good_play_loses",
            f"{LOSES} One thing to work on: Choosing the column with fewer hidden cards, at move "
            "1.",
        ),
    ],
    ids=range(12),
)
def test_the_first_sentence_is_the_honest_one(
    fields, lessons, has_chance, good_play_wins, loss, said
):
    game = GameSummary("1+a", "deal", 1, "1/unlimited/none", "random", last_change=1)._replace(
        **fields
    )
    findings = Findings("deal", game.studied_stage, lessons, True, has_chance)
    history, entries = History(), [findings, GoodPlay("deal", game.rules, good_play_wins)]
    told = verdict(game, history, entries)
    assert (told.loss, " ".join(told.said)) == (loss, said)
    assert (told.lesson is not None) == ("move " in said or lessons == GAVE_UP)
    history.add([findings._replace(stage=game.stage)])
    assert verdict(game, history) is None
    history.add(entries[:1])
    assert verdict(game, history) == (told if has_chance else None)
    history.add(entries)
    assert verdict(game, history) == told


def page_with(game):
    return Page(game.deck, rules=game.rules).play(game.moves)


def test_a_win_is_praised_and_a_game_under_way_shows_nothing_of_its_deal():
    won = Page(EASY).play(EASY_WIN).lesson()
    assert english(*won["said"]) == "Well played: a win with no mistakes."
    assert [it["value"]["kind"] for it in Page(EASY).play("D").lesson()["entries"]] == ["findings"]


def test_the_lesson_is_stored_once_and_lasts_until_the_next_move():
    page = page_with(played(*early_blunder()[:2]))
    assert page.games()[0]["verdict"] == []
    lesson = page.lesson()
    assert (lesson["habit"], lesson["at"]) == ("short_column", 0)
    (findings,) = lesson["entries"]
    assert findings["value"]["lessons"] == [
        ["short_column", 1, 1000 * judged(played(*early_blunder()[:2])).errors[0].cost, 0]
    ]
    assert page.reload().lesson() == lesson | {"entries": []}
    assert page.games()[0]["verdict"] == lesson["said"]
    assert [it["value"]["kind"] for it in page.ask("study", game=page.save)] == ["good"]
    assert page.play("D").games()[0]["verdict"] == []


def test_new_game_offers_take_back_only_where_plain_moves_were_left():
    assert Page().play("D").new().turn["offer"] == "previous"
    stuck = Page().get_stuck().new().turn
    assert (stuck["offer"], stuck["events"]) == (None, ["dealt"])


def test_a_review_on_an_untouched_deal_is_of_the_last_game():
    assert Page().ask("last_game") is None
    page = Page(EASY).play(EASY_WIN).new()
    assert page.archive[page.ask("last_game")]["value"]["status"] == "won"
    assert page.play("D").ask("last_game") == page.save
    assert page.do("restart").ask("last_game")["moves"] == 1


def test_who_gave_up_is_nudged_then_told_and_finds_the_way_in_that_position():
    game = case("gave-up")
    page = page_with(game)
    assert page.view["hasGoneRound"]
    assert page.ask("can_turn_up") is True
    turn = page.new().turn
    assert (turn["offer"], turn["events"]) == (None, ["dealt", "left_dead_end"])
    left = page.ask("last_game")
    lesson = page.lesson(left)
    assert (lesson["loss"], lesson["at"], lesson["canBeWon"]) == ("not_over", len(game.moves), True)
    assert page.games()[0]["verdict"] == lesson["said"]
    first = page.ask("moments", game=left)[0]
    assert english(first["title"]) == "It only looks stuck: a chance of 99%"
    assert (first["kind"], first["chain"]) == ("gaveUp", ["3D", "2C"])
    page.ask("branch", game=left, at=lesson["at"], isRetry=True)
    assert page.play(judged(game).gave_up.better).ask("retry")["isOver"]
    assert page.ask("moments", game=page.save)[-1]["kind"] == "good"
    page.ask("note_help", help="hint")
    assert page.ask("moments", game=page.save)[-1]["kind"] != "good"


@pytest.mark.parametrize("name", ["never-winnable", "which-king"])
def test_no_slip_is_blamed_where_good_play_loses_too(name):
    lesson = page_with(case(name)).lesson()
    assert (english(*lesson["said"]), lesson["loss"]) == (LOSES, "good_play_loses")
    assert (lesson["habit"], lesson["canBeWon"]) == (None, False)


def test_the_stuck_dialog_and_the_whole_review_have_one_lesson():
    page = page_with(case("two-lessons"))
    lesson, marks = page.lesson(), page.review()["marks"]
    assert (
        english(*lesson["said"]) == f"{WINS} What cost you most: Missing a better move, at move 63."
    )
    assert (lesson["at"], marks[0]["at"]) == (62, 62)
    assert english(marks[0]["title"]) == "Mistake: 4♠ to its foundation"
    assert [mark["kind"] for mark in marks[:3]] == ["mistake", "slip", "slip"]
    assert page.lesson()["said"] == lesson["said"]


def test_drawing_past_every_card_is_the_lesson_with_one_pass():
    lesson = page_with(case("passed-everything")).lesson()
    assert NAMES[Habit.PASSED_CARD]() in english(*lesson["said"])
    assert lesson["habit"] is None, "it has no puzzles"


def test_hint_is_marked_after_one_idle_round_of_a_known_stock():
    page = Page().play("D " * 48)
    assert not page.view["hasGoneRound"]
    assert page.play("D").view["hasGoneRound"]


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(1, 3)], ids=str)
def test_how_to_play_has_the_steps_of_the_rules_in_force(rules):
    method = Page(rules=rules).ask("method_in_force")
    assert [*map(english, method["steps"])] == [step.value() for step in steps_for(rules)]
    assert ("With limited passes" in english(*method["terms"])) == bool(rules.passes)


def test_the_remembered_stock_has_only_seen_cards_and_draws_to_those_in_reach():
    page = Page(Game.deal(1).deck, rules=Rules(3)).play("D D")
    cards = [it["card"] for it in page.ask("seen_stock")]
    assert cards == [*str(Game.deal(1).deck).split()[28:34], *[None] * 18]
    assert page.ask("draw_to", card=cards[2]) == ["D"] * 8
    for card in (cards[0], str(Game.deal(1).deck).split()[36]):
        assert page.respond("draw_to", card=card)["refused"]


def test_a_game_that_was_studied_during_play_is_judged_alike_and_at_once():
    whole, game = case("two-lessons"), Game.from_record(case("two-lessons").record())
    for _ in range(9):
        game.pop()
    for so_far in (game, whole):
        finished(Timeline(so_far, is_remembered=True).judge())
    again, afresh = Timeline(whole, is_remembered=True), Timeline(whole)
    steps = [sum(1 for _ in it.judge()) for it in (again, afresh)]
    assert again.errors == afresh.errors != []
    assert 10 * steps[0] < steps[1]


def test_your_games_says_that_a_lesson_is_on_its_way_only_if_one_is():
    page = Page().play("D")
    assert page.games()[0]["verdict"] == []
    assert page.new().games()[0]["verdict"] is None
    assert page.lesson(page.entry(page.games()[0]))["said"] == page.games()[0]["verdict"]


def test_tries_in_which_nobody_has_moved_do_not_share_a_lesson():
    page = page_with(played(*early_blunder()[:2]))
    own = page.save
    assert page.do("branch", game=own, at=1).lesson()["habit"] == "short_column"
    assert page.do("branch", game=own, at=0).lesson()["habit"] is None


def test_a_game_that_was_restarted_and_then_left_was_not_over():
    page = Page().play("D").do("restart")
    assert page.lesson(page.entry(page.games()[0]))["loss"] is None
    assert page.new().lesson(page.entry(page.games()[0]))["loss"] == "not_over"


def test_a_win_that_was_undone_and_left_is_not_told_that_it_could_have_gone_on():
    page = Page(EASY).play(EASY_WIN).do("rewind", to=0).play("D").new()
    (row,) = page.games()
    assert page.lesson(page.entry(row))["loss"] is None
    assert (page.games()[0]["result"], page.games()[0]["verdict"]) == ("won", [])
