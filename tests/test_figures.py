"""The arithmetic of the history, on entries whose times are given outright."""

import json

import pytest

from klondike import Game, Move, NotationError
from klondike.history import daily, statistics, stored, under_way
from klondike.history.entries import (
    COACHED,
    PLAYED,
    WON,
    WON_WITH_COACH,
    DailyWin,
    GameSummary,
    GoodPlay,
    Peek,
    Practised,
    Reset,
    Results,
)
from klondike.history.history import History
from klondike.history.outcomes import NEVER
from klondike.history.save import Save
from klondike.history.session import Device, Session
from klondike.search.work import finished

RULES = "1/unlimited/none"


def game(deal, start, end=None, **fields):
    """Under way from `start`, with its last move at `end`."""
    end = end or start
    times = {"counts_from": start, "revision": end}
    times |= dict.fromkeys(("last_change", "last_move", "last_act"), end)
    summary = GameSummary(f"{start:x}+tab", deal, None, RULES, "random", moves=1)
    return summary._replace(**times | fields)


def won(deal, time, moves=100, **fields):
    return game(deal, time - 1, time, status="won", moves=moves, wins=[(time, moves)], **fields)


def lost(deal, time, **fields):
    return game(deal, time - 1, time, left=True, **fields)


def history_of(*entries, one_by_one=False):
    """By way of the index, so that equal names and times are not the same objects."""
    history = History()
    lines = [stored.to_line(entry) for entry in entries]
    for part in [[line] for line in lines] if one_by_one else [lines]:
        history.add(stored.from_lines(part))
        finished(history.count())
    return history


def deals(*entries):
    return history_of(*entries).outcomes[RULES]


def test_every_figure_of_a_mixed_history():
    found = deals(
        won("a", 10, 101, score=50, stake=(10, 208)),
        won("b", 20, 90, score=70),
        won("c", 30, 120),
        lost("d", 40, score=80, stake=(40, -47)),
        won("e", 50, 60, score=900, coached=49),
        won("f", 60, 104),
        game("g", 70, score=99),
    )
    assert finished(statistics.figures(found))._asdict() == {
        "played": 7,
        "won": 4,
        "coached": 1,
        "under_way": 1,
        "percent_won": 67,
        "streak": 1,
        "best_streak": 3,
        "fewest_moves": 90,
        "average_moves": 104,
        "best_score": 80,
        "balance": 161,
        "unaided": 0,
        "levels": [],
        "trend": (6, [100, 75, 60, 67]),
    }


@pytest.mark.parametrize(
    ("part", "whole", "percent"), [(0, 1, 0), (1, 8, 13), (1, 3, 33), (1, 201, 0), (7, 7, 100)]
)
def test_a_percentage_is_rounded_half_up(part, whole, percent):
    assert statistics.percent(part, whole) == percent


@pytest.mark.parametrize(
    ("moves", "score", "after_a_loss", "news"),
    [
        (99, 500, True, (1, "moves")),
        (100, 501, True, (1, "score")),
        (100, 500, True, (1, None)),
        (101, 499, True, (1, None)),
        (100, 500, False, (2, "streak")),
    ],
)
def test_only_a_better_win_sets_a_record(moves, score, after_a_loss, news):
    earlier = [won("first", 1000, 100, score=500), *[lost("second", 2000)] * after_a_loss]
    win = won("third", 3000, moves, score=score)
    assert finished(statistics.news_of_a_win(deals(*earlier, win), win)) == news


def test_a_first_win_or_a_second_of_one_deal_is_no_news():
    first, again = won("deal", 1000, 100), won("deal", 3000, 120)
    assert finished(statistics.news_of_a_win(deals(first), first)) == (1, None)
    found = deals(first, won("other", 2000, 130), again)
    assert finished(statistics.news_of_a_win(found, again)) == (None, None)


def test_the_trend_follows_the_last_ten_deals_or_a_fifth_of_all():
    def trend(results):
        ended = [(won if it else lost)(f"d{at}", 10 * at + 10) for at, it in enumerate(results)]
        return finished(statistics.figures(deals(*ended, game("open", 5)))).trend

    assert trend([1, 0, 0, 1]) == (4, [50, 33, 50])
    assert trend([0] * 8 + [1] * 4) == (10, [0, 0, 0, 0, 11, 20, 30, 40])
    assert trend([0] * 50 + [1] * 10) == (12, [0] * 15 + [8, 33, 58, 83])


def test_unaided_wins_and_levels_count_only_deals_that_have_ended():
    found = deals(
        won("a", 10, unaided=True, level="easy"),
        won("b", 20, level="hard"),
        won("c", 30, unaided=True, coached=1),
        lost("d", 40, level="easy"),
        game("e", 50, level="easy"),
    )
    figures = finished(statistics.figures(found))
    assert (figures.unaided, figures.levels) == (1, [("easy", 1, 2), ("hard", 1, 1)])


@pytest.mark.parametrize(("look", "result"), [(999, "coached"), (1000, "coached"), (1001, "won")])
def test_a_look_at_the_cards_spoils_only_later_wins(look, result):
    entries = won("deal", 1000), Peek("deal", 5000), Peek("deal", look)
    assert history_of(*entries, one_by_one=True).outcome("deal", RULES).result == result


@pytest.mark.parametrize("one_by_one", [False, True])
@pytest.mark.parametrize(("other_ends", "result"), [(15, "lost"), (25, "under way")])
def test_an_ending_that_arrives_late_decides_whether_a_loss_went_on(other_ends, result, one_by_one):
    entries = lost("deal", 10), game("deal", 20), lost("other", other_ends)
    history = history_of(*entries, one_by_one=one_by_one)
    assert history.outcome("deal", RULES).result == result
    assert [it.deal for it in history.under_way] == ["deal"] * (result == "under way")
    assert history.next_ending((other_ends, "other", 0)) == NEVER


def test_the_balance_says_whether_the_deal_on_the_table_is_over():
    history = history_of(
        lost("a", 10, stake=(10, -52)),
        won("b", 20, stake=(20, 208), coached=1),
        game("c", 25, stake=(25, -42)),
        lost("d", 30, stake=(30, -7)),
    )
    assert [history.balance(deal, RULES) for deal in "abcde"] == [
        (159, -52, "lost", 30),
        (-101, 208, "won", 30),
        (149, -42, "", 30),
        (114, -7, "", 30),
        (107, None, "", 30),
    ]


@pytest.mark.parametrize(("reset", "stake"), [(9, -47), (10, -47), (11, None)])
def test_only_the_latest_reset_counts_and_drops_the_stakes_before_it(reset, stake):
    entries = lost("a", 10, stake=(10, -47)), Reset(RULES, reset), Reset(RULES, 5)
    history = history_of(*entries, one_by_one=True)
    assert (history.outcome("a", RULES).stake, history.latest) == (stake, max(10, reset))


@pytest.mark.parametrize("order", [1, -1])
def test_two_lists_of_format_1_merge_to_the_best_of_each_deal(order):
    early = [("a", PLAYED, 0, -52), ("b", PLAYED | WON, 120, 208), ("c", PLAYED, 0, -47)]
    late = [("a", PLAYED, 0, -42), ("b", PLAYED | WON, 110, -52), ("c", PLAYED, 0, 0)]
    late += [("d", PLAYED | COACHED | WON_WITH_COACH, 0, 0), ("e", COACHED, 0, 0)]
    history = history_of(*[Results(RULES, early), Results(RULES, late)][::order])
    assert [(it.deal, it.result, it.fewest, it.stake) for it in history.outcomes[RULES]] == [
        ("a", "lost", None, -42),
        ("b", "won", 110, 208),
        ("c", "lost", None, -47),
        ("d", "coached", None, None),
    ]
    assert history.first_looks == {"d": 0, "e": 0}


@pytest.mark.parametrize("order", [1, -1])
def test_the_later_revision_and_a_win_by_the_hints_stand_in_any_order(order):
    early, late = game("a", 1000), game("a", 1000, 2000)
    entries = [early, late, GoodPlay("a", RULES, True), GoodPlay("a", RULES, False)][::order]
    history = history_of(*entries, GoodPlay("b", RULES, False))
    assert [(time, it.revision) for time, it in history.rows] == [(2000, 2000)]
    assert history.hints_wins == {("a", RULES): True, ("b", RULES): False}


def test_each_deal_beyond_three_pushes_out_one_and_only_once():
    history = history_of(*(game(deal, 10 * at + 10) for at, deal in enumerate("abcde")))

    def left(after, until):
        return [(it.deal, time) for it, time in under_way.to_leave(history, after, until)]

    assert left(0, 50) == [("a", 40), ("b", 50)]
    assert (left(39, 49), left(0, 39), left(50, 99)) == ([("a", 40)], [], [])


def test_the_waiting_game_is_the_last_that_was_moved_in():
    first, second = game("first", 10, 30), game("second", 20, last_act=40)
    history = history_of(first, second, lost("third", 50))
    untouched = first._replace(counts_from=None)
    waiting = [under_way.waiting_game(history, it).deal for it in (first, second, untouched)]
    assert waiting == ["second", "first", "first"]


def test_a_day_is_won_on_time_late_or_only_begun():
    history = history_of(
        DailyWin("2027-01-01"),
        won("a", 10, daily="2027-01-02", won_on="2027-01-01"),
        won("b", 20, daily="2027-01-03", won_on="2027-01-03"),
        lost("c", 30, daily="2027-01-03"),
        won("d", 40, daily="2027-01-04", won_on="2027-01-05"),
        game("e", 50, daily="2027-01-05"),
    )
    days = ["won", "won", "won", "late", "begun"]
    for first in (1, 2, 3):
        found = finished(daily.days(history, f"2027-01-0{first}"))
        assert found == {f"2027-01-0{day}": days[day - 1] for day in range(first, 6)}


def test_a_streak_of_days_holds_until_today_is_over():
    days = {f"2027-02-{day:02}": "late" if day in (6, 25) else "won" for day in range(1, 29)}
    streaks = [daily.streak(days, f"2027-{it}") for it in ("02-27", "02-28", "03-01", "03-02")]
    assert (streaks, daily.best_streak(days), daily.best_streak({})) == ([3, 3, 3, 0], 18, 0)
    assert daily.whole_months(days) == ["2027-02"]
    assert daily.whole_months(days | {"2027-02-09": "begun"}) == []
    assert daily.day_before("2027-03-01") == "2027-02-28"


def test_a_stamp_is_the_time_but_never_an_earlier_one():
    device = Device(now=100)
    assert [device.stamp(), device.stamp()] == [100, 101]
    device.set_clock_forward(10**17)
    assert device.stamp() == 8 * 10**15 + 1


@pytest.mark.parametrize(
    ("field", "sound", "damaged"),
    [
        ("moves", 0, -1),
        ("moves", 81 * 10**14 - 1, 81 * 10**14),
        ("hints", 1, True),
        ("score", 1 - 81 * 10**14, -81 * 10**14),
        ("deal", "x" * 99, "x" * 100),
        ("deal", "", "é"),
        ("left", False, 0),
        ("rules", "3/3/vegas", "3/3"),
        ("rules", "1/2/standard", "2/2/standard"),
        ("daily", "2028-02-29", "20280229"),
        ("stake", [1, -52], [1, -52, 0]),
        ("stake", [1, -52], [1]),
        ("wins", [[1, 2]], [[1, -2]]),
        ("level", "hard", "harder"),
    ],
)
def test_the_limits_of_each_stored_field(field, sound, damaged):
    entry = stored.to_json(game("deal", 10))
    read = stored.from_json(json.loads(json.dumps(entry | {field: sound})))
    assert getattr(read, field) == sound
    with pytest.raises(ValueError, match="damaged"):
        stored.from_json(entry | {field: damaged})


def test_a_field_that_is_left_out_has_the_value_that_it_had_when_released():
    findings = {"kind": "findings", "deal": "a", "stage": "b", "lessons": [], "is_whole": True}
    assert stored.from_json(findings | {"version": 3}).has_chance is False
    bare = {"sitting": "0-a", "deal": "a", "number": 1, "rules": RULES, "origin": "link"}
    read = stored.from_json(bare | {"kind": "game", "version": 3})
    assert [value for value in read[5:] if value] == ["playing"]


@pytest.mark.parametrize("ahead", [60_000, 60_001])
def test_the_devices_own_time_is_kept_only_if_it_is_over_a_minute_behind(ahead):
    session = Session.begin(Game.deal(1), "random")
    session.device = Device(now=10**6, clock=10**6 + ahead - 1)
    session.play(Move.parse("D"), join=False)
    assert session.summary.local_time == (10**6 if ahead > 60_000 else None)


def test_only_a_game_with_moves_is_offered_back():
    def offer(steps):
        save = Save(Session.begin(Game.deal(1), "random"), Device())
        steps(save.session)
        save.new_game(Session.begin(Game.deal(2), "random"))
        return save.offer

    def move_and_undo(session):
        session.play(Move.parse("D"), join=False)
        session.rewind(0)

    assert offer(move_and_undo) == "previous"
    assert offer(lambda session: session.game.push("D")) is None


def test_each_win_with_the_coach_is_counted():
    found = deals(won("a", 10, coached=1), won("b", 20, coached=1))
    assert finished(statistics.figures(found)).coached == 2


def test_the_link_of_a_practised_position_is_under_5000_characters():
    def practised(length):
        return stored.to_json(
            Practised("a", "#" * length, "other", None, False, "2027-01-01", 1, True)
        )

    assert len(stored.from_json(practised(4999)).link) == 4999
    with pytest.raises(NotationError):
        stored.from_json(practised(5000))
