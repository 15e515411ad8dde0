"""A visit to every screen that reads no word, so that it works in any language."""

from playwright.sync_api import expect

from tests.support import EASY, EASY_WIN, dead_end, early_blunder, link


def click(player, *selectors):
    for selector in selectors:
        player.page.locator(selector).locator("visible=true").first.click()
    return player.settled()


def go_to(player, fragment):
    click(player, "#controls [data-action=restart]")
    player.page.evaluate("hash => { location.hash = hash }", fragment)
    return player.settled()


def screens(player):
    """Yields the name of each, while it is on show. The player starts on the sample deal."""
    page = player.page
    player.drag("5C", "6S")
    yield "refusal"
    player.keys("h").page.wait_for_selector("[data-mark=hint]")
    yield "hint"
    deck, moves, _ = early_blunder()
    go_to(player, link(deck, score="standard", passes=3, beat=120)).key_in(*moves)
    click(player, "[data-action=new]")
    yield "take back"
    go_to(player, link(deck, moves))
    click(player, "[data-open=menu]", "#menu [data-action=review]")
    page.wait_for_selector("#review-try")
    yield "review"
    click(player, "#review-try").play(moves[0]).page.wait_for_selector("#retry-back")
    yield "retry"
    go_to(player, link(*dead_end())).expect_state("stuck")
    yield "stuck"
    go_to(player.keys("Escape"), link(EASY, beat=80)).win_easily()
    expect(page.locator("#win-figures")).not_to_contain_text("…")
    yield "won"
    go_to(player.keys("Escape"), link(EASY, EASY_WIN)).page.wait_for_selector("#replay-play")
    yield "replay"
    go_to(player.keys("Escape"), "#deal=x")
    yield "bad link"
    click(player, "#notices button", "[data-open=menu]")
    yield "menu"
    click(player, "#menu [data-action=practice]").page.wait_for_selector("#practice-help")
    yield "practice"
    click(player, "#practice .close", "[data-open=menu]")
    for button in page.locator("#menu [data-open]").all():
        button.click()
        player.settled()
        yield button.get_attribute("data-open")
        click(player, "dialog[open] .close", "[data-open=menu]")
