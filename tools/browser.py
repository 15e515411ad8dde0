"""Finds a Chromium for Playwright. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
)

# An imitated GPU, and the address bar's own hidden pages, cost more than the game does.
FLAGS = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]


def find(playwright: Playwright) -> str | None:
    chosen = os.environ.get("KLONDIKE_BROWSER")
    candidates = [chosen] if chosen else [*_NAMES, *_PLACES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=[*FLAGS, *flags])


def _succeeds(*command: str | Path) -> bool:
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=quiet, capture_output=True, check=False).returncode == 0


def _ensure(playwright: Playwright) -> None:
    if find(playwright):
        return
    if chosen := os.environ.get("KLONDIKE_BROWSER"):
        sys.exit(f"KLONDIKE_BROWSER names {chosen}, which is not a program.")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with_apt = is_root and shutil.which("apt-get")
    print("No Chromium or Chrome was found; trying Playwright's download.", flush=True)
    libraries = ["--with-deps"] if with_apt else []
    install = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    if _succeeds(*install):
        _succeeds(*install, *libraries)
    elif with_apt:
        print("That failed; installing Debian's chromium.", flush=True)
        _succeeds("apt-get", "update")
        _succeeds("apt-get", "install", "--yes", "chromium")
    if not find(playwright):
        sys.exit("Install Chromium or Chrome (on Debian: sudo apt-get install chromium).")


if __name__ == "__main__":
    with sync_playwright() as started:
        _ensure(started)
