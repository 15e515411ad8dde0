import json

from playwright.sync_api import expect

from klondike import Rules
from klondike.dealer.daily import daily_deal
from klondike.search.work import finished
from tests.page import Page
from tests.support import winning_line


def deal_on_table(player):
    return player.stored("table")["value"]["view"]["deal"]


def expect_today(player, date):
    expect(player.page.locator("[aria-current=date]")).to_have_attribute("data-date", date)


def test_the_daily_deal_goes_by_the_local_date_and_works_offline(visitor, host):
    player, date = visitor(timezone_id="Pacific/Auckland"), "2027-03-02"
    player.page.clock.set_fixed_time("2027-03-01T20:00:00Z")
    player.open()
    # The card pictures may still be on their way.
    host.interfere = lambda path: None if path.startswith("art-") else "refuse"
    number = finished(daily_deal(Rules(), date))
    about = player.press("Menu", "Daily deal").page.locator("#about")
    expect(about).to_have_text("Daily deal, Mar 2")
    assert deal_on_table(player) == number
    player.keys("d").press("Menu", "Daily deal").expect_message("already on the table")
    player.press("New game", "Menu")
    expect(player.page.locator("#today")).to_have_text("Begun today")
    player.press("Daily deal").expect_stats(moves=1)

    elsewhere = Page().new(number=str(number), daily=date).play(winning_line(number))
    export = json.dumps(elsewhere.new().export()).encode()
    player.press("Menu", "Statistics").choose_file("Import", export).expect_message("Imported.")
    expect(player.press("Menu").page.locator("#today")).to_have_text("Won today")
    player.press("Calendar")
    expect(player.page.locator("#days [data-day=won]")).to_have_text("2")
    expect(player.page.locator("#daily-streak")).to_have_text("Daily streak: 1 dayBest: 1 day")
    expect(player.button("Another go")).to_be_visible()
    player.press("See the result")
    expect(player.page.locator("#win-daily")).to_have_text(
        "The daily deal of Mar 2, won on time.Daily streak: 1 day"
    )

    host.interfere = lambda path: None
    player.page.clock.set_fixed_time("2027-03-02T20:00:00Z")
    player.reload().expect_message("Today’s daily deal is ready")
    expect(player.reload().page.locator("#toast")).to_be_hidden()


def test_the_calendar_follows_midnight_summer_time_and_a_journey(visitor):
    player = visitor()

    def travel(zone):
        player.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    # There, summer time starts at this midnight, so 5 September has no 00:30.
    travel("America/Santiago")
    player.page.clock.set_fixed_time("2027-09-05T03:59:00Z")
    expect_today(player.open().press("Menu", "Calendar"), "2027-09-04")
    tomorrow = player.page.locator('[data-date="2027-09-05"]')
    expect(tomorrow).to_be_disabled()
    player.page.clock.set_fixed_time("2027-09-05T04:01:00Z")
    expect_today(player, "2027-09-05")
    expect(tomorrow).to_be_enabled()
    expect(player.page.locator("#days button")).to_have_text([str(day) for day in range(1, 31)])
    travel("Pacific/Honolulu")
    expect_today(player, "2027-09-04")

    player.page.locator('[data-date="2027-09-04"]').focus()
    player.keys("ArrowRight", "ArrowUp", "ArrowLeft", "Enter")
    expect(player.page.locator("#label")).to_have_text("Daily deal, Aug 27")
    assert deal_on_table(player) == finished(daily_deal(Rules(), "2027-08-27"))
