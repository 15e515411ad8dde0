"""A player in Practice, who goes through the page's operations."""

from klondike import Move
from klondike.practice.attempt import Attempt
from klondike.practice.judge import Judge
from klondike.search.work import Memo, finished
from tests.page import Page, english


def answer_of(attempt):
    """Of an attempt as the page stores it."""
    return finished(Judge(Memo()).answer(Attempt.from_json(attempt).question))


def play_out(page, game):
    return page.new(number=str(game.number)).play(game.moves)


def study(page):
    for key in page.ask("unstudied"):
        page.ask("study", game=page.archive[key]["value"])
    assert page.ask("unstudied") == []
    return page


class Learner:
    def __init__(self, page=None, draw=1):
        self.page, self.draw, self.turn = page or Page(), draw, {"attempt": None}

    def next(self, habit=None, is_ahead=False):
        wish = {"draw": self.draw, "habit": habit, "isAhead": is_ahead}
        plan = self.page.ask("plan_practice", attempt=self.turn["attempt"], **wish)
        game = plan["key"] and self.page.entry(plan)
        self.turn = self.page.ask("begin_practice", plan=plan["plan"], game=game, **wish)
        return self

    def step(self, step, **fields):
        self.turn = self.page.ask(
            "practice_step", attempt=self.turn["attempt"], step=step, **fields
        )
        return self.step("judge") if self.state == "judging" else self

    def refusal(self, step, **fields):
        return self.page.refusal("practice_step", attempt=self.turn["attempt"], step=step, **fields)

    def play(self, *moves):
        for move in map(Move.parse, map(str, moves)):
            source = {"D": "stock", "W": "waste"}.get(move.source, move.source)
            gesture = {"source": source, "target": "c" if move.target == "F" else move.target}
            if source != "stock":
                gesture["card"] = self.turn["view"]["piles"][source][-move.count][1]
            self.step("move", gesture=gesture)
        return self

    @property
    def state(self):
        return self.turn["state"]

    @property
    def entry(self):
        return self.turn["attempt"][0]

    @property
    def question(self):
        return Attempt.from_json(self.turn["attempt"]).question

    @property
    def answer(self):
        return answer_of(self.turn["attempt"])

    @property
    def said(self):
        return english(*self.turn["said"])

    def solve(self):
        for move in self.answer:
            if self.play(move).state != "open":
                break
        return self

    def give_up(self):
        return self.step("help").step("help").step("help")
