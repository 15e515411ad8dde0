"""Known data, and ways to make games for tests."""

import csv
import functools
import random
from pathlib import Path

from hypothesis import strategies as st

from klondike import Game, Rules, hint, solve
from klondike.cards import CARDS, NOTATION, card_of, parse_card
from klondike.game import positions_of
from klondike.position import Position

DATA = Path(__file__).parent / "data"
RULE_SETS = [Rules(1), Rules(3), Rules(1, 1), Rules(1, 3), Rules(3, 3)]


def rows(name):
    with open(DATA / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def played(deck, moves, rules=None):
    game = Game.from_deck(deck, rules)
    for move in moves.split() if isinstance(moves, str) else moves:
        game.push(move)
    return game


def game_of(row):
    """The game of a row of positions.tsv."""
    rules = Rules(int(row["draw"]), int(row["passes"]) if row["passes"] else None)
    return played(row["deck"], row["moves"], rules)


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
    chance = random.Random(seed)
    for _ in range(length):
        if not (moves := game.legal_moves()):
            break
        weights = [6 if move.target == "F" or move.source == "W" else 1 for move in moves]
        game.push(chance.choices(moves, weights)[0])
    return game


games = st.builds(
    lambda number, rules, seed, length: wander(Game.deal(number, rules), seed, length),
    st.integers(1, 10**12),
    st.sampled_from(RULE_SETS),
    st.integers(0, 10**6),
    st.integers(0, 250),
)


@functools.cache
def spoiled(rules):
    """A deck, moves that end stuck, and the number of the one that lost the game.

    It follows a winning line, leaves it by a move that is proved to lose, and plays on.
    """
    for number in range(1, 100):
        game = Game.deal(number, rules)
        for move in solve(game, 2000).line[:60]:
            for other in game.legal_moves() if len(game.moves) > 10 else ():
                game.push(other)
                if game.status == "playing" and solve(game, 400).verdict == "unwinnable":
                    loser = len(game.moves)
                    while advice := hint(game):
                        game.push(advice.move)
                    return game.deck, game.moves, loser
                game.pop()
            game.push(move)
    raise AssertionError("no deal could be spoiled")


def known_deck(verdict, draw=1):
    """The deal with this verdict that was easiest for lonelybot."""
    deals = (row for row in rows(f"deals{draw}.tsv") if row["verdict"] == verdict)
    return min(deals, key=lambda row: int(row["peer_states"]))["deck"]


@functools.cache
def hard_deck():
    """A draw-one deal that the coach's first search leaves open."""
    decks = (row["deck"] for row in rows("deals1.tsv") if row["verdict"] == "unknown")
    return next(d for d in decks if solve(Game.from_deck(d), 40_000).verdict == "unknown")
