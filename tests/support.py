"""Known data, and ways to make games for tests."""

import csv
import functools
import random
from pathlib import Path

from hypothesis import strategies as st

from klondike import Game, Rules, read_game, solve
from klondike.cards import CARDS, NOTATION, card_of, parse_card
from klondike.game import positions_of
from klondike.position import Position
from klondike.reviews.timeline import Timeline
from klondike.search.masks import unseen_mask
from klondike.search.work import finished
from tools import players
from tools.fit_chance import game_of_hints

DATA = Path(__file__).parent / "data"
DEAL_1_FILES = {
    name: (DATA / f"deal-1.{name}.txt").read_text("utf-8")
    for name in ("deck", "pysol", "shootme", "solvitaire")
}
RULE_SETS = [Rules(1), Rules(3), Rules(1, 1), Rules(1, 3), Rules(3, 3)]


@functools.cache
def rows(name):
    with open(DATA / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def played(deck, moves, rules=None):
    game = Game.from_deck(deck, rules)
    for move in moves.split() if isinstance(moves, str) else moves:
        game.push(move)
    return game


def rules_of(row):
    return Rules(int(row["draw"]), int(row["passes"]) if row.get("passes") else None)


def game_of(row):
    """The game of a row of positions.tsv."""
    return played(row["deck"], row["moves"], rules_of(row))


def now(game):
    return positions_of(game)[-1]


def deck_with(columns="", stock="", hidden=None):
    """A deck whose columns show these cards, left to right, and whose stock starts with these.

    `hidden` maps places in the deck to cards. The rest are filled in, low cards first.
    """
    fixed = dict(zip((0, 7, 13, 18, 22, 25, 27), columns.split(), strict=False))
    fixed |= dict(enumerate(stock.split(), 28)) | (hidden or {})
    rest = (card for card in NOTATION if card not in fixed.values())
    return " ".join(fixed.get(place) or next(rest) for place in CARDS)


# The 5♦ and the waste's 5♥ fit on the 6♠, the Q♥ on the K♠, and the clubs can go home.
SAMPLE = deck_with(
    "QH 6S 5D 5C AC 2C KS", stock="5H 9D 4S", hidden={8: "JD", 19: "TS", 23: "TC", 26: "9H"}
)

# Each card of this deal goes straight home: first the columns, and then the stock in one pass.
_PLACES = [(row, column) for row in range(7) for column in range(row, 7)]
EASY = " ".join((*NOTATION[:28][::-1], *NOTATION[28:]))
EASY_WIN = [*(f"{column + 1}F" for _, column in reversed(_PLACES)), *["D", "WF"] * 24]


def link(deck=SAMPLE, moves="", **rules):
    moves = moves.split() if isinstance(moves, str) else map(str, moves)
    fields = {"deck": str(deck).replace(" ", ""), **rules, "moves": ",".join(moves)}
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items() if value)


def fixture(name):
    return (DATA.parent.parent / "e2e/fixtures" / name).read_text("utf-8")


@functools.cache
def winning_line(number):
    return solve(Game.deal(number)).line


@functools.cache
def dead_end():
    """A deck of the plain game, and the fewest moves known that end stuck."""
    plain = (r for r in rows("positions.tsv") if (r["draw"], r["passes"]) == ("1", ""))
    game = game_of(min((r for r in plain if r["status"] == "stuck"), key=lambda r: len(r["moves"])))
    while game.status == "stuck":
        last = game.pop()
    return game.deck, (*game.moves, last)


def position_with(columns, home=(0, 0, 0, 0), talon="", waste=0, rules=None, most_home=None):
    """A position from columns like "2C 9D | 8S 7H", face-down cards before the bar."""
    parts = [column.rpartition("|") for column in [*columns, *[""] * (7 - len(columns))]]

    def cards(text):
        return tuple(map(parse_card, text.split()))

    down, up = (tuple(cards(part[side]) for part in parts) for side in (0, 2))
    best = sum(home) if most_home is None else most_home
    return Position(rules or Rules(), down, up, home, cards(talon), waste, 0, 0, best)


def all_cards(position):
    home = [card_of(r + 1, suit) for suit, n in enumerate(position.home) for r in range(n)]
    return [*home, *position.talon, *(c for pile in position.down + position.up for c in pile)]


def wander(game, seed, length):
    """Random play that leans to the foundations and the waste, so that it gets somewhere."""
    rng = random.Random(seed)
    for _ in range(length):
        if not (moves := game.legal_moves()):
            break
        weights = [6 if move.target == "F" or move.source == "W" else 1 for move in moves]
        game.push(rng.choices(moves, weights)[0])
    return game


games = st.builds(
    lambda number, rules, seed, length: wander(Game.deal(number, rules), seed, length),
    st.integers(1, 10**12),
    st.sampled_from(RULE_SETS),
    st.integers(0, 10**6),
    st.integers(0, 250),
)


def spoiled(rules):
    """A deck, moves that end stuck, and the number of the one that lost the game."""
    row = next(row for row in rows("spoiled.tsv") if rules_of(row) == rules)
    game = game_of(row)
    return game.deck, game.moves, int(row["loser"])


def known_deck(verdict, draw=1):
    """The deal with this verdict that was easiest for lonelybot."""
    deals = (row for row in rows(f"deals{draw}.tsv") if row["verdict"] == verdict)
    return min(deals, key=lambda row: int(row["peer_states"]))["deck"]


def hard_deck():
    """A draw-one deal that the coach's first search leaves open."""
    return rows("deals1.tsv")[838]["deck"]


def _lost_game(index):
    row = rows("mistakes.tsv")[index]
    return row["deck"], row["moves"].split(), int(row["at"])


def blunder():
    """A deck, its moves, and the index of one that took the hints from 37 wins in 60 to none."""
    return _lost_game(1)


def bad_luck():
    """The same, for a game in which every move was Hint's. It ends stuck."""
    game = game_of_hints(14, Rules())
    return game.deck, [*map(str, game.moves)], 53


def early_blunder():
    """The same, for a game that is quick to review: its first move costs about 20 points."""
    return Game.deal(64).deck, ["21", "D"], 0


@functools.cache
def simulated(number, style="hasty", rules=None):
    """The game of a player with rules of their own. Do not change it."""
    return players.play(
        Game.deal(number, rules or Rules()), players.by_rules(getattr(players, style))
    )


def case(name):
    """A game of review-cases.tsv."""
    return read_game(next(row["link"] for row in rows("review-cases.tsv") if row["case"] == name))


def judged(game):
    timeline = Timeline(game)
    finished(timeline.judge())
    return timeline


def given_up():
    """Left after a round of draws, where splitting a run at the 6♦ would have turned up a card."""
    return simulated(8)


REASON = (
    "The Q♠ took the place that the Q♣ needed. Better: Q♣ onto K♦, which turns up a card. Step "
)


def with_unseen_shuffled(game, seed):
    mask = unseen_mask(now(game).as_seen())
    unseen = [card for card in game.deck.cards if mask >> card & 1]
    other = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    deck = " ".join(NOTATION[other.get(card, card)] for card in game.deck.cards)
    return played(deck, game.moves, game.rules)
