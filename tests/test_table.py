import copy
import datetime
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from klondike import Game, NotationError, Rules, Table, chance, hint
from tests.samples import sample
from tests.support import (
    EASY,
    EASY_WIN,
    dead_end,
    games,
    played,
    rows,
    rules_of,
    with_unseen_shuffled,
)

TYPED = """\
Foundations: 2c A♥
Waste: 4S 10♦
1: -
2: ?? 8H 7S
3: 2 hidden, JS
Column 4: (3) 9D
5: ???????? 5C
6: 5 QD
7: 6 KS
"""


def test_the_table_has_the_cards():
    game = played(EASY, ["7F", "D", "D"])
    table, cards = game.table, EASY.split()
    assert table.columns[6] == (5, (cards[26],))
    assert (table.columns[0].down, table.columns[0].up) == (0, (cards[0],))
    assert (table.waste, table.stock) == (tuple(cards[28:30]), 22)
    assert table.foundations == {"c": 1, "d": 0, "h": 0, "s": 0}
    with pytest.raises((AttributeError, TypeError)):
        table.stock = 3


@given(games)
def test_it_holds_only_what_was_seen_and_parses_back(game):
    table, other = game.table, with_unseen_shuffled(game, 1).table
    assert len({table, other, Table.parse(str(table)), eval(repr(table))}) == 1
    assert pickle.loads(pickle.dumps(table)) == table
    assert table.svg() == other.svg() == game._repr_svg_()


@settings(max_examples=sample(15, 50))
@given(games)
def test_a_table_gets_the_same_advice_as_its_game(game):
    table = Table.parse(str(game.table))
    assert (hint(table), chance(table)) == (hint(game), chance(game))


def test_a_table_that_is_over_has_no_hint():
    for game, win_chance in ((played(EASY, EASY_WIN), 1), (played(*dead_end()), 0)):
        table = Table.parse(str(game.table))
        assert (hint(table), chance(table)) == (None, win_chance)


def test_the_picture_shows_each_face_up_card():
    texts = ElementTree.fromstring(Table.parse(TYPED).svg()).iterfind("{*}text")
    assert {"10♦", "2♣", "A♥", "8♥", "7♠", "K♠"} <= {text.text for text in texts}


def test_a_table_as_people_type_it():
    table = Table.parse(TYPED)
    assert [column.down for column in table.columns] == [0, 1, 2, 3, 4, 5, 6]
    assert (table.rules, table.waste, table.stock) == (Rules(), ("4S", "TD"), 19)
    assert Table.parse(TYPED.encode("utf-16")) == Table.parse(f"Stock: 19\n{TYPED}") == table
    assert str(hint(table).move) in ("71", "W3")


def test_cards_of_the_waste_may_be_forgotten():
    table = Table.parse(TYPED.replace("4S", "5 4S ??") + "Stock: ?? 3H 11")
    assert (len(table.waste), table.stock, Table.parse(str(table))) == (8, 13, table)
    assert hint(table) is not None
    assert 0 < chance(table) < 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8H", "8S", "Line 4: 7S cannot lie on 8S"),
        ("JS", "7S", "Line 5: 7S is already in column 2"),
        ("5C", "2C", "Line 7: 2C is already on its foundation"),
        ("9D", "9X", "Line 6: '9X' is not a card"),
        ("?? 8H", "2 8H", "Line 4: Column 2 is dealt only 1"),
        ("5 QD", "QD 5", "Line 8: Face-down cards lie under"),
        ("6 KS", "6", "Line 9: The last card of a column is always face up"),
        ("1: -", "Stock: 3\n1: -", "Line 3: The table holds 36 cards"),
        ("1: -", "Draw: 2\n1: -", "Line 3: The draw must be 1 or 3"),
        ("1: -", "Passes: 3\nTurn-overs: 3\n1:", "Line 4: The rules allow only 2"),
        ("1: -", "Most home: 2\n1:", "Line 3: It must be from 3"),
        ("1: -", "Talon: AS", "Line 3: 'Talon: AS' must start with a label"),
        ("1: -", "2: -", "Line 4: '2' is given twice"),
        ("1: -", "", "Column 1 has no line"),
        ("10♦", "??", "Line 2: The last card of the waste is face up"),
        ("Waste:", "Passes: 1\nWaste: 3", "Line 3: On the last pass"),
        ("6 KS", "99999999 KS", "Line 9: That is more than a pack"),
        ("6 KS", "KS", "would hold 27 cards"),
    ],
)
def test_an_impossible_table_is_told_its_line_and_cause(old, new, message):
    with pytest.raises(NotationError, match=message):
        Table.parse(TYPED.replace(old, new))


@pytest.mark.parametrize(
    "twin_of", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent(twin_of):
    game = played(EASY, ["7F"], Rules(score="standard"))
    hint(game)
    record, twin = game.record(), twin_of(game)
    assert (twin.record(), twin.table, twin.score) == (record, game.table, 15)
    twin.push("D")
    twin.restart()
    assert (game.record(), game.score, len(game.moves), twin.moves) == (record, 15, 1, ())


def test_the_daily_deal_is_that_of_the_page():
    row = rows("daily.tsv")[0]
    game = Game.daily(datetime.date.fromisoformat(row["date"]), rules_of(row))
    assert (game.number, game.rules) == (int(row["deal"]), rules_of(row))
