"""Every test runs on the built site under a sub-path, and fails on an error or outside request."""

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.player import Player, link
from tools import browser
from tools.host import Host
from tools.project import DIST

expect.set_options(timeout=20_000)

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield browser.launch(playwright)


@pytest.fixture
def host():
    with Host(DIST) as started:
        yield started


@pytest.fixture
def errors():
    """What the page logged. A test that causes a fault on purpose clears it."""
    logged = []
    yield logged
    assert logged == []


@pytest.fixture
def visitor(chromium, host, errors):
    """Makes a player in a fresh browser profile, or in a new tab `beside` another."""
    contexts = []

    def check_request(request):
        if not request.url.startswith((host.url, "blob:", "data:", DIST.as_uri())):
            errors.append(f"outside request: {request.url}")

    def make(beside=None, *, offline_too=False, **options):
        if beside is None:
            options = {"reduced_motion": "reduce", **options}
            context = chromium.new_context(**options)
            if not offline_too:
                context.add_init_script("delete Navigator.prototype.serviceWorker")
            context.on("request", check_request)
            context.on("console", lambda line: line.type == "error" and errors.append(line.text))
            context.on("weberror", lambda error: errors.append(str(error.error)))
            contexts.append(context)
        return Player((beside.page.context if beside else context).new_page(), host.url)

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def player(visitor):
    """At a desktop, on the sample deal."""
    return visitor().open(link())


@pytest.fixture
def phone(visitor):
    """On a phone, with animation, on the sample deal."""
    return visitor(**PHONE, reduced_motion="no-preference").open(link())
