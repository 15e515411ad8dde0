import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from klondike import Deck, Game, NotationError, Rules, read_deal, write_deal
from klondike.formats import read_game
from tests.samples import sample
from tests.support import DATA, DEAL_1_FILES, rows

DECK = Game.deal(1).deck
FORMATS = list(DEAL_1_FILES)
DECKS = {row["file"].removesuffix(".txt"): row["deck"] for row in rows("sources/expected.tsv")}
SOURCES = {name: (DATA / f"sources/{name}.txt").read_text("utf-8") for name in DECKS}
CARD = r"(10|[A2-9TJQK])([CDHS])"


def signs(text):
    return re.sub(CARD, lambda card: card[1] + "♣♦♥♠"["CDHS".index(card[2])] + "\ufe0f", text)


HABITS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end, no mark": lambda text: text.encode("utf-16-be"),
    "old Windows": lambda text: f"Partie préférée\n{text}".replace(" ", "\xa0").encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "title": lambda text: "Deal 12, as dealt on 3 May: a hard one\n2026\n\n" + text,
    "comment": lambda text: f"# AS KS\n{text}# the end\n",
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: re.sub(r"T([CDHS])", r"10\1", text),
    "T": lambda text: re.sub(r"10([CDHS])", r"T\1", text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}
CARD_HABITS = {
    "suit signs": signs,
    "commas": lambda text: text.replace(" ", ", "),
    "a spreadsheet": lambda text: text.replace(" ", ";").replace("\n", ";;\n;;\n"),
    "rank and suit apart": lambda text: re.sub(CARD, r"\1 \2", text),
    "no separator": lambda text: text.replace(" ", ""),
    "no separator, tens": lambda text: HABITS["tens"](text).replace(" ", "").lower(),
}


@pytest.mark.parametrize("name", FORMATS)
def test_samples_are_read_and_written(name):
    assert read_deal(DEAL_1_FILES[name]) == DECK
    assert write_deal(DECK, name) == DEAL_1_FILES[name]


def test_the_formats_order_their_cards_as_described():
    cards = str(DECK).split()
    assert DEAL_1_FILES["pysol"].splitlines()[:3] == [
        " ".join(["Talon:", *cards[28:]]),
        f": {cards[0]}",
        f": <{cards[1]}> {cards[7]}",
    ]
    assert len(DEAL_1_FILES["pysol"]) >= 211, "ShootMe's reader takes no less"
    assert (cards[0], DEAL_1_FILES["shootme"][:3]) == ("7D", "072")
    assert json.loads(DEAL_1_FILES["solvitaire"])["stock"][-1] == cards[28].replace("T", "10")


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("habit", HABITS)
def test_files_as_people_save_them(name, habit):
    assert read_deal(HABITS[habit](DEAL_1_FILES[name])) == DECK


@pytest.mark.parametrize("name", ["deck", "pysol"])
@pytest.mark.parametrize("habit", CARD_HABITS)
def test_cards_as_people_type_them(name, habit):
    assert read_deal(CARD_HABITS[habit](DEAL_1_FILES[name])) == DECK


def in_a_terminal(text):
    after = "Minimal solution in 112 moves. Took 81 ms.\n5H F5 DR2 WC\nMoves: HE @@AD\nC:\\>"
    return f"C:\\> solve deal.txt\n{text}\n{after}"


def replayed(text):
    return f"{text}\nSolved in 99 moves. Took 3 ms.\n" + f"{'-' * 40}\nDraw 1 card.\n{text}" * 99


@pytest.mark.parametrize("name", SOURCES)
def test_other_programs_deals_open_however_they_are_pasted(name):
    for habit in (str, in_a_terminal, replayed, *HABITS.values()):
        # Old Windows has no suit signs.
        if SOURCES[name].isascii() or habit is not HABITS["old Windows"]:
            assert str(read_deal(habit(SOURCES[name]))) == DECKS[name]


@pytest.mark.parametrize(
    ("text", "usual", "rules"),
    [
        (SOURCES["sigoden"], Rules(3, 3), Rules(1, 3)),
        (
            SOURCES["sigoden"].replace("Count: 1", "Count: 3"),
            Rules(1, 1, "vegas"),
            Rules(3, 3, "vegas"),
        ),
        (SOURCES["shootme-command"].replace("/MOVES", "/DC 3"), Rules(), Rules(3)),
        (SOURCES["shootme-command"].replace("/D ", "/draw 3 /D "), Rules(), Rules(3)),
        (SOURCES["shootme-command"], Rules(3), Rules(3)),
        ("Klondike.exe -D 3 123\n" + SOURCES["minimal-klondike"], Rules(), Rules(3)),
        (SOURCES["green-felt-link"].replace("klondike", "klondike3"), Rules(), Rules(3)),
    ],
    ids=range(7),
)
def test_a_draw_that_the_file_states_is_honoured(text, usual, rules):
    assert read_game(text, usual).rules == rules


@pytest.mark.parametrize(
    "text",
    [
        SOURCES["shootme-arrows"].replace("==> 9C", "9C ==>"),
        SOURCES["shootme-diagram"].replace(" 0: ", " 0: 9C").replace("8: 9C", "8:"),
        SOURCES["shootme-diagram"].replace("AC -6S", "6S ").replace(" 9: ", " 9: AC"),
        SOURCES["shootme-diagram"].replace("1: 4D", "1:").replace("2: 6D", "2: 4D 6D"),
        SOURCES["sigoden"].replace("9♣\n", "\nWaste: |9♣\n"),
        SOURCES["sigoden"].replace("6♠|A♣", "|6♠\nFoundation1: A♣"),
        str(Game.deal(1).table),
    ],
    ids=range(7),
)
def test_a_game_in_progress_is_named_as_that(text):
    with pytest.raises(NotationError, match=r"game in progress.*klondike hint"):
        read_deal(text)


def test_a_deal_that_a_solver_prints_again_is_still_one():
    cards, digits = str(DECK).split(), DEAL_1_FILES["shootme"].strip()
    rows_of_board = "\n".join("+" + " ".join(cards[at : at + 7]) for at in range(0, 52, 7))
    for text in (
        f"Deal: {digits}\n\n A   B C D E\n\n F G H I J K L\n{rows_of_board}\n\nMoves: IK @AK",
        f'> solver /D "{digits[:70]}\n{digits[70:]}" /OUT 1\n{DEAL_1_FILES["pysol"]}\n7S 2D 5H 3C',
    ):
        assert read_deal(text) == DECK


def top_first(board):
    stock, *columns = board.splitlines()
    return "\n".join([stock, *(" ".join(column.split()[:0:-1]) for column in columns)])


@pytest.mark.parametrize("card", [r"\1\2", r"\2\1"], ids=["rank first", "suit first"])
@pytest.mark.parametrize(
    "board",
    [
        re.sub("[<>]", "", DEAL_1_FILES["pysol"]),
        re.sub("[<>]", "", top_first(DEAL_1_FILES["pysol"])).replace("Talon", "nolaT"),
        top_first(DEAL_1_FILES["pysol"]).replace("Talon", "naloT"),
        DEAL_1_FILES["pysol"].replace("Talon", "Stock"),
        DEAL_1_FILES["pysol"].replace("Talon:", ""),
        top_first(DEAL_1_FILES["pysol"]).replace("Talon", "Stock"),
    ],
    ids=range(6),
)
def test_a_stock_line_above_columns_is_read_where_label_or_marks_give_their_order(board, card):
    assert read_deal(re.sub(CARD, card, board).lower()) == DECK


def json_with(**fields):
    return json.dumps(json.loads(DEAL_1_FILES["solvitaire"]) | fields, indent=1)


@pytest.mark.parametrize(
    "text",
    [
        "Foundations: H-0 C-0 D-0 S-0\n" + DEAL_1_FILES["pysol"],
        DEAL_1_FILES["pysol"].replace("\n: ", "\n"),
        re.sub("[<>]", "", DEAL_1_FILES["pysol"]),
        re.sub("(...)", r"\1 ", DEAL_1_FILES["shootme"]),
        json_with(waste=[], foundation=[[], [], [], []]),
        signs(DEAL_1_FILES["solvitaire"]),
        "Deck: " + DEAL_1_FILES["deck"],
        DEAL_1_FILES["deck"].replace(" ", "\n"),
    ],
)
def test_optional_parts(text):
    assert read_deal(text) == DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No deal was found"),
        (DEAL_1_FILES["deck"].replace("7D", "7X"), "'7X' is not a card"),
        (DEAL_1_FILES["deck"].replace("7D", "AS"), "AS is doubled; 7D is missing"),
        (DEAL_1_FILES["deck"] * 2, "2 deals"),
        (re.sub("Talon:|[<>]", "", DEAL_1_FILES["pysol"]), "looks like columns"),
        (re.sub("[<>]", "", DEAL_1_FILES["pysol"]).replace("Talon", "Stock"), "looks like columns"),
        (DEAL_1_FILES["pysol"] + DEAL_1_FILES["deck"][3:], "2 deals"),
        ("Game: 37547", "KSolve's numbered deals.*'Game: 37547'"),
        (DEAL_1_FILES["pysol"] * 2, "2 deals"),
        ("Foundations: H-A\n" + DEAL_1_FILES["pysol"], "in progress.*foundations"),
        (
            DEAL_1_FILES["pysol"].replace("\n: 7D", "\n:").replace("8S", "8S 7D"),
            "in progress.*column 1",
        ),
        (
            DEAL_1_FILES["pysol"].replace("\n: 7D", "\n: <7D>"),
            "wrong cards are face down in column 1",
        ),
        (DEAL_1_FILES["shootme"] * 2, "2 deals"),
        (DEAL_1_FILES["shootme"][1:], "155 digits"),
        (DEAL_1_FILES["shootme"][:63], "No deal was found|not a card"),
        ("9" * 68, "too large for a Microsoft"),
        (SOURCES["sigoden"] * 2, "2 deals"),
        ("145" + DEAL_1_FILES["shootme"][3:], "'145' is not a card"),
        (json_with(waste=["AS"]), "in progress.*waste"),
        (json_with(stock=[7]), "'7' is not a card"),
        (json_with(stock=None), "must be a list"),
        (DEAL_1_FILES["solvitaire"][:-9], "JSON is damaged"),
        pytest.param("[" * 10_000, "nested too deeply", id="deep"),
        pytest.param("[" * 900_000, "far more than one deal", id="deeper"),
        pytest.param(b"AS " * 400_000, "limit of 1 MB", id="huge"),
    ],
)
def test_what_cannot_be_read_is_explained(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_deal(text)


@given(st.permutations(range(52)), st.sampled_from(FORMATS))
def test_every_deck_round_trips(cards, name):
    assert read_deal(write_deal(Deck(tuple(cards)), name)).cards == tuple(cards)


damaged = st.builds(
    lambda text, at, cut, extra: text[:at] + extra + text[at + cut :],
    st.sampled_from([*DEAL_1_FILES.values(), *SOURCES.values()]),
    st.integers(0, 400),
    st.integers(0, 6),
    st.text('{}[]<>":,\n 01ATdD#-', max_size=5) | st.text(max_size=3),
)


@given(st.text() | st.binary() | damaged)
@settings(max_examples=sample(1500, 10_000))
def test_any_input_gives_a_deck_or_a_notation_error(data):
    try:
        outcome = str(read_deal(data))
    except NotationError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1
