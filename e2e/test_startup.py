"""Loading, failing to load, and the stored cards before the engine is up."""

import json
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.axe import violations
from klondike import Game
from tests.support import link
from tools.project import DIST


@contextmanager
def held_back(host, suffix):
    release = threading.Event()
    host.interfere = lambda path: release.wait(60) and None if path.endswith(suffix) else None
    try:
        yield
    finally:
        release.set()


_FOR_THE_FIRST_CARDS = ("index.html", "main.js", "ranks.woff2", "back-compass.svg", "icon.svg")


def test_a_newcomer_plays_a_real_deal_while_true_progress_shows(visitor, host):
    player = visitor(color_scheme="dark")
    sizes = {path.name: path.stat().st_size for path in DIST.glob("[re]*-*/*")}
    with held_back(host, ".wasm"):
        player.page.goto(host.url)
        total = sum(sizes.values())
        progress = player.page.get_by_role("progressbar")
        expect(progress).to_have_attribute("max", str(total))
        expect(progress).to_have_js_property("value", total - sizes["pyodide.asm.wasm"])
        assert (
            sum(size for path, size in host.sent if not path.startswith(("run", "eng"))) < 200_000
        )
        shown = player.table()
        player.tap("stock").expect_state("loading")
        drawn = player.table()
        assert violations(player) == []
    player.ready().expect_stats(moves=1)
    assert player.table() == drawn
    expect(progress).to_be_hidden()
    assert player.press("Undo").table() == shown
    deal = Game.deal(int(player.page.locator("#deal").text_content().split()[-1]))
    assert shown["7"] == [str(deal.deck).split()[27]]


FAULTS = [
    ("main.js", "damaged", "of the game did not download, or arrived damaged"),
    (".whl", "missing", ".whl could not be downloaded: the server answered 404"),
    (".wasm", "cut", "pyodide.asm.wasm could not be downloaded"),
    (".zip", "refuse", "no connection"),
    (".zip", "damaged", "python_stdlib.zip could not be downloaded: it arrived damaged"),
    ("asm.mjs", "damaged", "pyodide.asm.mjs could not be downloaded: it arrived damaged"),
]


def test_a_first_visit_keeps_within_its_sizes(visitor, host):
    visitor(offline_too=True).open().offline_ready()
    sizes = dict(host.sent)
    for_the_cards = (size for path, size in sizes.items() if path.endswith(_FOR_THE_FIRST_CARDS))
    assert sum(for_the_cards) <= 110_000
    assert sum(size for _, size in host.sent) <= 5_300_000


def test_a_failed_load_says_why_and_can_be_tried_again(visitor, host, errors):
    player = visitor()
    for suffix, fault, cause in FAULTS:
        host.interfere = lambda path, bad=(suffix, fault): bad[1] if path.endswith(bad[0]) else None
        if player.page.url == "about:blank":
            player.open(link())
        else:
            player.button("Try again").click()
        expect(player.page.get_by_role("alert")).to_contain_text(cause)
        player.expect_state("failed")
    assert violations(player) == []
    host.interfere = lambda path: None
    player.button("Try again").click()
    player.expect_state("playing")
    player.expect_in("QH", "1")
    errors.expect("|".join(suffix for suffix, _, _ in FAULTS))


def test_a_download_that_stalls_is_given_up(visitor, host, errors):
    player = visitor()
    player.page.clock.install()
    with held_back(host, ".wasm"):
        player.page.goto(host.url)
        others = (path.stat().st_size for path in DIST.glob("[re]*-*/*") if path.suffix != ".wasm")
        expect(player.page.get_by_role("progressbar")).to_have_js_property("value", sum(others))
        player.page.clock.run_for(15_000)
        expect(player.page.get_by_role("alert")).to_contain_text("nothing more is arriving")
    errors.expect(r"\.wasm")


def test_lost_art_leaves_readable_cards_and_can_be_fetched_again(visitor, host, errors):
    host.interfere = lambda path: "damaged" if path.endswith("QH.svg") else None
    player = visitor().open(link())
    player.expect_message("card pictures could not be downloaded")
    expect(player.card("QH").locator(".instead-of-art")).to_be_visible()
    host.interfere = lambda path: None
    with player.page.expect_navigation():
        player.button("Try again").click()
    expect(player.ready().card("QH").locator(".court")).to_be_visible()
    assert player.page.evaluate("notices.children.length") == 0


@pytest.mark.parametrize(
    ("script", "lacks"),
    [("delete self.WebAssembly", "WebAssembly"), ("delete Array.prototype.with", ".with")],
)
def test_a_browser_that_is_too_old_is_told_so(visitor, script, lacks):
    player = visitor()
    player.page.add_init_script(script)
    player.open().expect_state("failed")
    expect(player.page.get_by_role("alert")).to_contain_text(f"{lacks} is missing")


def test_a_returning_player_can_move_before_the_engine_is_up(player, host):
    before = player.play("5F").table()
    player.devtools.send("Network.clearBrowserCache")
    with held_back(host, ".whl"):
        player.page.reload()
        assert player.table() == before
        assert player.play("32").marked("pending") == ["2"]
        player.play("6F").expect_message("One moment")
        player.expect_state("loading")
    player.ready().expect_stats(moves=2, foundation=1)
    player.expect_in("5D", "2")
    assert player.marked("pending") == []


def test_nothing_tapped_while_a_link_loads_lands_on_its_deal(player, host):
    player.page.goto("about:blank")
    player.devtools.send("Network.clearBrowserCache")
    with held_back(host, ".whl"):
        player.page.goto(host.url + "#deal=7")
        expect(player.page.locator(".card:not([data-card])")).to_have_count(52)
        player.page.mouse.click(*player.spot("stock"))
    expect(player.ready().page.locator("#deal")).to_have_text("Deal 7")
    player.expect_stats(moves=0)


def test_statistics_wait_for_the_engine_and_an_export_does_not(player, host, errors):
    player.tap("stock").press("New game").tap("stock").devtools.send("Network.clearBrowserCache")
    errors.expect(r"\.whl")
    host.interfere = lambda path: "missing" if path.endswith(".whl") else None
    exported = json.loads(player.reload().download("Export your games"))
    deals = {entry["deal"] for entry in exported["history"] if entry["kind"] == "game"}
    assert (exported["game"]["moves"], len(deals)) == (1, 2)
    with held_back(host, ".whl"):
        player.page.reload()
        for name in ("Menu", "Statistics"):
            player.button(name).click()
        expect(player.page.locator("#statistics")).to_contain_text("Reading your games")
    expect(player.page.locator("#statistics")).to_contain_text("Under way1")


def test_the_policy_confines_the_page_and_the_worker(player, host, errors):
    # The same test server under another name is another origin.
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "notices.txt"
    attempt = "url => fetch(url, { mode: 'no-cors' }).then(() => 'fetched', () => 'blocked')"
    # The worker's own `fetch` is replaced at start-up, so this takes the browser's.
    in_worker = attempt.replace("fetch(url", "WorkerGlobalScope.prototype.fetch.call(self, url")
    for scope, script in ((player.page, attempt), (player.page.workers[-1], in_worker)):
        assert scope.evaluate(script, host.url + "notices.txt") == "fetched"
        assert scope.evaluate(script, elsewhere) == "blocked"
    errors.expect("notices.txt")


def test_the_single_file_plays_from_disk(visitor):
    player = visitor(offline=True)
    player.url = (DIST / "klondike.html").as_uri()
    player.open(link()).play("32").reload().expect_in("5D", "2")
    player.press("Undo", "Menu", "Deals and sharing", "Copy link").expect_report("has no address")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Paste this into Klondike solitaire: {link()}"
    player.press("Close", "Menu", "Settings").page.locator("[name=language]").select_option("ja")
    expect(player.page.locator("#settings-title")).to_have_text("設定")


def test_the_site_links_to_the_single_file_and_the_notices(player, host):
    links = player.press("Menu").page.get_by_role("dialog").get_by_role("link")
    assert [link.get_attribute("href") for link in links.all()] == ["klondike.html", "notices.txt"]
    assert "Mozilla Public License" in player.page.request.get(host.url + "notices.txt").text()


def test_index_html_opened_from_disk_says_what_to_do(visitor, errors):
    player = visitor()
    player.page.goto((DIST / "index.html").as_uri())
    link = player.page.get_by_role("link", name="klondike.html")
    expect(link).to_have_attribute("href", "klondike.html")
    errors.expect(r"main\.js|manifest")
