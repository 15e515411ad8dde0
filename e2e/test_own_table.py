"""Table colours, card backs, large print, sound and vibration."""

import json

from playwright.sync_api import expect

from tests.support import EASY, link

CONTRASTS = """() => {
  const root = document.documentElement;
  const light = (name) => {
    const hex = getComputedStyle(root).getPropertyValue(name).trim().slice(1);
    const parts = hex.length === 3 ? [...hex].map((digit) => digit + digit) : hex.match(/../g);
    const [r, g, b] = parts.map((part) => ((parseInt(part, 16) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratio = (a, b) => light(a) / light(b);
  return {
    text: Math.min(ratio("--on-felt-soft", "--bar"), ratio("--gold", "--bar")),
    shapes: Math.min(ratio("--paper", "--felt-lit"), ratio("--gold", "--felt-lit")),
    bar: getComputedStyle(root).backgroundColor,
  };
}"""
LISTEN = """{
  self.heard = [];
  self.felt = [];
  navigator.audioSession = {};
  navigator.vibrate = (pattern) => felt.push(pattern.length);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    heard.push(this.frequency.value);
    start.call(this, at);
  };
}; 0"""


def test_every_table_keeps_its_contrast(player):
    settings, found = player.press("Menu", "Settings").page.locator("#settings"), []
    for scheme in ("Light", "Dark"):
        settings.get_by_label(scheme, exact=True).click()
        for colour in settings.locator("[name=felt]").all():
            colour.click()
            found.append(player.page.evaluate(CONTRASTS))
    assert len({table["bar"] for table in found}) == 12
    assert min(table["text"] for table in found) >= 4.5
    assert min(table["shapes"] for table in found) >= 3


def test_the_preview_and_the_table_follow_the_choice(player):
    def rank_size():
        return player.card("QH").locator("text").bounding_box()["height"]

    usual = rank_size()
    player.choose("Lattice", "Large print").press("Menu", "Settings")
    for place in ("#look-preview", "#table"):
        assert "back-lattice" in player.page.locator(f"{place} .back").first.evaluate(
            "back => getComputedStyle(back).backgroundImage"
        )
        expect(player.page.locator(f"{place} .court")).to_have_count(0)
    assert rank_size() > 1.2 * usual


def test_the_look_applies_before_the_scripts_arrive(visitor):
    chosen = {"version": 2, "value": {"felt": "wine", "theme": "dark"}}
    player = visitor().plant(preferences=json.dumps(chosen))
    player.page.route("**/main.js", lambda _: None)
    player.page.goto(player.url, wait_until="commit")
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(25, 10, 13)")
    player.expect_state("loading")


def test_sound_and_vibration_wait_to_be_asked_for(at_table):
    player = at_table(link(EASY), on_phone=True)
    player.page.evaluate(LISTEN)
    player.keys("d", "u")
    assert player.page.evaluate("[heard, felt]") == [[], []]
    player.choose("Sound", "Vibration").page.evaluate("heard.length = felt.length = 0")
    first_notes = set()
    for move in ("D", "7F", "75"):
        first_notes.add(player.key_in(move).page.evaluate("heard.splice(0)[0]"))
    assert len(first_notes - {None}) == 3
    player.press("Restart").win_easily()
    assert player.page.evaluate("[felt.at(-1), navigator.audioSession.type]") == [5, "ambient"]
