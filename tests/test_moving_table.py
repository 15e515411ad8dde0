"""A table that is told each card as it appears, in the library and on the command line."""

import json
import os
import random
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from klondike import Game, IllegalMoveError, NotationError, Rules, Table, hint
from klondike.position import names
from tests.command import COMMAND, ENVIRONMENT, klondike
from tests.samples import sample
from tests.support import now

EVERY_RULES = [
    *(Rules(draw, passes) for draw in (1, 3) for passes in (None, 1, 3)),
    Rules(1, score="standard"),
    Rules(3, score="vegas"),
]
FRESH = Game.deal(1).table


def shown_by(game, move):
    """Plays the move, and returns the cards that appear, in order."""
    before = now(game)
    game.push(move)
    after = now(game)
    if after.face_down < before.face_down:
        return names(after.in_play(move.source))
    return names(after.talon[len(after.talon) - before.undrawn : len(after.talon) - after.undrawn])


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
@settings(max_examples=sample(4, 60))
@given(st.integers(1, 10**6))
def test_a_table_keeps_up_with_its_game(rules, number):
    game, rng = Game.deal(number, rules), random.Random(number)
    table = game.table
    while game.status == "playing" and len(game.moves) < 400:
        assert table.legal_moves() == game.legal_moves()
        is_hinted = rules.draw == 1 and rng.random() < 0.8
        move = hint(game).move if is_hinted else rng.choice(game.legal_moves())
        lifted = None if str(move) == "D" else names(now(game).in_play(move.source))[-move.count]
        shown = shown_by(game, move)
        assert (table.card(move), table.shows(move)) == (lifted, len(shown))
        table, position = table.after(move, shown), now(game)
        assert (table, table.status) == (game.table, game.status)
        undrawn = position.talon[len(position.talon) - position.undrawn :]
        assert table.unseen == set(names(sum(position.down, undrawn)))
        assert table.stock_cards == names(position.as_seen().talon[position.waste :])


@pytest.mark.parametrize(
    ("shows", "cause"),
    [((), "not 0"), (("AS", "2S"), "not 2"), (("7D",), "seen already"), (("1X",), "not a card")],
)
def test_the_wrong_cards_are_refused(shows, cause):
    with pytest.raises(ValueError, match=cause):
        FRESH.after("D", shows)


def test_an_illegal_move_and_a_card_shown_twice_are_refused():
    with pytest.raises(IllegalMoveError):
        FRESH.after("3F")
    with pytest.raises(ValueError, match="seen already"):
        Game.deal(1, Rules(3)).table.after("D", ["AS", "2S", "AS"])


def test_an_unknown_card_under_the_waste_is_shown_when_it_is_uncovered():
    table = Table.parse(str(FRESH).replace("24 unseen", "22").replace("Waste: -", "Waste: ?? AS"))
    assert (table.shows("WF"), table.after("WF", ["5H"]).waste) == (1, ("5H",))


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("Draw: 3", "Draw: three"),
        lambda text: text.replace(": -", ": \u2013"),
        lambda text: text.replace("??", "?"),
        lambda text: text.replace("??", "xx"),
        lambda text: (
            text.replace("\n2:", "\n2.").replace("\n3:", "\nCol 3:").replace("\n4:", "\nT4:")
        ),
        lambda text: f"Tuesday: my game on the train\n{text}",
        lambda text: text.replace("Draw: 3", "Klondike, draw three"),
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: text.replace("\n", "  # is that right? 5H\n"),
    ],
    ids=range(9),
)
def test_a_table_is_read_as_people_type_it(retyped):
    table = Game.deal(1, Rules(3)).table
    assert Table.parse(retyped(str(table))) == table


@pytest.mark.parametrize("line", ["Drw: 3", "Draw three", "Pile: 5H"])
def test_a_mistyped_first_line_is_no_title(line):
    with pytest.raises(NotationError, match="Line 1"):
        Table.parse(str(FRESH).replace("Draw: 1", line))


def test_real_cards_are_played_undone_and_kept(tmp_path):
    saved, typed = tmp_path / "table", "7D 6D 9C undo 2d 2C KH JS 8S  d 10h  d undo  d 3C undo"
    done = klondike("play", "--cards", "--save", saved, text=typed.replace(" ", "\n"))
    assert (done.returncode, done.stdout.split()[-1]) == (0, "playing")
    assert "Hint: D (Draw)" in done.stdout
    assert Table.parse(saved.read_bytes()) == FRESH.after("D", ["TH"])
    resumed = json.loads(klondike("play", "--save", saved, "--json", text="17\nok\n4C\n").stdout)
    assert Table.parse(resumed["table"]) == FRESH.after("D", ["TH"]).after("17").after("51", ["4C"])


@pytest.mark.parametrize(
    ("script", "cause", "kept"),
    [
        ("7D 6D 2X 2C KH JS 8S 3H 4H", "'2x' is not a card", None),
        ("7D 6D 6D 2C KH JS 8S 3H", "6D has been seen", None),
        ("7D 6D 2D", "No answer came", None),
        ("7D 6D 2D 2C KH JS 8S 17 D A5 4S", "Move 2 is refused. 'a5'", FRESH.after("17")),
        ("7D 6D 2D 2C KH JS 8S D", "Move 1 is refused. No answer came", FRESH),
    ],
    ids=range(5),
)
def test_a_script_stops_at_a_card_that_is_wrong_or_missing(tmp_path, script, cause, kept):
    saved = tmp_path / "table"
    done = klondike("play", "--cards", "--save", saved, text=script)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert (Table.parse(saved.read_bytes()) if saved.exists() else None) == kept


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_person_is_asked_again_for_a_mistyped_card(tmp_path):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"7D 6D 6D oops 2D 2C KH JS 8S\nd 7D AS\nquit\n")
    command = [*COMMAND, "play", "--cards", "--save", tmp_path / "table"]
    output = subprocess.check_output(command, stdin=terminal, env=ENVIRONMENT).decode()
    assert (output.count("has been seen"), output.count("is not a card")) == (2, 1)
    assert Table.parse((tmp_path / "table").read_bytes()) == FRESH.after("D", ["AS"])


def test_a_hint_follows_moves_on_a_table_only_while_they_show_nothing(tmp_path):
    (tmp_path / "table").write_text(str(FRESH))
    answer = json.loads(klondike("hint", tmp_path / "table", "17", "--json").stdout)
    assert answer["hint"]["move"] == str(hint(FRESH.after("17")).move)
    refused = klondike("hint", tmp_path / "table", "17", "D")
    assert (refused.returncode, "Move 2 is refused. It shows a new card" in refused.stderr) == (
        2,
        True,
    )
