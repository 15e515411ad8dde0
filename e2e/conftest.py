"""Every test runs on the built site under a sub-path, and fails on an error or outside request."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.player import Player
from e2e.wire import Wire
from tests.support import link
from tools import browser
from tools.host import Host
from tools.project import DIST

PATIENCE_MS = int(os.environ.get("KLONDIKE_PATIENCE_MS", 60_000))
expect.set_options(timeout=PATIENCE_MS)

# Optimising the interpreter takes longer than most tests.
_NO_OPTIMISING = "--js-flags=--liftoff-only"

DESKTOP = {"viewport": {"width": 1100, "height": 640}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Errors(list):
    """What the pages have logged. A failed request is logged with its address."""

    expected = "(?!)"

    def expect(self, pattern):
        """For a fault that a test causes. It holds to the test's end, as logs may come late."""
        self.expected += f"|{pattern}"


class Site:
    """The browser and the host, with what the pages have logged."""

    patience_ms = PATIENCE_MS

    def __init__(self, playwright, host):
        self.playwright, self.host = playwright, host
        self.chromium = browser.launch(playwright, _NO_OPTIMISING)
        self.errors = Errors()
        self.shared_tabs = {}

    def new_context(self, *, offline_too=False, **options):
        clipboard = ["clipboard-read", "clipboard-write"]
        options = {**DESKTOP, "reduced_motion": "reduce", "permissions": clipboard, **options}
        context = self.chromium.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        if not offline_too:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("request", self._check_request)
        context.on("console", self._check_console)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        return context

    def _check_console(self, line):
        if line.type == "error":
            self.errors.append(f"{line.text} {line.location['url']}")

    def _check_request(self, request):
        if not request.url.startswith((self.host.url, "blob:", "data:", DIST.as_uri())):
            self.errors.append(f"outside request: {request.url}")


@pytest.fixture(scope="session")
def site():
    with sync_playwright() as playwright, Host(DIST) as host:
        yield Site(playwright, host)


@pytest.fixture
def host(site):
    site.host.sent.clear()
    yield site.host
    site.host.folder, site.host.interfere = DIST, lambda path: None


@pytest.fixture
def errors(site):
    site.errors = errors = Errors()
    yield errors
    assert [error for error in errors if not re.search(errors.expected, error)] == []


@pytest.fixture
def visitor(site, host, errors):
    """Makes a player in a fresh browser profile, or in a new tab `beside` another."""
    opened = []

    def make(beside=None, **options):
        context = beside.page.context if beside else site.new_context(**options)
        page = context.new_page()
        opened.append(page if beside else context)
        return Player(page, host.url)

    yield make
    for page_or_context in reversed(opened):
        page_or_context.close()


@pytest.fixture
def at_table(site, host, errors, request):
    """Seats a player at a link, with nothing stored, in a tab whose engine is already up.

    Starting Python costs more than most tests, so they share a desktop and a phone.
    """
    # A tab serves one module, and none after a failure.
    occasion = request.module.__name__, request.session.testsfailed

    def seat(fragment=None, *, on_phone=False, **media):
        device = PHONE if on_phone else DESKTOP
        tab, seen = site.shared_tabs.pop(on_phone, (None, None))
        if tab and (tab.page.is_closed() or seen != occasion):
            tab = tab.page.context.close()
        tab = tab or Player(site.new_context(**device).new_page(), host.url).open()
        site.shared_tabs[on_phone] = tab, occasion
        tab.page.set_viewport_size(media.pop("viewport", device["viewport"]))
        usual = {"reduced_motion": "reduce", "color_scheme": "light", "forced_colors": "none"}
        tab.page.emulate_media(**usual | media)
        # The table is laid out for its new size in the next frame.
        tab.page.evaluate("new Promise(requestAnimationFrame)")
        # From within the page: told to go where it has just been, the browser may reload instead.
        tab.start_afresh().page.evaluate("hash => { location.hash = hash }", fragment or link())
        return tab.ready()

    return seat


@pytest.fixture
def player(at_table):
    """At a desktop, on the sample deal."""
    return at_table()


@pytest.fixture
def wire(player):
    """Between that player's page and its engine."""
    wire = Wire(player.page).listen()
    yield wire
    wire.release()


@pytest.fixture
def phone(at_table):
    """On a phone, with animation, on the sample deal."""
    return at_table(on_phone=True, reduced_motion="no-preference")
