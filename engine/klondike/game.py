"""A game: rules, a deck, and the moves that stand."""

from typing import TYPE_CHECKING, Self

from .deals import Deck, numbered_deck, parse_deck, random_deal_number
from .errors import IllegalMoveError, NotationError
from .moves import Move
from .position import Position
from .records import GameText, read_record, write_record
from .refusals import refusal
from .rules import Rules
from .scoring import Standard, vegas_score
from .search.work import Memo, finished
from .status import Status, status_of
from .table import Table, position_of
from .wording import reading, refusals

if TYPE_CHECKING:
    import datetime


class Game:
    """A game of Klondike. Start one with `new`, `deal`, `daily`, `from_deck` or `from_record`."""

    def __init__(self, deck: Deck, rules: Rules | None = None, number: int | None = None) -> None:
        self._deck = deck
        self._number = number
        self._positions = [Position.dealt(deck, rules or Rules())]
        self._moves: list[Move] = []
        self._points = [Standard()]
        # Kept as it grows, so that a record costs as little at move 2,000 as at move 20.
        self._notation = bytearray()
        self._status: Status | None = None
        self._memo = Memo()

    @classmethod
    def new(cls, rules: Rules | None = None) -> "Game":
        """A fresh random deal, which may be unwinnable."""
        return cls.deal(random_deal_number(), rules)

    @classmethod
    def deal(cls, number: int, rules: Rules | None = None) -> "Game":
        """The deal with this number, the same in every release."""
        return cls(numbered_deck(number), rules, number)

    @classmethod
    def daily(cls, date: "datetime.date", rules: Rules | None = None) -> "Game":
        """The winnable deal of this date, as on the page and in every release."""
        # The dealer plays games, so it can be imported only once this module is whole.
        from .dealer.daily import daily_deal

        day = f"{date.year:04}-{date.month:02}-{date.day:02}"
        return cls.deal(finished(daily_deal(rules or Rules(), day)), rules)

    @classmethod
    def from_deck(cls, deck: Deck | str, rules: Rules | None = None) -> "Game":
        """The deal of a deck, or of its notation."""
        return cls(deck if isinstance(deck, Deck) else parse_deck(deck), rules)

    @classmethod
    def from_record(cls, record: str | bytes) -> "Game":
        """The game that `record()` wrote, with all its moves."""
        return game_from_text(read_record(record))

    @property
    def deck(self) -> Deck:
        return self._deck

    @property
    def number(self) -> int | None:
        """The deal number, if the game has one."""
        return self._number

    @property
    def rules(self) -> Rules:
        return self._positions[0].rules

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that stand, first to last."""
        return tuple(self._moves)

    @property
    def status(self) -> Status:
        if self._status is None:
            self._status = status_of(self._positions[-1])
        return self._status

    @property
    def table(self) -> Table:
        """What the player has seen, and no more."""
        return Table(self._positions[-1].as_seen())

    @property
    def score(self) -> int | None:
        """The score as shown, if the rules have one."""
        if self.rules.score == "vegas":
            return vegas_score(self._positions[-1])
        return self._points[-1].total if self.rules.score else None

    def legal_moves(self) -> list[Move]:
        return self._positions[-1].legal_moves()

    def push(self, move: Move | str) -> None:
        """Play a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        # Through its notation, so that a Move built by hand is checked like any other.
        move = Move.parse(str(move))
        position = self._positions[-1]
        if reason := refusal(position, move):
            raise IllegalMoveError(reason)
        self._positions.append(position.after(move))
        points = self._points[-1]
        is_scored = position.rules.score == "standard"
        self._points.append(
            points.after(position, move, self._positions[-1]) if is_scored else points
        )
        self._moves.append(move)
        self._notation += f" {move}".encode()
        self._status = None

    def pop(self) -> Move:
        """Take back the last move and return it. At the deal, raise `IndexError`."""
        if not self._moves:
            raise IndexError(refusals.NOTHING_TO_UNDO())
        self._positions.pop()
        self._points.pop()
        del self._notation[self._notation.rindex(b" ") :]
        self._status = None
        return self._moves.pop()

    def restart(self) -> None:
        """Go back to the opening position of the same deal."""
        del self._positions[1:], self._points[1:], self._moves[:], self._notation[:]
        self._status = None

    def record(self) -> str:
        """The whole game as text, for `from_record`."""
        return write_record(self.rules, self._deck, self._number, self._notation.decode())

    def copy(self) -> Self:
        """The same game, to play on without changing this one."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if isinstance(value, list | bytearray) else value)
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_memo": Memo()}

    def _repr_svg_(self) -> str:
        return self.table.svg()

    def __repr__(self) -> str:
        deal = f"deal {self._number}" if self._number else "own deck"
        return f"<Game: {deal}, {len(self._moves)} moves, {self.status}>"


def seen_in(subject: Game | Table) -> tuple[Position, Memo]:
    """All that a fair search may start from."""
    if isinstance(subject, Table):
        return position_of(subject), Memo()
    return position_of(subject.table), subject._memo


def positions_of(game: Game) -> list[Position]:
    """Every position from the deal to now, for the engine's own modules to read."""
    return game._positions


def memo_of(game: Game) -> Memo:
    """Where searches keep what they may be asked again about this game."""
    return game._memo


def up_to(game: Game, move_count: int) -> Game:
    """A copy, as the game was when so many moves had been made."""
    moves = [*map(str, game.moves[:move_count])]
    return game_from_text(GameText(game.rules, game.deck, game.number, moves))


def game_from_text(text: GameText) -> Game:
    game = Game(text.deck, text.rules, text.number)
    for count, move in enumerate(text.moves, 1):
        try:
            game.push(move)
        except IllegalMoveError as error:
            why = reading.ILLEGAL_MOVE(number=count, move=move, reason=error.args[0])
            raise NotationError(why) from None
        except NotationError as error:
            raise NotationError(
                reading.UNREADABLE_MOVE(number=count, reason=error.args[0])
            ) from None
    return game
