"""The option --full. Pytest takes options only from a conftest that every run loads."""

import pytest

from tests import samples


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="large samples, and the slow checks")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.addinivalue_line("markers", "full_only: runs only with --full")
    samples.is_full = config.getoption("full")


def pytest_collection_modifyitems(config, items):
    if not samples.is_full:
        slow = [item for item in items if item.get_closest_marker("full_only")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("full_only")]
