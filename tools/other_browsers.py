"""Plays a few moves in Firefox and WebKitGTK: served, offline, and from the single file."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService
from selenium.webdriver.webkitgtk.webdriver import WebDriver as WebKit

from . import single_file, site
from .host import Host
from .project import CACHE, DIST, BuildError


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise BuildError(f"{names[0]} is not installed; docs/development.md lists what is needed.")
    return found


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    driver: WebDriver = webdriver.Firefox(
        options, webdriver.FirefoxService(_program("geckodriver"))
    )
    return driver


def _webkit() -> WebDriver:
    options = WebKitOptions()
    places = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = _program("MiniBrowser", *places)
    options.add_argument("--automation")
    return WebKit(options=options, service=WebKitService(_program("WebKitWebDriver")))


def _wait_for(driver: WebDriver, selector: str) -> None:
    found = f"{selector}, body[data-state=failed]"
    WebDriverWait(driver, 60).until(lambda _: driver.find_elements(By.CSS_SELECTOR, found))
    if why := driver.find_element(By.ID, "failure-text").text:
        raise BuildError(why)


def _wait_for_rest(driver: WebDriver) -> None:
    """WebKit's driver refuses to press what is still fading in."""
    WebDriverWait(driver, 10, 0.05).until(
        lambda _: driver.execute_script("return !document.getAnimations().length")
    )


def _play(driver: WebDriver, url: str) -> None:
    """On deal 1, drag the 7♦ onto the 8♠, draw, ask for a hint, and undo it all."""

    def find(selector: str) -> WebElement:
        return driver.find_element(By.CSS_SELECTOR, selector)

    driver.get("about:blank")
    driver.get(f"{url}#deal=1")
    _wait_for(driver, "body[data-state=playing] [data-card='7D']")
    _wait_for_rest(driver)
    webdriver.ActionChains(driver).drag_and_drop(
        find("[data-card='7D']"), find("[data-card='8S']")
    ).perform()
    _wait_for(driver, "[data-card='7D'][data-in='7']")
    find("[data-pile=stock]").click()
    _wait_for(driver, "[data-in=waste]")
    find("#controls [data-action=hint]").click()
    _wait_for(driver, "[data-mark=hint]")
    driver.save_screenshot(CACHE / f"{driver.name}.png")
    for _ in range(2):
        find("#controls [data-action=undo]").click()
    _wait_for(driver, "[data-card='7D'][data-in='1']")


def _browse(driver: WebDriver) -> None:
    """Open the calendar, change to Arabic and back, review the game, and begin to practise."""

    def click(*selectors: str) -> None:
        for selector in selectors:
            _wait_for_rest(driver)
            driver.find_element(By.CSS_SELECTOR, selector).click()

    click("[data-open=menu]", "[data-open=calendar]")
    _wait_for(driver, "#days [aria-current=date]")
    click("#calendar .close", "[data-open=menu]", "[data-open=settings]", "option[value=ar]")
    _wait_for(driver, "html[dir=rtl]")
    driver.save_screenshot(CACHE / f"{driver.name}-arabic.png")
    click("option[value=en]")
    _wait_for(driver, "html[dir=ltr]")
    click("#settings .close", "[data-open=menu]", "#menu [data-action=review]")
    _wait_for(driver, "#graph .area[d^=M]")
    click("#review .close", "[data-open=menu]", "#menu [data-action=practice]")
    _wait_for(driver, "#practice[data-attempt=open]")
    click("#practice-help")
    _wait_for(driver, "#practice[open]:not([aria-busy])")
    driver.save_screenshot(CACHE / f"{driver.name}-practice.png")


def _try(start: Callable[[], WebDriver]) -> None:
    with start() as driver, Host(DIST) as host:
        name = f"{driver.name} {driver.capabilities['browserVersion']}"
        driver.set_window_size(1100, 800)
        _play(driver, host.url)
        _browse(driver)
        print(f"{name}: served", flush=True)
        _wait_for(driver, "body[data-offline]")
        host.interfere = lambda path: "refuse"
        # With a query that no HTTP cache has seen, only the service worker can answer.
        _play(driver, f"{host.url}?offline")
        print(f"{name}: offline", flush=True)
        _play(driver, (DIST / single_file.NAME).as_uri())
        print(f"{name}: single file", flush=True)


if __name__ == "__main__":
    os.environ["SE_OFFLINE"] = "true"
    try:
        site.build(DIST)
        _try(_firefox)
        _try(_webkit)
    except BuildError as error:
        sys.exit(str(error))
