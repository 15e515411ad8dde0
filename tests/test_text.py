"""Deal numbers, decks, records and links."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike import Game, NotationError, Rules
from klondike.formats import read_game
from klondike.game import game_from_text
from klondike.records import read_link
from klondike.shuffle import Shuffler
from tests.support import DATA, games, now, rows

DECK = str(Game.deal(1).deck)
RECORD = (DATA / "record-1.txt").read_text("utf-8")


def test_the_generator_is_splitmix64():
    shuffler = Shuffler(0)
    assert [shuffler.next_word() for _ in "12"] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_deal_numbers_never_change():
    for row in rows("numbered.tsv"):
        assert str(Game.deal(int(row["deal"])).deck) == row["deck"]


def test_new_games_differ_and_can_be_dealt_again():
    first, second = Game.new(), Game.new()
    assert first.deck != second.deck
    assert Game.deal(first.number).deck == first.deck


@pytest.mark.parametrize(
    "number", [0, -1, 10**12 + 1, 1.5, "7", True, pytest.param(10**5000, id="huge")]
)
def test_bad_deal_numbers(number):
    with pytest.raises(NotationError, match="is not a deal number"):
        Game.deal(number)


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (DECK[3:], "51 cards, not 52; 7D is missing"),
        ("AS" + DECK[2:], "AS is doubled; 7D is missing"),
        ("1X" + DECK[2:], "'1X' is not a card"),
        ("", "empty"),
        pytest.param("AS " * 400_000, "limit of 1 MB", id="huge"),
    ],
)
def test_bad_decks(deck, cause):
    with pytest.raises(NotationError, match=cause):
        Game.from_deck(deck)


@given(games)
def test_records_round_trip(game):
    copy = Game.from_record(game.record())
    assert (now(copy), copy.moves, copy.number) == (now(game), game.moves, game.number)
    assert Game.from_deck(str(game.deck)).deck == game.deck


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_record_format_1_opens(encoding):
    game = Game.from_record(RECORD.replace("\n", "\r\n").encode(encoding))
    assert (game.number, game.rules) == (1, Rules(3, 3))
    assert " ".join(map(str, game.moves)) == "17 D"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("klondike-record", "hello", "not a game record"),
        ("record 1", "record 2", "newer release"),
        ("\nend", "", "cut short"),
        ("draw 3\n", "", "no 'draw' line"),
        ("draw 3", "draw 3\ndraw 1", "'draw' twice"),
        ("deal 1", "deal 2", "not that of deal 2"),
        ("17 D", "17 12", r"Move 2 \(12\) is illegal"),
        ("end", f"end\n{RECORD}", "2 deals"),
        ("17 D", "17 ?", "Move 2 is unreadable"),
        pytest.param("17 D", "D " * 100_001, "limit of 100,000", id="long"),
    ],
)
def test_damaged_records(old, new, cause):
    with pytest.raises(NotationError, match=cause):
        Game.from_record(RECORD.replace(old, new))


def test_links():
    game = game_from_text(read_link(f"#deck={DECK.replace(' ', '')}&draw=3&passes=3&moves=17,D"))
    assert now(game) == now(Game.from_record(RECORD))
    assert game_from_text(read_link("deal=1")).rules == Rules()


@pytest.mark.parametrize("start", ["deal=1&draw=3", "deal=1&draw=3&moves=17,D"])
@pytest.mark.parametrize(
    "end",
    [".", ")", "].", ",", "%29", "%E3%80%82", "?utm_source=a&utm_medium=b", "&fbclid=I-1)."],
)
def test_a_link_may_end_in_punctuation_or_carry_tracking(start, end):
    assert read_link(start + end) == read_link(f"utm_source=news&{start}") == read_link(start)
    assert read_game(f"See x/#utm_source=news&{start}{end} now").rules == Rules(3)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("draw=3", "no deal"),
        ("deal=1e3", "'1e3' is not a deal number"),
        ("deal=1&draw=2", "must be 1 or 3"),
        ("deal=1&passes=x", "whole number"),
        ("deal=1&drew=3", "unknown part, 'drew'"),
    ],
)
def test_damaged_links(link, cause):
    with pytest.raises(NotationError, match=cause):
        read_link(link)


@given(st.integers(0, len(RECORD)), st.integers(0, 9), st.text(max_size=4))
def test_any_damage_gives_a_game_or_one_short_line(at, cut, text):
    try:
        outcome = Game.from_record(RECORD[:at] + text + RECORD[at + cut :]).status
    except NotationError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1
    assert len(outcome) < 200


LINK = "https://example.org/klondike/#deal=1&draw=3&passes=3&moves=17,D"
WRAPPED = "\n".join(
    part
    for line in RECORD.splitlines()
    for part in textwrap.wrap(line, 8 if "moves" in line else 40)
)


@pytest.mark.parametrize(
    "text",
    [
        f"Try this: {LINK}",
        f"Try <{LINK}>, it's hard.",
        f"({LINK}).\nBye",
        LINK.replace(",", "%2C"),
        f"My game\n\n{RECORD}\n-- \nSent from my phone",
        WRAPPED,
        textwrap.indent(WRAPPED, "> "),
        json.dumps({"kind": "klondike-backup", "game": {"record": RECORD}}),
    ],
    ids=range(8),
)
def test_games_as_people_pass_them_on(text):
    assert read_game(text, Rules()).record() == RECORD


@pytest.mark.parametrize("text", ["1234", "Deal 1234\n", "deal #1,234", " 1 234.", "#1234"])
def test_a_deal_number_as_people_type_it(text):
    game = read_game(text, Rules(3))
    assert (game.number, game.rules) == (1234, Rules(3))
