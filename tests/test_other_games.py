"""Games that other programs save, and files of many deals."""

import gc
import json
import os
import re
import signal
import subprocess
from contextlib import suppress

import pytest

from klondike import Game, NotationError, Rules, read_deal, read_game, write_deal
from klondike.cli.many import each_game, read_games
from tests.command import COMMAND, ENVIRONMENT, klondike
from tests.support import DATA, rows

SAVE = (DATA / "games/kpat-draw-one.xml").read_text("utf-8")
KSOLVE = (DATA / "games/ksolve.txt").read_text("utf-8")


@pytest.mark.parametrize("row", rows("games/expected.tsv"), ids=lambda row: row["file"])
def test_a_saved_game_opens_with_its_draw_and_its_moves(row):
    path = DATA / "games" / row["file"]
    game = read_game(path.read_bytes())
    assert (str(game.deck), game.rules.draw) == (row["deck"], int(row["draw"] or 1))
    assert [*map(str, game.moves)] == (row["moves"] or "").split()
    assert read_deal(path.read_text("utf-8").encode("utf-16")) == game.deck
    assert json.loads(klondike("replay", path, "--json").stdout)["moves"] == len(game.moves)


def test_moves_that_were_undone_do_not_stand():
    states = SAVE.replace(' current="true"', "").split("<state>")
    undone = "<state>".join(states[:10]) + '<state current="true">' + "<state>".join(states[10:])
    assert read_game(undone).moves == read_game(SAVE).moves[:9]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVE.replace('"klondike"', '"spider"'), "saved game of 'spider'"),
        (SAVE[:9000], "damaged or cut short"),
        (SAVE.replace('rank="ace"', 'rank="one"', 1), "damaged"),
        (SAVE.replace("<kpat-game", '<!DOCTYPE a [<!ENTITY b "c">]><kpat-game', 1), "damaged"),
        ('<!DOCTYPE kpat>\n<dealer id="0" number="5"><pile index="0"/></dealer>', "old layout"),
        (SAVE.replace('pile="target0"', 'pile="play0"', 1), "Move 16 of the saved game is against"),
        (SAVE.replace('options="1"', 'options="3"'), "Move 1 of the saved game is against"),
        (SAVE.replace('options="1"', 'options="2"'), "draw must be 1 or 3"),
        ('<?xml version="1.0"?><other/>', "No deal was found"),
        (KSOLVE.replace("dq", "dx"), "'DX' is not a card"),
    ],
    ids=range(10),
)
def test_a_save_that_cannot_be_opened_is_explained(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_game(text)


@pytest.mark.parametrize("text", [SAVE, SAVE[:9000], SAVE.replace("ace", "one")], ids=range(3))
def test_reading_a_save_leaves_no_cycles_for_a_collector_that_is_off(text):
    read_game(SAVE)
    gc.collect()
    gc.disable()
    try:
        with suppress(NotationError):
            read_game(text)
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_ksolves_own_deal_numbers_are_named_and_nothing_is_solved():
    done = klondike("solve", "-", text=f"Game: 37\n{KSOLVE}# Hard\nRan: 5\n{written(2, 'pysol')}")
    assert (done.returncode, done.stdout) == (2, "")
    assert "'Game: 37', 'Ran: 5'" in done.stderr


@pytest.mark.parametrize("moves", ["DR1 W5 DR14 WH 65-2 F6", "Moves: IK KI @AK", "17 D D"])
def test_moves_that_were_not_read_are_not_reviewed_as_faultless(moves):
    reviewed = klondike("review", "-", text=f"{KSOLVE}{moves}\n")
    assert (reviewed.returncode, reviewed.stdout) == (2, "")
    assert "and no moves" in reviewed.stderr
    assert moves in klondike("replay", "-", text=f"{KSOLVE}{moves}\n").stderr


@pytest.mark.parametrize(
    ("command", "layout", "unread"),
    [
        ("hint", "{} DR1 W3", "DR1 W3"),
        ("solve", 'Klondike.exe -D 1 -M "@@AB" {}', '-M "@@AB"'),
        ("deal", "{}\nDR1 W3\nMoves made:", "DR1 W3"),
    ],
)
def test_every_command_names_what_it_did_not_read(command, layout, unread):
    done = klondike(command, "-", text=layout.format(written(1, "shootme").strip()))
    assert (done.returncode, f"This was not read: '{unread}'" in done.stderr) == (0, True)


def test_a_links_moves_are_read_though_its_deck_stands_above_it():
    assert len(read_game(f"{written(1, 'deck')}#deal=1&moves=D,D").moves) == 2


def test_a_file_that_is_all_deal_draws_no_remark():
    for text in (KSOLVE, (DATA / "sources/sigoden.txt").read_text("utf-8"), written(1, "record")):
        assert klondike("replay", "-", text=text).stderr == ""


def written(number, how):
    game = Game.deal(number)
    others = {"number": f"{number}\n", "link": f"https://example.org/#deal={number}\n"}
    return others.get(how) or (game.record() if how == "record" else write_deal(game.deck, how))


FORMS = ["number", "link", "record", "deck", "pysol", "shootme", "solvitaire"]


@pytest.mark.parametrize("first", FORMS)
@pytest.mark.parametrize("second", FORMS)
def test_no_deal_of_a_mixed_file_is_dropped(first, second):
    text = written(11, first) + written(12, second) + written(13, first) + KSOLVE
    decks = [*(Game.deal(number).deck for number in (11, 12, 13)), read_deal(KSOLVE)]
    assert [game.deck for game in each_game(read_games(text, Rules()), Rules())] == decks
    for read in (read_deal, read_game):
        with pytest.raises(NotationError, match="holds 2 deals"):
            read(written(11, first) + written(12, second))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ('"2"\n1-3\n', [2, 1, 2, 3]),
        ("1-3", [1, 2, 3]),
        ("See x/#deal=5 and x/#deal=6.", [5, 6]),
        ("deal;result\n4821;won\n1,234\n", [4821, 1234]),
    ],
)
def test_numbers_and_links_are_read_as_people_write_them(text, numbers):
    assert [game.number for game in each_game(read_games(text, Rules()), Rules())] == numbers


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("2x\n3\n4\n", "Line 1: '2x'"),
        ("7.60848E+11\n3\n4\n", "Line 1: '7.60848E+11'"),
        ("3\n4,5,6\n", "Line 2"),
        (written(1, "link") + "2x\n", "Line 2: '2x'"),
        ("1\n" * 499_000 + "oops\n", "Line 499001: 'oops'"),
        (written(1, "record") + written(2, "deck")[3:], "Line 8: The deck is not a whole pack"),
    ],
    ids=range(6),
)
def test_a_part_that_cannot_be_read_is_named(text, named):
    with pytest.raises(NotationError, match=re.escape(named)):
        read_games(text, Rules())


@pytest.mark.skipif(not os.path.exists("/proc/self/task"), reason="finds the workers in /proc")
def test_the_death_of_a_worker_ends_the_command():
    command = [*COMMAND, "solve", f"1-{10**12}", "--max-states", "500"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=ENVIRONMENT, text=True, **pipes) as run:
        run.stdout.readline()
        with open(f"/proc/{run.pid}/task/{run.pid}/children", encoding="ascii") as children:
            os.kill(int(children.read().split()[-1]), signal.SIGKILL)
        _, complaint = run.communicate()
    assert (run.returncode, complaint.count("\n")) == (1, 1)
    assert "A worker died" in complaint
