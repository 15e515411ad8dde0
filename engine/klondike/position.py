"""An immutable position: its legal moves, and the one function that applies a move."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import NamedTuple, TypeAlias

from .cards import KING, KINGS, NOTATION, RANK, SUIT, Card, card_of, cards_that_fit, fits_on
from .deals import Deck
from .moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE, Move
from .rules import Rules

Cards: TypeAlias = tuple[Card, ...]

UNSEEN: Card = -1
UNSEEN_CARD = "??"
DEALT_TO_COLUMNS = 28


class Position(NamedTuple):
    rules: Rules
    down: tuple[Cards, ...]
    """The face-down cards of each column, bottom first."""
    up: tuple[Cards, ...]
    """The face-up run of each column, highest rank first."""
    home: tuple[int, ...]
    """The height of each suit's foundation."""
    talon: Cards
    """The waste and then the stock, in drawing order, which no draw or turn-over changes."""
    waste: int
    """How many of the talon's cards are in the waste."""
    undrawn: int
    """How many cards at the talon's end have never been drawn."""
    turnovers: int
    most_home: int
    """The most cards that the foundations have held so far."""

    @staticmethod
    def dealt(deck: Deck, rules: Rules) -> "Position":
        cards = iter(deck.cards)
        columns: list[list[Card]] = [[] for _ in COLUMNS]
        for row in range(len(columns)):
            for column in columns[row:]:
                column.append(next(cards))
        down = tuple(tuple(column[:-1]) for column in columns)
        up = tuple((column[-1],) for column in columns)
        talon = tuple(cards)
        return Position(rules, down, up, (0, 0, 0, 0), talon, 0, len(talon), 0, 0)

    @property
    def won(self) -> bool:
        return sum(self.home) == 4 * KING

    @property
    def stock(self) -> int:
        return len(self.talon) - self.waste

    @property
    def face_down(self) -> int:
        return sum(map(len, self.down))

    @property
    def unseen(self) -> int:
        return self.face_down + self.undrawn

    @property
    def turnovers_left(self) -> int | None:
        passes = self.rules.passes
        return None if passes is None else passes - 1 - self.turnovers

    @property
    def can_draw(self) -> bool:
        return self.stock > 0 or (self.waste > 0 and self.turnovers_left != 0)

    def as_seen(self) -> "Position":
        """This position without the cards that the player has not seen."""
        return self._replace(
            down=tuple((UNSEEN,) * len(column) for column in self.down),
            talon=self.talon[: len(self.talon) - self.undrawn] + (UNSEEN,) * self.undrawn,
        )

    @property
    def passes_suffice(self) -> bool:
        """Reaching a card takes at most one turn-over, so enough is as good as unlimited."""
        left = self.turnovers_left
        return left is None or left >= len(self.talon)

    def without_idle_draws(self) -> "Position":
        """The same for positions that differ only by draws which change nothing."""
        if not self.passes_suffice:
            return self
        is_free = self.rules.draw == 1 and not self.undrawn
        return self._replace(waste=0 if is_free else self.waste, turnovers=0)

    def in_play(self, source: str) -> Cards:
        """The cards of a pile that may be picked up, each with those after it."""
        if source == WASTE:
            return self.talon[self.waste - 1 : self.waste] if self.waste else ()
        if source in FOUNDATIONS:
            suit = FOUNDATIONS.index(source)
            return (card_of(self.home[suit], suit),) if self.home[suit] else ()
        return self.up[int(source) - 1]

    def lifted(self, move: Move) -> Card:
        """The card that a move picks up, with any that lie on it."""
        return self.in_play(move.source)[-move.count]

    def lifts_whole_run(self, move: Move) -> bool:
        """Whether a move takes all the face-up cards of a column."""
        return move.source in COLUMNS and move.count == len(self.in_play(move.source))

    def shifts_the_stock(self, move: Move) -> bool:
        """Whether a move changes which of the other cards come round."""
        return move.source == WASTE and self.rules.draw > 1

    def cards_under(self, move: Move) -> int:
        """The face-down cards in the column, if this move turns one up; otherwise 0."""
        return len(self.down[int(move.source) - 1]) if self.lifts_whole_run(move) else 0

    def goes_home(self, card: Card) -> bool:
        return self.home[SUIT[card]] + 1 == RANK[card]

    def column_takes(self, column: int, card: Card) -> bool:
        run = self.up[column]
        return fits_on(card, run[-1]) if run else RANK[card] == KING

    def legal_moves(self) -> list[Move]:
        if self.won:
            return []
        moves = [DRAW] if self.can_draw else []
        # By card, the columns that take it.
        places: dict[Card, list[str]] = {}
        for target, run in zip(COLUMNS, self.up, strict=True):
            for card in cards_that_fit(run[-1]) if run else KINGS:
                places.setdefault(card, []).append(target)
        for source in (WASTE, *COLUMNS, *FOUNDATIONS):
            cards = self.in_play(source)
            if cards and self.goes_home(cards[-1]):
                moves.append(Move(source, HOME))
            for at, card in enumerate(cards):
                if card in places:
                    moves += [Move(source, target, len(cards) - at) for target in places[card]]
        return moves

    def after(self, move: Move) -> "Position":
        """The position after a move, which must be legal."""
        rules, down, up, home, talon, waste, undrawn, turnovers, most_home = self
        if move.source == DRAW.source:
            if waste == len(talon):
                waste, turnovers = 0, turnovers + 1
            else:
                waste = min(waste + rules.draw, len(talon))
                undrawn = min(undrawn, len(talon) - waste)
            return Position(rules, down, up, home, talon, waste, undrawn, turnovers, most_home)

        cards = self.in_play(move.source)[-move.count :]
        runs, heights = list(up), list(home)
        if move.source == WASTE:
            talon, waste = talon[: waste - 1] + talon[waste:], waste - 1
        elif move.source in FOUNDATIONS:
            heights[SUIT[cards[0]]] -= 1
        else:
            column = int(move.source) - 1
            runs[column] = up[column][: -move.count]
            if not runs[column] and down[column]:
                runs[column] = down[column][-1:]
                down = (*down[:column], down[column][:-1], *down[column + 1 :])
        if move.target == HOME:
            heights[SUIT[cards[0]]] += 1
            most_home = max(most_home, sum(heights))
        else:
            runs[int(move.target) - 1] += cards
        return Position(
            rules, down, tuple(runs), tuple(heights), talon, waste, undrawn, turnovers, most_home
        )

    def after_all(self, moves: Iterable[Move]) -> "Position":
        return reduce(Position.after, moves, self)

    def draws_to_reach(self) -> dict[int, int]:
        """For each talon index that drawing can bring to the top of the waste, the fewest draws."""
        size, waste, step = len(self.talon), self.waste, self.rules.draw
        reach = {waste - 1: 0} if waste else {}
        draws = 0
        # A third pass would repeat the second.
        for _ in range(1 if self.turnovers_left == 0 else 2):
            while waste < size:
                waste, draws = min(waste + step, size), draws + 1
                reach.setdefault(waste - 1, draws)
            waste, draws = 0, draws + 1
        return reach


@lru_cache(1000)
def names(cards: Cards) -> tuple[str, ...]:
    return tuple(UNSEEN_CARD if card == UNSEEN else NOTATION[card] for card in cards)
