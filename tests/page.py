"""The engine's side of the page, driven through its JSON as the page drives it."""

import itertools
import json

from klondike import Rules
from klondike.page.protocol import Engine
from klondike.wording.sentence import CardName, Text
from tests.support import SAMPLE, dead_end, link, winning_line

PLAIN_RULES = {"draw": "1", "passes": "unlimited", "score": "none"}
VEGAS = PLAIN_RULES | {"score": "vegas"}

_TABS = itertools.count()


def english(*sentences):
    def blank(value):
        if isinstance(value, list):
            return [english(inner) for inner in value]
        return CardName(value["card"]) if isinstance(value, dict) else value

    texts = ((Text(it["text"], it.get("plural")), it["blanks"]) for it in sentences)
    return " ".join(
        text(**{name: blank(v) for name, v in blanks.items()}) for text, blanks in texts
    )


class Clock:
    now = 1_800_000_000_000
    today = "2027-01-01"

    def tick(self):
        self.now += 1000
        return self.now


class Page:
    """A device. Those that share a clock live in the same world."""

    def __init__(self, deck=SAMPLE, moves="", rules=None, clock=None):
        self.engine, self.clock = Engine(), clock or Clock()
        self.save = self.turn = None
        self.archive, self.carries, self.epoch = {}, False, 0
        self.tab = f"tab{next(_TABS)}"
        self.asked, self.catches_up = [], True
        rules = rules or Rules()
        fragment = link(deck, moves, draw=rules.draw, passes=rules.passes, score=rules.score)
        self.ask("start", rules=PLAIN_RULES, migrated=None, number="1", fragment=fragment)

    def respond(self, op, **fields):
        request = {"op": op, "job": 1, "save": self.save, "now": self.clock.tick()}
        request |= {"today": self.clock.today, "carries": self.carries, "tab": self.tab, **fields}
        text = first = json.dumps(request)
        while "progress" in (response := json.loads(self.engine.handle(text))):
            assert 0 <= response["progress"] <= 1
            text = '{"op": "go_on", "job": 1}'
        self.asked.append((first, response))
        if response.get("cause") == "history":
            lines = "\n".join(entry["line"] for entry in self.archive.values())
            self.ask(
                "load_history", epoch=str(self.epoch), after=0, upTo=0, lines=lines, isLast=True
            )
            return self.respond(op, isLoaded=True, **fields)
        return response

    def refusal(self, op, **fields):
        return english(self.respond(op, **fields)["refused"])

    def ask(self, op, **fields):
        response = self.respond(op, **fields)
        assert "refused" not in response, english(response["refused"])
        reply = response["reply"]
        entries = reply.get("entries", ()) if isinstance(reply, dict) else ()
        for entry in reply if op in ("check_entries", "study") else entries:
            self.archive.pop(entry.get("replaces"), None)
            self.archive[entry["key"]] = entry
        if isinstance(reply, dict) and "events" in reply:
            self.turn, self.save = reply, reply["save"]
            if reply["isBehind"] and self.catches_up:
                self.turn = reply = reply | self.catch_up()
        return reply

    def catch_up(self):
        news = self.ask("look_up")
        games = [self.archive.get(key, {}).get("value") for key in news["keys"]]
        turn = self.ask("catch_up", games=games, news=news)
        return {name: turn[name] for name in ("view", "offer", "save")}

    @property
    def view(self):
        return self.turn["view"]

    @property
    def stats(self):
        return self.view["stats"]

    @property
    def said(self):
        return english(*self.turn["said"])

    def open(self, fragment):
        self.ask("open_text", fragment=fragment, rules=PLAIN_RULES)
        return self

    def attempt(self, source, target, card=None, safe_home=False, **fields):
        gesture = {"source": source, "target": target, "card": card, **fields}
        return {"gesture": gesture, "on": self.view["id"], "safeHome": safe_home}

    def move(self, *gesture, **fields):
        self.ask("move", **self.attempt(*gesture, **fields))
        return self

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            self.ask("play", move=str(move), join=False)
        return self

    def new(self, rules=PLAIN_RULES, **found):
        self.ask("new", rules=rules, **found)
        return self

    def win(self, number):
        return self.open(f"deal={number}").play(winning_line(number))

    def lose(self, number):
        return self.open(f"deal={number}").play("D").new()

    def get_stuck(self):
        deck, moves = dead_end()
        return self.open(link(deck)).play(moves)

    def do(self, op, **fields):
        self.ask(op, **fields)
        return self

    def kept(self):
        return [(row["result"], row["moves"]) for row in self.games()]

    def carry(self):
        self.carries = True
        self.turn |= self.catch_up()
        return self

    def figures(self, *names):
        """Those of the first set of rules."""
        (figures, *_) = self.ask("statistics") or [dict.fromkeys(names)]
        return tuple((figures | figures.get("figures", {}))[name] for name in names)

    def lesson(self, game=None):
        return self.ask("lesson", game=game or self.save)

    def review(self):
        """The moments, and then the graph part by part."""
        whole = {"marks": self.ask("moments", game=self.save), "chances": []}
        while len(whole["chances"]) <= self.stats["moves"]:
            part = self.ask("chances", game=self.save, known=len(whole["chances"]))
            whole = {name: whole[name] + part[name] for name in whole}
        return whole

    def losing_move(self, effort=0):
        return self.ask("losing_move", game=self.save, effort=effort)

    def days(self):
        return self.ask("calendar")["days"]

    def games(self):
        return self.ask("your_games", skip=0)["rows"]

    def entry(self, row):
        return self.archive[row["key"]]["value"] if row["key"] else self.save

    def export(self):
        history = [entry["value"] for entry in self.archive.values()]
        head = {"kind": "klondike-backup", "version": 3, "earlier": {}}
        return (
            head | {"settings": {"carry": self.carries}} | {"game": self.save, "history": history}
        )

    def take_in(self, export):
        before = self.ask("arrival", game=None, before=[])["listed"]
        game = self.ask("unpack", export=export)["game"]
        self.ask("check_entries", entries=export.get("history", []), skipDamaged=False)
        self.arrived = self.ask("arrival", game=game, before=before)
        self.carries = export["settings"].get("carry", False)
        self.ask("adopt", **self.arrived)
        return self

    def clear(self):
        self.archive.clear()
        self.epoch += 1
        self.ask("forget")
        return self

    def reload(self, **fields):
        self.engine, self.tab = Engine(), f"tab{next(_TABS)}"
        self.ask("start", rules=PLAIN_RULES, migrated=None, **fields)
        return self
