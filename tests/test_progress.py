"""The result of a win, challenges, the calendar, and the figures that show progress."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike import Deck, Game, Habit, Rules, solve
from klondike.deals import packed, unpacked
from klondike.history import daily
from klondike.history.daily import streak
from klondike.history.entries import Findings, Practised
from klondike.history.progress import Recent, games_since_change, habit_trends, practice_day
from tests.learner import play_out, study
from tests.page import PLAIN_RULES, Page, english
from tests.support import EASY, EASY_WIN, known_deck, link, simulated, winning_line
from tools import players

A_WASTED_PASS = ["D"] * 25


def win_daily(page, day, today=None):
    page.clock.today = f"2027-01-{today or day:02}"
    return page.new(number=str(day), daily=f"2027-01-{day:02}").play(winning_line(day))


@pytest.mark.parametrize(
    ("times", "games"),
    [
        ([0, 0, 1, 0, 0, 0, 4, 3, 5, 4, 2, 6, 4, 3, 5, 4, 3, 5, 4, 3], 6),
        ([0] * 5 + [4] * 5, 5),
        ([0] * 4 + [4] * 5, None),
        ([5] * 7 + [0, 1] * 4, 7),
        ([0] * 6 + [1, 0, 1, 1, 0] * 3, 6),
        ([0] * 6 + [1, 0, 0] * 5, None),
        ([1] * 6 + [2, 1, 2, 2, 1] * 3, None),
        ([3] * 12, None),
    ],
)
def test_a_change_is_told_only_beyond_noise(times, games):
    assert games_since_change(times) == games


def test_the_costliest_habits_are_shown_and_any_that_has_changed():
    usual = [("early_home", 1, 10, 0), ("gave_up", 1, 400, 0), ("other", 2, 50, 0)]
    usual += [("wrong_king", 3, 20, 0)]
    games = [usual] * 6 + [[*usual, ("early_waste", 4, 900, 0)]] * 24
    deals = [Recent(None, False, Findings("", "", it, True), True) for it in games]
    assert habit_trends([Recent(None, False, None, None), *deals]) == [
        ("gave_up", 8, 20, 1, None),
        ("other", 1, 20, 2, None),
        ("wrong_king", 0.4, 20, 3, None),
        ("early_waste", 0, 6, 0, 4),
    ]


def practised(*days):
    """From the first of the month; a + is a puzzle that was solved."""
    return {
        Practised("d", "", "gave_up", None, False, f"2027-01-{day:02}", 10 * day + at, mark == "+")
        for day, marks in enumerate(days, 1)
        for at, mark in enumerate(marks)
    }


@pytest.mark.parametrize(
    ("days", "before", "level", "in_a_row", "is_awaited"),
    [
        ([""], 1, 1, 0, False),
        (["+", "++++"], 1, 1, 0, True),
        (["+++++", "", "+"], 2, 2, 0, False),
        (["+++++", "-++++++"], 2, 3, 2, False),
        (["+++++", "--+++", ""], 2, 2, 2, True),
        *((["+++++", marks], 2, 1, 2, False) for marks in ("---++", "----+", "-----+++")),
        (["-----", "++++-"], 1, 2, 2, False),
        (["+++++"] * 11, 10, 10, 11, False),
    ],
)
def test_the_score_of_a_days_five_moves_the_level(days, before, level, in_a_row, is_awaited):
    results = [mark == "+" for mark in days[-1][:5]]
    day = practice_day(practised(*days), f"2027-01-{len(days):02}")
    assert day == (results, before, level, in_a_row, is_awaited)


def test_a_win_tells_its_streak_its_help_and_a_personal_best():
    page = Page().new(number="2").play(winning_line(2))
    assert (page.ask("win")["streak"], page.ask("win")["said"]) == (1, [])
    page.open(link(EASY)).play("D").ask("undo")
    page.ask("note_help", help="hint")
    win = page.play(EASY_WIN).ask("win")
    assert (win["streak"], english(*win["help"])) == (2, "1 hint 1 undo")
    assert english(*win["said"]) == "A personal best: your fewest moves."
    win = page.new(number="3").play(winning_line(3)).ask("win")
    assert english(*win["said"]) == "A personal best: your longest streak."
    assert page.figures("unaided", "averageMoves") == (
        2,
        round((len(winning_line(2)) + 76 + len(winning_line(3))) / 3),
    )


def test_the_shortest_found_is_a_win_from_the_deal_and_no_longer_than_the_plain_one():
    page = Page().new(number="2").play(winning_line(2))
    assert 76 < page.ask("shortest_win") < len(solve(Game.deal(2)).line)
    assert Page(known_deck("unwinnable")).ask("shortest_win") is None


@pytest.mark.parametrize(
    ("ours", "theirs", "said"),
    [
        (A_WASTED_PASS, [], "You beat your friend’s 101 by 25 moves."),
        ([], [], "You matched your friend’s 76."),
        ([], A_WASTED_PASS, "You took 25 moves more than your friend’s 76."),
    ],
)
def test_a_challenge_hides_the_cards_and_outlasts_a_restart(ours, theirs, said):
    challenge = Page(EASY).play(ours + EASY_WIN).ask("win")["link"]
    assert EASY.replace(" ", "")[:8].lower() not in challenge.lower()
    friend = Page()
    pasted = friend.ask(
        "open_text", text=f"Beat this: https://a.example/{challenge}", rules=PLAIN_RULES
    )
    assert pasted["save"]["beat"] == friend.open(challenge).view["beat"] == 76 + len(ours)
    friend.play("D").ask("restart")
    assert english(*friend.play(theirs + EASY_WIN).ask("win")["said"]) == said


@given(st.permutations(range(52)))
def test_a_packed_deck_unpacks(cards):
    assert unpacked(packed(Deck(tuple(cards)))).cards == tuple(cards)


def test_the_pack_of_a_link_never_changes():
    assert str(unpacked("1dd0e7432936bc890b02b7bd93a843c3c07e4061d18f2767cf669051c")) == EASY


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("deal=1&beat=<b>", "not '<b>'"),
        ("deal=1&beat=0", "from 1"),
        ("pack=" + "f" * 57, "damaged"),
    ],
)
def test_a_bad_challenge_is_refused(fragment, cause):
    assert cause in Page().refusal("open_text", fragment=fragment, rules=PLAIN_RULES)


def test_only_a_game_that_arrives_won_is_a_replay():
    assert Page(EASY, EASY_WIN).view["isReplay"]
    assert not Page(EASY, EASY_WIN[:-1]).play(EASY_WIN[-1:]).view["isReplay"]


def test_a_late_win_is_marked_and_mends_no_streak():
    page = win_daily(win_daily(win_daily(Page(), 2), 4), 5)
    win_daily(page, 3, today=5).new(number="1", daily="2027-01-01").play("D").new()
    calendar = page.ask("calendar")
    assert [day for _, day in sorted(calendar["days"].items())] == [
        "begun",
        "won",
        "late",
        "won",
        "won",
    ]
    assert calendar["streak"] == 2
    day = {"date": "2027-01-01", "rules": PLAIN_RULES}
    left = page.archive[page.ask("daily_game", **day)]["value"]
    assert page.ask("open_game", game=left)["view"]["stats"]["moves"] == 1
    assert page.ask("daily_game", **day) is None


@given(st.dates(datetime.date(1999, 1, 1), datetime.date(2401, 1, 1)), st.integers(0, 800))
def test_the_streak_crosses_months_and_years_and_holds_for_a_day(last, length):
    day = datetime.timedelta(1)
    won = {str(last - count * day): "won" for count in range(length)}
    assert [streak(won, str(last + gap * day)) for gap in (0, 1, 2)] == [length, length, 0]


def test_the_trend_and_the_levels():
    page = Page()
    for number in range(100, 110):
        page.new(number=str(number), level="hard").play("D")
    for number in range(1, 6):
        page.new(number=str(number), level="easy").play(winning_line(number))
    trend, levels = page.figures("trend", "levels")
    assert trend["rates"] == [0] * 6 + [10, 20, 30, 40, 50]
    assert levels == [["easy", 5, 5], ["hard", 0, 10]]


def test_the_best_score_outlasts_an_undo():
    page = Page(EASY, rules=Rules(score="standard")).play(EASY_WIN)
    page.ask("undo")
    assert page.figures("bestScore", "unaided") == (52 * 10 + 21 * 5, 1)


def test_the_calendar_has_the_best_streak_and_the_months_that_are_whole():
    days = {f"2028-02-{day:02}": "won" for day in range(1, 30)} | {"2028-02-10": "late"}
    days |= {f"2027-12-{day:02}": "won" for day in range(1, 32)} | {"2027-12-20": "begun"}
    assert (daily.best_streak(days), daily.whole_months(days)) == (19, ["2028-02"])
    assert daily.whole_months(days | {"2027-12-20": "won"}) == ["2028-02", "2027-12"]


def test_todays_deal_is_awaited_only_by_someone_who_played_yesterdays():
    page, awaited = Page().new(number="2", daily="2027-01-31").play("D"), []
    for page.clock.today in ("2027-01-31", "2027-02-01", "2027-02-02"):
        awaited.append(page.ask("today")["isAwaited"])
    assert awaited == [False, True, False]


@pytest.mark.parametrize("score", [None, "standard"])
def test_a_tie_sets_no_record(score):
    page = Page(EASY, rules=Rules(score=score)).play(EASY_WIN)
    page.open(link(score=score)).play("D").new()
    twin = link(EASY.translate(str.maketrans("CS", "SC")), score=score)
    win = page.open(twin).play(EASY_WIN).ask("win")
    assert (win["streak"], win["said"]) == (1, [])


def test_a_higher_score_is_a_record_and_a_second_win_adds_to_no_streak():
    page = Page(EASY, rules=Rules(score="standard")).play(EASY_WIN[:28] + A_WASTED_PASS)
    page.play(EASY_WIN[28:]).open(link(EASY.translate(str.maketrans("CS", "SC")), score="standard"))
    win = page.play(A_WASTED_PASS * 2 + EASY_WIN).ask("win")
    assert (win["streak"], english(*win["said"])) == (2, "A personal best: your highest score.")
    assert page.do("undo").do("redo").ask("win")["streak"] is None


def test_a_game_with_the_coach_or_a_friends_moves_is_not_studied():
    page, game = Page(), simulated(8)
    page.new(number="8").ask("note_help", help="coach")
    page.play(game.moves).open(link(simulated(4).deck, simulated(4).moves[:5])).play("D").new()
    assert page.ask("unstudied") == []


def test_statistics_names_a_habit_and_says_when_it_has_stopped():
    page, wins = Page(), 0

    def progress_after(numbers, habits):
        nonlocal wins
        for number in numbers:
            game = players.play(Game.deal(number), players.with_habits(habits))
            wins += game.status == "won"
            play_out(page, game)
        (progress,) = study(page.new()).figures("progress")
        rows = {it["habit"]: english(*it["said"]) for it in progress["habits"]}
        return english(progress["said"]), rows.get("early_waste")

    assert progress_after(range(1, 5), [Habit.EARLY_WASTE])[0].startswith("Finish 1 more game")
    rate, rest = progress_after([5], [Habit.EARLY_WASTE])[1].split(" ", 1)
    assert rest.startswith("a game in your last 5 games.")
    said, row = progress_after(range(6, 11), [])
    assert said.endswith(f"of your last 10 deals. You won {wins}.")
    assert row == f"You have stopped: none in your last 5 games, down from {rate} a game."
