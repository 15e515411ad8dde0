import json
import re

import pytest
from playwright.sync_api import expect

from e2e.tour import click, screens
from tests.support import link
from tools.languages.catalogues import key_of
from tools.languages.extraction import template
from tools.project import DIST, ROOT

# With no Latin letter, so that any which shows has bypassed the catalogue.
FOREIGN = str.maketrans("abcdefghijklmnopqrstuvwxyz", "àƀçđéƒĝĥîĵķĺɱñöþǫŕšţûṽŵẋýž")

ENGLISH_LEFT = """() => {
  const own = '[translate="no"], script, style, #days, #month, .games small, #challenge';
  const texts = [...document.querySelectorAll("html *")].filter((it) => !it.closest(own))
    .flatMap((it) => [
      it.getAttribute("aria-label"), it.getAttribute("aria-valuetext"), it.placeholder,
      ...[...it.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ]);
  return texts.filter((text) => text && /[a-z]{2}/.test(text.replace("{detail}", "")));
}"""
CUT_OFF = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const faults = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!parent.checkVisibility() || parent.closest(".unseen, .pile, svg, h1")) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    if (!text.width) continue;
    const holders = "button, label, .figures > *, .message, #about > *, .panel, dialog, #app";
    const holder = parent.closest(holders);
    const { left, right, top, bottom } = holder.getBoundingClientRect();
    const isOut = text.left < Math.max(0, left) - 1 || text.right > Math.min(innerWidth, right) + 1;
    const spills = holder.matches("button") && (text.top < top - 2 || text.bottom > bottom + 2);
    if (isOut || spills) faults.push(walker.currentNode.data);
  }
  return faults;
}"""
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def stretched(english):
    """Each word is about 40% longer."""

    def stretch(part):
        word = part[0]
        return (
            word
            if word[0] in "{<"
            else (word + word[: len(word) * 2 // 5].lower()).translate(FOREIGN)
        )

    return re.sub(r"\{\w+\}|</?b>|[A-Za-z]+", stretch, english)


def words(tag):
    return json.loads(next(DIST.glob(f"words-*/{tag}.json")).read_bytes())["messages"]


def test_a_stretched_language_is_whole_and_fits_a_small_phone(visitor):
    messages = {
        key_of(it): stretched(it.id if isinstance(it.id, str) else it.id[1])
        for it in template(ROOT)
        if it.id
    }
    player, faults = visitor(locale="de", **SMALL_PHONE), {}
    catalogue = {"direction": "ltr", "forms": "0" * 200, "messages": messages}
    player.page.route("**/de.json", lambda route: route.fulfill(json=catalogue))
    for screen in screens(player.open(link())):
        if found := player.page.evaluate(ENGLISH_LEFT) + player.page.evaluate(CUT_OFF):
            faults[screen] = found
    assert faults == {}


def test_a_first_visit_waits_only_for_its_language_and_keeps_them_all_offline(visitor, host):
    player, said = visitor(locale="pt-PT", offline_too=True), words("pt-BR")
    player.open(link()).offline_ready()
    paths = [path for path, _ in host.sent]
    before_the_game = paths[: paths.index("sw.js")]
    assert [it.partition("/")[2] for it in before_the_game if it.endswith(".json")] == [
        "pt-BR.json"
    ]
    manifest = player.devtools.send("Page.getAppManifest")["manifest"]
    assert (manifest["name"], manifest["scope"]) == (said["Klondike solitaire"], player.url)
    host.interfere = lambda path: "refuse"
    player.devtools.send("Network.clearBrowserCache")
    player.reload().keys("u").expect_message(said["There is no move to undo."])
    expect(player.page.locator("html")).to_have_attribute("lang", "pt-BR")
    click(player, '[data-open="menu"]')
    click(player, '[data-open="settings"]').page.locator("#language").select_option("ja")
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")


def test_notices_follow_the_language_and_dates_its_script(visitor):
    player = visitor(locale="zh-TW").open("#deal=x")
    notice = player.page.locator("#notices button")
    expect(notice).to_have_text(words("zh-Hans")["OK"])
    click(click(player, '[data-open="menu"]'), '[data-open="calendar"]')
    expect(player.page.locator("#days th").first).to_contain_text("周")
    click(player.keys("Escape"), '[data-open="menu"]')
    click(player, '[data-open="settings"]').page.locator("#language").select_option("en")
    expect(notice).to_have_text("OK")


@pytest.mark.parametrize("arrives", [True, False])
def test_nothing_shows_in_english_while_the_catalogue_is_on_its_way(visitor, errors, arrives):
    player, held = visitor(locale="ja"), []
    player.page.route("**/main.js", lambda route: route.abort())
    player.page.route("**/ja.json", lambda route: held.append(route))
    player.page.goto(player.url)
    player.expect_state("failed")
    expect(player.page.locator("#failure")).to_be_hidden()
    player.page.route("**/ja.json", lambda route: route.abort())
    held[0].continue_() if arrives else held[0].abort()
    english = "Part of the game did not download, or arrived damaged."
    expect(
        player.page.get_by_text(words("ja")[english] if arrives else english).first
    ).to_be_visible()
    errors.expect(r"main\.js|ja\.json")


def test_a_setting_changes_the_language_in_the_middle_of_a_game(visitor):
    player = visitor().open(link()).keys("d", "d")
    table, places = player.table(), [player.spot(pile)[0] for pile in ("stock", "1", "7")]
    choice = player.press("Menu", "Settings").page.locator("[name=language]")
    choice.select_option("ru")
    expect(player.pile("stock")).to_contain_text("22 карты")
    player.page.route("**/fr.json", lambda route: route.fulfill(body="cut sh"))
    choice.select_option("fr")
    player.expect_report(words("ru")[next(it for it in words("ru") if it.startswith("That lang"))])
    expect(choice).to_have_value("ru")
    assert player.stored("preferences")["value"]["language"] == "ru"
    choice.select_option("ar")
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl")
    assert player.page.locator("#settings .close").bounding_box()["x"] < 550
    click(player, "#settings .close").drag("5C", "6S")
    chip = player.page.locator("#toast .chip").first
    middle = chip.bounding_box()["x"] + chip.bounding_box()["width"] / 2
    assert chip.locator("svg").bounding_box()["x"] + 4 > middle
    assert (player.table(), [player.spot(pile)[0] for pile in ("stock", "1", "7")]) == (
        table,
        places,
    )
    expect(player.reload().button(words("ar")["Hint"])).to_be_visible()
