"""A player at the table, using real mouse, touch and key events."""

import json
import re

from playwright.sync_api import expect

from klondike import Move
from tests.support import deck_with, rows

WIN = min(rows("lines1.tsv"), key=lambda row: len(row["line"]))
# The 5♦ and the waste's 5♥ fit on the 6♠, the Q♥ on the K♠, and the clubs can go home.
SAMPLE = deck_with(
    "QH 6S 5D 5C AC 2C KS", stock="5H 9D 4S", hidden={8: "JD", 19: "TS", 23: "TC", 26: "9H"}
)


def link(deck=SAMPLE, moves="", **rules):
    moves = moves.split() if isinstance(moves, str) else map(str, moves)
    fields = {"deck": str(deck).replace(" ", ""), **rules, "moves": ",".join(moves)}
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items() if value)


def near_the_win(moves_left):
    return link(WIN["deck"], WIN["line"].split()[:-moves_left])


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.devtools = page.context.new_cdp_session(page)

    def open(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator("body")).not_to_have_attribute("data-state", "loading")
        return self.settled()

    def settled(self):
        """Wait until the engine has answered and every card has landed."""
        self.page.evaluate(
            """async () => {
              const moving = () => document.getAnimations().some((a) => a.playState === "running");
              while (document.querySelector("#table[aria-busy]") || moving()) {
                await new Promise(requestAnimationFrame);
              }
            }"""
        )
        return self

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, pile):
        return self.page.locator(f'[data-pile="{pile}"]')

    def cards_in(self, pile):
        cards = self.page.locator(f'[data-in="{pile}"]')
        return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")

    def table(self):
        return {pile: self.cards_in(pile) for pile in ["waste", *"1234567cdhs"]}

    def marked(self, mark):
        piles = self.page.locator(f'[data-marked="{mark}"]')
        return piles.evaluate_all("piles => piles.map((pile) => pile.dataset.pile)")

    def button(self, name):
        dialog = self.page.locator("dialog[open]")
        return (dialog if dialog.count() else self.page).get_by_role(
            "button", name=name, exact=True
        )

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self.settled()

    def choose(self, *labels):
        """Change settings, by their labels."""
        self.press("Menu", "Settings")
        for label in labels:
            self.page.locator("#settings").get_by_label(re.compile(f"^{label}")).click()
        return self.press("Close")

    def spot(self, name):
        """A point on the visible strip of a card, or on a pile's place."""
        box = (self.card(name) if len(name) == 2 else self.pile(name)).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.15

    def tap(self, *names):
        for name in names:
            self.page.mouse.click(*self.spot(name))
        return self.settled()

    def lift(self, name, to):
        self.page.mouse.move(*self.spot(name))
        self.page.mouse.down()
        self.page.mouse.move(*(self.spot(to) if isinstance(to, str) else to), steps=2)

    def drag(self, name, to):
        self.lift(name, to)
        self.page.mouse.up()
        return self.settled()

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def play(self, notation, *, by_drag=True):
        move = Move.parse(str(notation))
        if move.source == "D":
            return self.tap("stock")
        card = self.cards_in(move.source.replace("W", "waste"))[-move.count]
        target = card[1].lower() if move.target == "F" else move.target
        return self.drag(card, target) if by_drag else self.tap(card, target)

    def key_in(self, move):
        keys = [move.source.lower()]
        if move.source in "cdhs":
            keys = ["Home", *["ArrowRight"] * (2 + "cdhs".index(move.source)), "Enter"]
        for key in keys + list(move.target.lower()):
            self.page.keyboard.press(key)
        return self.settled()

    def stored(self, name):
        key = f"klondike:/games/klondike/:{name}"
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", key))

    def expect_stats(self, **stats):
        for name, value in stats.items():
            expect(self.page.locator(f'[data-stat="{name}"]')).to_have_text(str(value))

    def expect_in(self, card, pile):
        expect(self.card(card)).to_have_attribute("data-in", pile)

    def expect_state(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)

    def expect_message(self, text):
        expect(self.page.locator("#messages")).to_contain_text(text)

    def expect_spoken(self, text):
        expect(self.page.locator("#voice")).to_contain_text(text)

    def offline_ready(self, state="ready"):
        expect(self.page.locator("body")).to_have_attribute("data-offline", state)
        return self
