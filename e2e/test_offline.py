"""Offline play, and updates between two real builds."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import link
from tools import site
from tools.project import DIST, ROOT

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker?.state ?? "activated";
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A build whose page and engine both differ from dist/, in words that a test can see."""
    root = tmp_path_factory.mktemp("next")
    for name in ("web", "engine", "licences"):
        shutil.copytree(ROOT / name, root / name)
    for name in ("pyproject.toml", "LICENSE", "NOTICES.md"):
        shutil.copy(ROOT / name, root)
    for name, old, new in (
        ("engine/klondike/wording/refusals.py", "colours must alternate", "next engine"),
        ("web/wording/words.js", "Your own deck", "next page"),
        ("web/locales/de.po", "Your own deck", "no longer used"),
    ):
        (root / name).write_text((root / name).read_text("utf-8").replace(old, new), "utf-8")
    site.build(root / "dist", root)
    return root / "dist"


def expect_release(player, *, is_next):
    expect(player.page.locator("#deal")).to_have_text("next page" if is_next else "Your own deck")
    player.drag("5C", "6S").expect_message("next engine" if is_next else "colours must alternate")


def unplug(host, player):
    host.interfere = lambda path: "refuse"
    player.devtools.send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_offline(visitor, host):
    player = visitor(offline_too=True).open(link()).offline_ready()
    player.expect_message("Ready to play offline")
    fetched = [path for path, _ in host.sent]
    assert sum(path.endswith(".wasm") for path in fetched) == 1
    assert "klondike.html" not in fetched
    unplug(host, player)
    player.reload().offline_ready()
    expect(player.page.locator("#toast")).to_be_hidden()
    player.play("32").press("Hint", "Menu", "How to play", "Close", "Menu", "Daily deal")
    expect(player.page.locator("#label")).to_contain_text("Daily deal")


def test_it_can_be_installed_from_a_host_that_rewrites_links(visitor, host, tmp_path):
    host.folder = shutil.copytree(DIST, tmp_path / "site")
    index = host.folder / "index.html"
    index.write_bytes(index.read_bytes().replace(b'"klondike.html"', b"'/klondike'"))
    player = visitor(offline_too=True).open().offline_ready()
    faults = player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert player.devtools.send("Page.getAppManifest")["manifest"]["scope"] == player.url


def test_an_update_arrives_whole_and_interrupts_nothing(visitor, host, next_release):
    player = visitor(offline_too=True).open(link(moves="5F")).offline_ready()
    player.page.evaluate("caches.open('another site')")
    player.devtools.send("Network.clearBrowserCache")
    host.folder = next_release
    host.sent.clear()
    assert player.page.evaluate(UPDATE) == "activated"
    assert [path for path, _ in host.sent if path.startswith(("runtime-", "art-"))] == []
    unplug(host, player.offline_ready("updated"))
    # Even a worker started now must be of the page's own release.
    player.page.workers[0].evaluate("setTimeout(() => { throw new Error('dead') })")
    expect_release(player, is_next=False)
    expect_release(player.reload().offline_ready(), is_next=True)
    player.press("Undo").expect_stats(moves=0)
    assert len(player.page.evaluate("caches.keys()")) == 2
    assert player.page.evaluate("caches.has('another site')")


def test_an_update_cut_off_halfway_changes_nothing(visitor, host, next_release):
    player = visitor(offline_too=True).open(link()).offline_ready()
    host.folder = next_release
    host.interfere = lambda path: "cut" if path.endswith(".whl") else None
    assert player.page.evaluate(UPDATE) == "redundant"
    unplug(host, player)
    expect_release(player.reload(), is_next=False)
    host.interfere = lambda path: None
    assert player.page.evaluate(UPDATE) == "activated"
    expect_release(player.reload(), is_next=True)


def test_an_update_brings_the_language_in_use(visitor, host, next_release):
    player = visitor(offline_too=True, locale="de").open(link()).offline_ready()
    host.folder = next_release
    assert player.page.evaluate(UPDATE) == "activated"
    unplug(host, player.offline_ready("updated"))
    expect(player.reload().page.locator("#deal")).to_have_text("next page")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")


def test_the_worker_of_the_site_above_is_not_taken_for_ours(visitor, host, tmp_path, errors):
    """Files that our own worker serves are trusted, since it has checked their hashes."""
    shutil.copytree(DIST, tmp_path / "game")
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    (tmp_path / "blog.js").write_text("onfetch = () => {}")
    host.folder, player = tmp_path, visitor(offline_too=True)
    player.page.goto(host.url)
    player.page.evaluate(
        "navigator.serviceWorker.register('blog.js').then(() => navigator.serviceWorker.ready)"
    )
    host.interfere = lambda path: "damaged" if path.endswith(".whl") else None
    player.open("game/")
    assert player.page.evaluate("navigator.serviceWorker.controller.scriptURL").endswith("blog.js")
    expect(player.page.locator("#failure")).to_contain_text("arrived damaged")
    host.interfere = lambda path: None
    player.reload().offline_ready()
