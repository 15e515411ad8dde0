"""The whole browser is killed, so nothing that it held in memory is ever written."""

import os
import signal
import time
from contextlib import contextmanager

import pytest

from e2e.player import PREFIX, Player
from tests.support import EASY, link
from tools import browser

SPARE_HAS = """async ([name, moves]) => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = resolve });
  const database = (await done(indexedDB.open(name))).target.result;
  const read = () => done(database.transaction("spare").objectStore("spare").get("spare"));
  while ((await read()).target.result?.save.moves !== moves);
}"""


@pytest.fixture
def visit(site, host, tmp_path):
    """Each visit is to the same profile on disk, and ends with every process being killed."""

    @contextmanager
    def until_killed():
        context = site.chromium.browser_type.launch_persistent_context(
            tmp_path,
            executable_path=browser.find(site.playwright),
            args=browser.FLAGS,
            reduced_motion="reduce",
            service_workers="block",
        )
        context.set_default_timeout(site.patience_ms)
        try:
            yield Player(context.pages[0], host.url)
        finally:
            found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
            with context.expect_event("close"):
                for process in found["processInfo"]:
                    os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))

    return until_killed


def test_a_finished_game_and_the_next_outlive_the_browser(visit):
    with visit() as player:
        table = player.open(link(EASY)).win_easily().press("New game").keys(*"ddd").table()
        player.page.evaluate(SPARE_HAS, [PREFIX + "spare", 3])
    with visit() as player:
        assert player.open().table() == table
        assert player.games() == ["On the table, 3 moves", "Won, 76 moves"]


@pytest.mark.full_only
def test_of_a_minute_and_a_half_of_play_at_most_two_seconds_are_lost(visit):
    with visit() as player:
        player.open(link())
        made = [time.monotonic()]
        while made[-1] < made[0] + 90:
            player.keys("d")
            made.append(time.monotonic())
    with visit() as player:
        kept = player.open().stored("table")["value"]["view"]["stats"]["moves"]
    assert made[-1] - made[kept] <= 2
