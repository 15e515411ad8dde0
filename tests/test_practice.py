"""Puzzles, their schedule, and the player's progress."""

import pytest

from klondike import Game, Habit, Move, Rules, puzzle
from klondike.game import game_from_text, positions_of
from klondike.practice.ways import plays_in, shortest_way
from klondike.records import read_link
from klondike.search.work import finished
from tests.page import Page, english
from tests.samples import sample
from tests.support import link, now, simulated, with_unseen_shuffled
from tools import players


@pytest.mark.parametrize("draw", [1, 3])
def test_a_puzzle_is_fair_and_needs_an_idea(draw):
    count, positions = sample(25, 1000), set()
    for seed in range(-5, count - 5):
        exercise = puzzle(seed, Rules(draw, 1))
        game, start = exercise.game, now(exercise.game)
        assert (game.rules, start.undrawn) == (Rules(draw), 0)
        assert 2 <= plays_in(exercise.line) <= 6
        positions.add(start.as_seen())
        plain = players.play(Game.from_record(game.record()), players.by_rules(plain_worth))
        assert now(plain).face_down == start.face_down
        if draw == 1:
            assert not can_turn_up_with_runs_whole(start)
        other = with_unseen_shuffled(game, seed)
        assert finished(shortest_way(now(other).as_seen())) == exercise.line
        for move in exercise.line:
            assert now(other).face_down == start.face_down
            other.push(move)
        assert now(other).face_down == start.face_down - 1
    assert len(positions) == count


def plain_worth(seen, move):
    return seen.cards_under(move) or move.target == "F" or move.source == "W"


def can_turn_up_with_runs_whole(start):
    met, waiting = set(), [start]
    while waiting:
        position = waiting.pop()._replace(turnovers=0)
        if position.face_down < start.face_down:
            return True
        if position not in met:
            met.add(position)
            for move in position.legal_moves():
                lifts_part = move.source.isdigit() and move.count < len(
                    position.in_play(move.source)
                )
                if move.source not in "cdhs" and (move.target == "F" or not lifts_part):
                    waiting.append(position.after(move))
    return False


class Learner:
    def __init__(self, page=None, draw=1):
        self.page, self.draw, self.turn = page or Page(), draw, {"drill": None}

    def next(self, habit=None):
        plan = self.page.ask("plan_practice", draw=self.draw, habit=habit, drill=self.turn["drill"])
        game = plan["key"] and self.page.entry(plan)
        self.turn = self.page.ask("begin_practice", draw=self.draw, plan=plan["plan"], game=game)
        return self

    def step(self, step, **fields):
        self.turn = self.page.ask("practice_step", drill=self.turn["drill"], step=step, **fields)
        if self.turn["state"] == "judging":
            self.turn = self.page.ask("judge_practice", drill=self.turn["drill"])
        return self

    def play(self, *moves):
        for move in map(Move.parse, map(str, moves)):
            source = {"D": "stock", "W": "waste"}.get(move.source, move.source)
            gesture = {"source": source, "target": "c" if move.target == "F" else move.target}
            if source != "stock":
                gesture["card"] = self.turn["view"]["piles"][source][-move.count][1]
            self.step("move", gesture=gesture)
        return self

    @property
    def attempt(self):
        return self.turn["drill"][0]

    @property
    def start(self):
        return now(game_from_text(read_link(self.attempt["link"])))

    @property
    def said(self):
        return english(*self.turn["said"])

    def solve(self):
        return self.play(*finished(shortest_way(self.start.as_seen())))

    def give_up(self):
        while self.turn["state"] != "shown":
            self.step("answer" if self.turn["state"] == "answering" else "help")
        return self


def test_a_day_has_five_positions_and_leaves_the_game_and_the_figures_alone():
    page = Page().play("D")
    before, learner, titles = (page.save, page.ask("statistics"), page.games()), Learner(page), []
    for number in range(1, 7):
        assert learner.next().turn["number"] == number
        titles.append(english(learner.turn["title"]))
        assert ("today’s five" in learner.give_up().said) == (number == 5)
    assert titles[:5] == ["Find the way", "Which move?"] * 2 + ["Find the way"]
    assert (page.save, page.ask("statistics"), page.games()) == before


def test_help_comes_in_steps():
    learner = Learner().next()
    assert learner.step("help").said.startswith("Look for")
    assert learner.turn["pointsOut"] is None
    assert learner.step("help").turn["pointsOut"]
    assert learner.give_up().turn["view"]["stats"]["hidden"] == learner.start.face_down - 1
    assert "Before you give up" in learner.said


def test_a_failed_position_comes_back_until_it_is_solved_twice():
    learner = Learner().next("gave_up").give_up()
    failed, came_back = learner.attempt["link"], []
    for day in range(1, 11):
        learner.page.clock.today = f"2027-01-{day:02}"
        if learner.next("gave_up").solve().attempt["link"] == failed:
            came_back.append(day)
        assert learner.said.startswith("Right!")
    assert came_back == [2, 5]


def test_puzzles_get_longer_as_they_are_solved_and_shorter_as_they_are_failed():
    learner, lengths = Learner(), []
    for end in (Learner.solve, Learner.solve, Learner.give_up, Learner.solve):
        learner.page.ask("prepare_practice", draw=1)
        lengths.append(learner.next("gave_up").turn["said"][0]["blanks"]["count"])
        end(learner)
    assert lengths == [2, 3, 4, 3]


def test_taking_a_card_back_and_splitting_a_run_take_turns():
    learner, ideas = Learner(), []
    for _ in range(4):
        learner.page.ask("prepare_practice", draw=1)
        ideas.append("foundation" in learner.next("gave_up").step("help").said)
        learner.give_up()
    assert ideas == [True, False, True, False]


def test_a_try_that_cannot_succeed_is_told_at_once():
    learner = Learner(draw=3)
    while learner.next("gave_up").turn["state"] == "open":
        plain = players.by_rules(plain_worth)
        game = game_from_text(read_link(learner.attempt["link"]))
        while learner.turn["state"] == "open" and (move := plain(game)):
            game.push(move)
            learner.play(move)
        if learner.turn["state"] == "wrong":
            break
        learner.give_up()
    assert learner.said == "From here, no card can be turned up."
    assert learner.step("undo").solve().said.startswith("Right!")
    assert "come back" in learner.said or "five" in learner.said


def test_a_card_of_the_stock_is_drawn_to_if_it_comes_round():
    learner = Learner(draw=3).next("gave_up")
    for it in learner.turn["stock"]:
        if it["comesRound"]:
            card = it["card"]
    assert learner.step("draw_to", card=card).turn["view"]["piles"]["waste"][-1][1] == card
    card = next(it["card"] for it in learner.turn["stock"] if not it["comesRound"])
    fields = {"drill": learner.turn["drill"], "step": "draw_to", "card": card}
    assert "does not bring" in learner.page.refusal("practice_step", **fields)


def play_out(page, game):
    page.new(number=str(game.number)).play(game.moves)


def study(page):
    for key in page.ask("unstudied")["keys"]:
        page.ask("study", game=page.archive[key]["value"])
    assert page.ask("unstudied")["keys"] == []
    return page.figures("progress")[0]


def test_which_move_comes_from_the_players_own_slip_once_the_deal_is_over():
    page, game = Page(), simulated(8)
    play_out(page, game)
    study(page)
    assert not Learner(page).next("short_column").attempt["is_own"]
    study(page.new())
    learner = Learner(page).next("short_column")
    assert learner.start == positions_of(game)[5]
    assert "Turn up cards in the deepest" in learner.play(game.moves[5]).said
    assert learner.turn["state"] == "wrong"
    fields = {
        "drill": learner.step("undo").turn["drill"],
        "gesture": {"source": "stock", "target": "waste"},
    }
    assert "puts off" in page.refusal("practice_step", step="move", **fields)
    deeper = max(learner.start.legal_moves(), key=lambda move: learner.start.cards_under(move))
    assert learner.play(deeper).said.startswith("Right!")


def test_a_puzzle_survives_a_reload_and_its_result_an_export():
    learner = Learner().next().step("help")
    drill = learner.turn["drill"]
    learner.page.reload()
    assert learner.next().turn["drill"] == drill
    other = Learner(Page(clock=learner.page.clock).take_in(learner.give_up().page.export()))
    other.page.clock.today = "2027-01-02"
    assert other.next().attempt["link"] == drill[0]["link"]


@pytest.mark.parametrize("drill", [[], [{}, 1, [], 0, "open"], "x"], ids=str)
def test_a_damaged_puzzle_gives_way_to_a_new_one(drill):
    learner = Learner()
    learner.turn = {"drill": drill}
    assert learner.next().turn["state"] == "open"


def test_a_habit_is_named_and_seen_to_fall_once_it_is_dropped():
    page, sound_wins = Page(), 0
    for number in range(1, 21):
        if number == 4:
            assert english(study(page)["said"]).startswith("Finish")
        play_out(page, players.play(Game.deal(number), players.with_habits([Habit.EARLY_WASTE])))
    (named, *_) = study(page.new())["habits"]
    assert english(named["name"]) == "Playing waste cards too early"
    assert Learner(page).next().attempt["habit"] == "early_waste"
    times = named["said"][0]["blanks"]["count"]
    for number in range(21, 41):
        game = players.play(Game.deal(number), players.hints)
        sound_wins += game.status == "won"
        play_out(page, game)
    progress = study(page.new())
    assert english(progress["said"]) == (
        f"Good play wins {sound_wins} of your last 20 deals. You won {sound_wins}."
    )
    assert english(*progress["habits"][0]["said"]) == (
        f"0 times in your last 20 games. In the 20 games before: {times} times."
    )


def test_a_game_with_the_coach_or_a_friends_moves_is_not_studied():
    page, game = Page(), simulated(8)
    page.new(number="8").ask("note_help", help="coach")
    page.play(game.moves).open(link(simulated(4).deck, simulated(4).moves[:5])).play("D").new()
    assert page.ask("unstudied")["keys"] == []
