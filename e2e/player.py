"""A player at the table, using real mouse, touch and key events."""

import functools
import json
import re

from playwright.sync_api import expect

from klondike import Move
from tests.page import Page
from tests.support import EASY, EASY_WIN, link

PREFIX = "klondike:/games/klondike/:"

_SETTLED = """async () => {
  const moving = () => document.getAnimations().some((a) => a.playState === "running");
  // A dialog's close event comes a frame after it has closed.
  const closing = "body[data-panel]:not(:has(dialog[open]))";
  const waiting = () => location.hash || document.querySelector(`[aria-busy], ${closing}`);
  while (document.body.dataset.state !== "failed" && (waiting() || moving())) {
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
}"""

# As another tab might: wipe the storage, and leave an untouched deal there.
_START_AFRESH = """async ([prefix, table]) => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const form of document.forms) form.reset();
  localStorage.clear();
  for (const name of ["history", "spare"]) {
    const deleting = indexedDB.deleteDatabase(prefix + name);
    await new Promise((resolve) => { deleting.onsuccess = resolve });
  }
  localStorage.setItem(`${prefix}epoch`, `{"version":1,"value":${Math.random()}}`);
  localStorage.setItem(`${prefix}preferences`, `{"version":2,"value":{},"x":${Math.random()}}`);
  localStorage.setItem(`${prefix}table`, table);
  dispatchEvent(new Event("storage"));
  for (const ok of document.querySelectorAll("#notices button:last-child")) ok.click();
  document.querySelector('[data-pile="stock"]').focus();
  document.activeElement.blur();
}"""


@functools.cache
def _untouched_table():
    page = Page().open("deal=999")
    return json.dumps({"version": 3, "value": {"save": page.save, "view": page.view}})


def ending(cards):
    """Moves of the easy deal that leave so many cards, all of them in the waste."""
    return EASY_WIN[: len(EASY_WIN) - 2 * cards] + ["D"] * cards


def near_the_win(cards):
    """A link, so its moves are someone else's."""
    return link(EASY, ending(cards))


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.devtools = page.context.new_cdp_session(page)

    def start_afresh(self):
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        self.settled()
        self.page.evaluate(_START_AFRESH, [PREFIX, _untouched_table()])
        return self.settled()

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
        self.page.evaluate(_SETTLED)
        return self

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, pile):
        return self.page.locator(f'[data-pile="{pile}"]')

    def _all(self, selector, expression):
        script = f"(selector) => [...document.querySelectorAll(selector)].map((it) => {expression})"
        return self.page.evaluate(script, selector)

    def cards_in(self, pile):
        return self._all(f'[data-in="{pile}"]', "it.dataset.card")

    def table(self):
        cards = self._all("[data-in]", "[it.dataset.in, it.dataset.card]")
        return {pile: [c for at, c in cards if at == pile] for pile in ["waste", *"1234567cdhs"]}

    def marked(self, mark):
        return self._all(f'[data-marked="{mark}"]', "it.dataset.pile")

    def button(self, name):
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open])) #app")
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self.settled()

    def keys(self, *names):
        for name in names:
            self.page.keyboard.press(name)
        return self.settled()

    def choose(self, *labels):
        """Change settings, by their labels."""
        self.press("Menu", "Settings")
        for label in labels:
            self.page.locator("#settings").get_by_label(re.compile(f"^{label}")).click()
        return self.press("Close")

    def spot(self, name):
        """A point on the visible strip of a card, or on a pile's place."""
        selector = f'[data-{"card" if len(name) == 2 else "pile"}="{name}"]'
        (box,) = self._all(selector, "it.getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.15

    def tap(self, *names):
        for name in names:
            self.page.mouse.click(*self.spot(name))
        return self.settled()

    def lift(self, name, to):
        self.page.mouse.move(*self.spot(name))
        self.page.mouse.down()
        self.page.mouse.move(*(self.spot(to) if isinstance(to, str) else to))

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

    def key_in(self, *moves):
        keys = []
        for move in (Move.parse(str(move)) for move in moves):
            if move.source in "cdhs":
                keys += ["Home", *["ArrowRight"] * (2 + "cdhs".index(move.source)), "Enter"]
            keys += (move.source * (move.source not in "cdhs") + move.target).lower()
        return self.keys(*keys)

    def win_easily(self):
        """On the easy deal."""
        self.keys("a", *"da" * 24).expect_state("won")
        return self

    def other_programs(self):
        """Opens Deals and sharing, with its part for files unfolded."""
        if not self.page.locator("#deals").is_visible():
            self.press("Menu", "Deals and sharing")
        if not self.page.locator("#paste").is_visible():
            self.page.get_by_text("Files and other programs").click()
        return self

    def figures(self):
        """The first set of rules' statistics."""
        self.press("Menu", "Statistics")
        found = self._all(
            "#statistics dl:first-of-type div", "[...it.children].map((c) => c.textContent)"
        )
        self.press("Close")
        return dict(found)

    def games(self):
        """Opens Your games, and returns each one's result and moves."""
        return self.press("Menu", "Your games")._all("[data-game] b", "it.textContent")

    def open_game(self, index):
        self.page.locator("[data-game]").nth(index).click()
        return self.settled()

    def choose_file(self, button, data):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files({"name": "file.txt", "mimeType": "text/plain", "buffer": data})
        return self

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.path().read_bytes()

    def plant(self, **texts):
        """Put text in storage before the game opens."""
        blank = '<link rel="icon" href="data:,">'
        self.page.route("**/blank", lambda to: to.fulfill(body=blank, content_type="text/html"))
        self.page.goto(self.url + "blank")
        for name, text in texts.items():
            self.page.evaluate(
                "([key, text]) => localStorage.setItem(key, text)", [PREFIX + name, text]
            )
        return self

    def stored(self, name):
        return json.loads(
            self.page.evaluate("key => localStorage.getItem(key)", PREFIX + name) or "null"
        )

    def everything_stored(self):
        return self.page.evaluate("Object.values(localStorage)")

    def expect_stats(self, **stats):
        for name, value in stats.items():
            expect(self.page.locator(f'[data-stat="{name}"]')).to_have_text(str(value))

    def expect_in(self, card, pile):
        expect(self.card(card)).to_have_attribute("data-in", pile)

    def expect_state(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)

    def expect_message(self, text):
        expect(self.page.locator("#messages")).to_contain_text(text)

    def expect_report(self, text):
        expect(self.page.locator("dialog[open] .report")).to_contain_text(text)

    def expect_spoken(self, text):
        expect(self.page.locator("#voice")).to_contain_text(text)

    def offline_ready(self, state="ready"):
        expect(self.page.locator("body")).to_have_attribute("data-offline", state)
        return self
