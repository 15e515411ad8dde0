"""Makes the puzzles of Find the way, where a card can be turned up by several plays."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, chain

from ..cards import Card
from ..game import Game, positions_of, up_to
from ..method import Skill, Way, shortest_chains, splits
from ..moves import DRAW, FOUNDATIONS, Move
from ..position import Position
from ..reviews.breaches import breach
from ..search.work import UNFINISHED, Work, at_most
from ..shuffle import Shuffler
from .novice import novice_game

MOST_PLAYS = 6
_MOST_POSITIONS = 400
# A puzzle may miss its level by so much. To lack a skill that was wanted counts the same.
_MOST_MISS = 2
# The odds at which each level after the first begins.
_LEVEL_ODDS = (14, 28, 120, 260, 600, 1400, 3200, 8000, 25_000)


def shortest_ways(seen: Position, most_positions: int = _MOST_POSITIONS) -> Work[list[Way]]:
    """All with the least number of plays, fewest draws first. None if the search is too long."""
    ways = yield from at_most(most_positions, shortest_chains(seen, MOST_PLAYS))
    return [] if ways is UNFINISHED else sorted(ways, key=lambda way: len(way.moves))


def level_of(seen: Position, ways: list[Way]) -> int:
    """By the odds against a guess. They grow with each play but the last, and its false starts."""
    line, odds = ways[0].moves, 1.0
    for at, position in enumerate(positions_along(seen, line[:-1])):
        if (at == 0 or line[at - 1] != DRAW) and any(move != DRAW for move in line[at:-1]):
            rests = [way.moves[at:] for way in ways if way.moves[:at] == line[:at]]
            right = {_first_card(position, rest) for rest in rests}
            odds *= 2 * len({*_playable_cards(position)}) / len(right)
    return 1 + bisect(_LEVEL_ODDS, odds)


def positions_along(start: Position, line: tuple[Move, ...]) -> list[Position]:
    return list(accumulate(line, Position.after, initial=start))


def _first_card(position: Position, line: tuple[Move, ...]) -> Card:
    draws = next(at for at, move in enumerate(line) if move != DRAW)
    return positions_along(position, line[:draws])[-1].lifted(line[draws])


def _playable_cards(position: Position) -> Iterator[Card]:
    for drawn in (position, *(position._replace(waste=at + 1) for at in position.draws_to_reach())):
        yield from (drawn.lifted(move) for move in drawn.legal_moves() if move != DRAW)


def skill_in(seen: Position, line: tuple[Move, ...]) -> Skill | None:
    """What a way needs that the novice lacks."""
    if any(move.source in FOUNDATIONS for move in line):
        return Skill.TAKING_BACK
    is_split = any(map(splits, positions_along(seen, line), line))
    return Skill.SPLITTING if is_split else None


def new_way(shuffler: Shuffler, draw: int, level: int, games: int, wants_skill: bool) -> Work[Game]:
    """After so many of the novice's games, the nearest to what is wanted will do."""
    best, least_miss = None, _MOST_MISS + 1
    while not best or (games > 0 and least_miss):
        game, games = (yield from novice_game(shuffler, draw)), games - 1
        for at in _pauses(positions_of(game)):
            ways = yield from shortest_ways(seen := positions_of(game)[at].as_seen())
            if ways and ways[0].plays > 1:
                lacks_skill = wants_skill and not all(skill_in(seen, way.moves) for way in ways)
                miss = abs(level_of(seen, ways) - level) + _MOST_MISS * lacks_skill
                if miss < least_miss and (yield from are_fair(seen, ways)):
                    best, least_miss = up_to(game, at), miss
    return best


def dead_end(shuffler: Shuffler, draw: int) -> Work[tuple[Game, Way]]:
    """Where the novice gives up, although there is a way on."""
    while True:
        game = yield from novice_game(shuffler, draw)
        if ways := (yield from shortest_ways(positions_of(game)[-1].as_seen())):
            return game, ways[0]


def _pauses(positions: list[Position]) -> Iterator[int]:
    """From the end back: there, and after each card turned up, once the stock has been seen."""
    for at in range(len(positions) - 1, 0, -1):
        position = positions[at]
        is_new = position is positions[-1] or position.unseen < positions[at - 1].unseen
        # With one column to dig in, half of the puzzle is given away.
        if is_new and sum(map(bool, position.down)) > 1 and not position.undrawn:
            yield at


def are_fair(seen: Position, ways: list[Way]) -> Work[bool]:
    """Whichever of them the player finds, the method must have nothing against it."""
    steps = (zip(positions_along(seen, way.moves), way.moves, strict=False) for way in ways)
    for position, move in dict.fromkeys(chain.from_iterable(steps)):
        if (yield from breach(position, move)):
            return False
    return True
