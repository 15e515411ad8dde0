"""Loading, failing to load, and the stored cards before the engine is up."""

import json
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.test_access import violations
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


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_table_and_true_progress_show_while_loading(visitor, host, theme):
    player = visitor(color_scheme=theme)
    sizes = {path.name: path.stat().st_size for path in DIST.glob("[re]*-*/*")}
    with held_back(host, ".wasm"):
        player.page.goto(host.url)
        total = sum(sizes.values())
        progress = player.page.get_by_role("progressbar")
        expect(progress).to_have_attribute("max", str(total))
        expect(progress).to_have_js_property("value", total - sizes["pyodide.asm.wasm"])
        expect(player.pile("7")).to_be_visible()
        player.expect_state("loading")
        assert violations(player) == []
    player.expect_state("playing")
    expect(progress).to_be_hidden()


@pytest.mark.parametrize(
    ("suffix", "fault", "cause"),
    [
        (".whl", "missing", ".whl could not be downloaded: the server answered 404"),
        (".wasm", "cut", "pyodide.asm.wasm could not be downloaded"),
        (".zip", "refuse", "no connection"),
        ("worker.js", "missing", "worker could not start"),
        ("main.js", "missing", "scripts did not download"),
    ],
)
def test_a_failed_load_says_why_and_can_be_tried_again(visitor, host, errors, suffix, fault, cause):
    host.interfere = lambda path: fault if path.endswith(suffix) else None
    player = visitor().open(link())
    player.expect_state("failed")
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    assert violations(player) == []
    host.interfere = lambda path: None
    player.button("Try again").click()
    player.expect_in("QH", "1")
    errors.clear()


def test_a_browser_without_webassembly_is_told_so(visitor):
    player = visitor()
    player.page.add_init_script("delete self.WebAssembly")
    player.open().expect_state("failed")
    expect(player.page.get_by_role("alert")).to_contain_text("WebAssembly is missing")


@pytest.mark.parametrize(("move", "card", "pile"), [("32", "5D", "2"), ("D", "5H", "waste")])
def test_a_returning_player_can_move_before_the_engine_is_up(player, host, move, card, pile):
    before = player.play("5F").table()
    player.devtools.send("Network.clearBrowserCache")
    with held_back(host, ".whl"):
        player.page.reload()
        assert player.table() == before
        assert player.play(move).marked("pending") == [pile]
        player.play("6F").expect_message("One moment")
        player.expect_state("loading")
    player.ready().expect_stats(moves=2, foundation=1)
    player.expect_in(card, pile)
    assert player.marked("pending") == []


def test_nothing_tapped_while_a_link_loads_lands_on_its_deal(player, host):
    player.page.goto("about:blank")
    player.devtools.send("Network.clearBrowserCache")
    with held_back(host, ".whl"):
        player.page.goto(host.url + "#deal=7")
        player.page.mouse.click(*player.spot("stock"))
    expect(player.ready().page.locator("#deal")).to_have_text("Deal 7")
    player.expect_stats(moves=0)


def test_statistics_wait_for_the_engine_and_an_export_does_not(player, host, errors):
    player.tap("stock").press("New game").tap("stock").devtools.send("Network.clearBrowserCache")
    host.interfere = lambda path: "missing" if path.endswith(".whl") else None
    exported = json.loads(player.reload().download("Export your games"))
    assert (exported["game"]["moves"], len(exported["history"])) == (1, 1)
    errors.clear()
    with held_back(host, ".whl"):
        player.page.reload()
        player.press("Menu", "Statistics")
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
    errors.clear()


def test_the_single_file_plays_from_disk(visitor):
    player = visitor(offline=True)
    player.url = (DIST / "klondike.html").as_uri()
    player.open(link()).play("32").reload().expect_in("5D", "2")
    player.press("Undo").expect_stats(moves=0)


def test_the_site_links_to_the_single_file_and_the_notices(player, host):
    links = player.press("Menu").page.get_by_role("dialog").get_by_role("link")
    assert [link.get_attribute("href") for link in links.all()] == ["klondike.html", "notices.txt"]
    assert "Mozilla Public License" in player.page.request.get(host.url + "notices.txt").text()


def test_index_html_opened_from_disk_says_what_to_do(visitor, errors):
    player = visitor()
    player.page.goto((DIST / "index.html").as_uri())
    player.page.get_by_role("link", name="klondike.html").click()
    player.expect_state("playing")
    errors.clear()
