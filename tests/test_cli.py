import json
import os
import shlex
import signal
import subprocess
import sys
import textwrap

import pytest

from klondike import Game, Rules, chance, hint, solve, write_deal
from klondike.cli.many import each_game, read_games
from klondike.formats import WRITERS
from tests.command import COMMAND, ENVIRONMENT, klondike
from tests.support import DATA, rows

WIN = rows("lines1.tsv")[0]


def test_play_wins_from_a_pipe_and_replay_agrees(tmp_path):
    (tmp_path / "deck").write_text(WIN["deck"])
    moves = WIN["line"].replace(" ", "\n")
    done = klondike("play", tmp_path / "deck", "--save", tmp_path / "record", text=moves)
    assert (done.returncode, done.stdout.split()[-1]) == (0, "won")
    assert klondike("replay", tmp_path / "record").stdout == done.stdout
    assert klondike("play", "-", text=f"{WIN['deck']}\n{moves}").stdout == done.stdout


def test_play_has_undo_and_hint():
    hinted, board = klondike("play", 1, "--json", text="d\nd\nundo\nhint\n").stdout.splitlines()
    assert json.loads(board)["moves"] == 1
    assert json.loads(hinted)["hint"]["move"] in json.loads(board)["legal"]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_typed_play_goes_on_after_a_refused_move():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"12\n17\nquit\n")
    output = subprocess.check_output([*COMMAND, "play", "1"], stdin=terminal, env=ENVIRONMENT)
    assert "The 7♦ cannot go on the 6♦" in output.decode()
    assert output.decode().replace("> ", "").splitlines()[-2:] == [
        "Home 0/52, face down 21, moves 1: playing",
        "playing",
    ]


def test_deal_and_replay():
    assert klondike("deal", 1234).stdout == f"{Game.deal(1234).deck}\n"
    board = json.loads(klondike("replay", 1, "17", "D", "--draw", 3, "--json").stdout)
    assert (board["stock"], board["columns"][6]) == (21, {"down": 6, "up": ["8S", "7D"]})
    for args in (("--draw", 3, "17", "D", "--json"), ("17", "--json", "--draw", 3, "D")):
        assert json.loads(klondike("replay", 1, *args).stdout) == board


@pytest.mark.parametrize("name", ["deck", "pysol", "shootme", "solvitaire"])
def test_each_format_is_written_and_read(name):
    text = klondike("deal", 1, "--format", name).stdout
    assert klondike("deal", "-", text=text).stdout == f"{Game.deal(1).deck}\n"
    board = klondike("play", "-", "--score", "vegas", "--json", text=f"{text}17\nD\n").stdout
    assert (json.loads(board)["moves"], json.loads(board)["score"]) == (2, -52)


def test_solve_prints_a_line_that_wins():
    line, verdict = klondike("solve", 2, "D", "--draw", 1).stdout.splitlines()
    assert verdict.startswith("winnable (")
    assert klondike("replay", 2, "D", line).stdout.split()[-1] == "won"
    answer = json.loads(klondike("solve", 2, "--max-states", 5, "--json").stdout)
    assert answer == {"verdict": "unknown", "states": 5, "line": []}


@pytest.mark.parametrize(
    ("args", "text", "cause"),
    [
        (["deal", "0"], "", "not a deal number"),
        (["deal", "nowhere.txt"], "", "No such file"),
        (["deal", "-"], "AS KS", "2 cards, not 52"),
        (["play", "1", "--draw", "2"], "", "1 or 3"),
        (["play", "1"], "D\n12\nD", "Move 2 is refused"),
        (["replay", DATA / "record-1.txt", "--draw", "1"], "", "own rules"),
        (["solve", "1", "--max-states", "many"], "", "whole number"),
        (["replay", "1", "D", "--drew", "3"], "", "unrecognized arguments: --drew"),
        (["deal", "1", "D"], "", "unrecognized arguments: D"),
        (["shuffle"], "", "invalid choice"),
        pytest.param(["play", "1"], "D\n" * 100_001, "100,000", id="long"),
        pytest.param(["replay", "-"], "x" * 1_000_001, "1 MB", id="huge"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(args, text, cause):
    done = klondike(*args, text=text)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


def moves_in(path):
    return " ".join(map(str, Game.from_record(path.read_bytes()).moves))


def test_save_resumes_its_file_and_keeps_another_game_beside_it(tmp_path):
    file = tmp_path / "game"
    klondike("play", 1, "--save", file, text="17")
    klondike("play", "--save", file, text="d")
    assert "game.bak" in klondike("play", 2, "--save", file, text="d d d").stderr
    klondike("play", 3, "--save", file)
    assert [moves_in(path) for path in sorted(tmp_path.iterdir())] == ["", "17 D", "D D D"]
    file.write_text("a shopping list")
    assert (klondike("play", "--save", file).returncode, file.read_text()) == (2, "a shopping list")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_each_move_is_saved_before_the_terminal_can_close(tmp_path):
    keyboard, terminal = os.openpty()
    command = [*COMMAND, "play", "1", "--save", tmp_path / "game"]
    streams = {"stdin": terminal, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=ENVIRONMENT, text=True, **streams) as playing:
        os.write(keyboard, b"17\n")
        next(line for line in playing.stdout if "moves 1:" in line)
        playing.kill()
    assert moves_in(tmp_path / "game") == "17"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("script", "status", "complaint"),
    [
        ("{} deal 1 >/dev/full", 1, "No space left"),
        ("{} deal 1 >&-", 1, "closed"),
        ("{} play 1 <&-", 2, "closed"),
        ("{} deal 0 2>/dev/full", 2, ""),
        ("{} deal 0 2>&-", 2, ""),
        ("ulimit -f 0; echo d | {} play --save game", 2, "cannot be saved"),
    ],
)
def test_a_stream_or_disk_that_fails_gives_one_line_and_costs_no_game(
    tmp_path, script, status, complaint
):
    (tmp_path / "game").write_text(Game.deal(1).record())
    command = script.format(shlex.join(COMMAND))
    done = subprocess.run(
        command, shell=True, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (status, bool(complaint))
    assert complaint in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [Game.deal(1).record()]


def test_what_one_command_takes_or_writes_the_others_read():
    board = klondike("play", 1, text="17 d").stdout
    assert klondike("replay", 1, "17", "d").stdout == board
    assert klondike("replay", "https://example.org/#deal=1&moves=17,D").stdout == board
    assert (
        klondike("deal", "-", text=klondike("deal", 1, "--json").stdout).stdout
        == f"{Game.deal(1).deck}\n"
    )
    windows = ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"}
    hinted = subprocess.check_output(
        [*COMMAND, "play", "1"], input="17\r\nhint\r\n".encode("utf-16"), env=windows
    )
    assert "the K♥" in hinted.decode()


def test_hint_takes_a_typed_table_or_a_game():
    game = Game.deal(1, Rules(3))
    typed = str(game.table).replace("Draw: 3", "")
    advised = klondike("hint", "-", "--draw", 3, text=typed).stdout
    assert advised == klondike("hint", 1, "--draw", 3).stdout
    assert advised.startswith(f"Hint: {hint(game).move} ")
    assert advised.endswith(f"Chance: {chance(game):.0%}\n")
    refused = klondike("hint", "-", text=typed.replace("7D", "6D"))
    assert (refused.returncode, refused.stderr) == (
        2,
        "klondike: Line 7: 6D is already in column 1.\n",
    )


def test_other_programs_deals_open_as_arguments():
    for row in rows("sources/expected.tsv")[-2:]:
        path = DATA / "sources" / row["file"]
        for argument in (path, path.read_text().strip()):
            assert klondike("deal", argument).stdout.strip() == row["deck"]


def test_solve_takes_a_range_and_keeps_its_order():
    done = klondike("solve", "1-6", "--max-states", 2000, "--shortest")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert ([answer["deal"] for answer in answers], done.stderr) == ([1, 2, 3, 4, 5, 6], "")
    expected = solve(Game.deal(2), 2000, shortest=True)
    assert answers[1]["line"] == [str(move) for move in expected.line] != []


@pytest.mark.parametrize(
    "written",
    [
        *(lambda game, name=name: write_deal(game.deck, name) for name in WRITERS),
        lambda game: f"# A comment\n{game.number}\n",
        lambda game: f"https://example.org/#deal={game.number}\n",
        lambda game: f"{game.number}\t{game.deck}\twinnable\n",
        lambda game: textwrap.fill(str(game.deck)) + "\n\n",
        lambda game: f"Deal {game.number}, a hard one\n{write_deal(game.deck, 'pysol')}",
        lambda game: f"A hard one\n{game.deck}\n",
        lambda game: json.dumps({"deck": str(game.deck), "line": ["D", "17"] * 60}) + "\n",
        Game.record,
    ],
)
def test_a_file_may_hold_many_deals(written):
    games = [Game.deal(number) for number in (11, 12, 13)]
    text = "My deals\n\n" + "".join(map(written, games))
    assert [game.deck for game in each_game(read_games(text, Rules()), Rules())] == [
        game.deck for game in games
    ]


def test_a_bad_deal_among_many_is_named_before_any_is_solved():
    decks = [str(Game.deal(number).deck) for number in (1, 2, 3)]
    done = klondike("solve", "-", text="\n".join([decks[0], decks[1][3:], decks[2]]))
    assert (done.returncode, done.stdout) == (2, "")
    assert "Line 2: The deck is not a whole pack" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_run_shows_progress_and_stops_cleanly():
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "solve", f"1-{10**12}", "--max-states", "500"],
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=theirs,
        start_new_session=True,
        # A test run in the background passes on that Ctrl+C is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        lines = [run.stdout.readline() for _ in range(3)]
        os.killpg(run.pid, signal.SIGINT)
        lines += run.stdout.readlines()
    shown = os.read(ours, 100_000).decode()
    assert [json.loads(line)["deal"] for line in lines] == [*range(1, len(lines) + 1)]
    assert (run.returncode, "2 of 1,000" in shown, "Traceback" in shown) == (130, True, False)
