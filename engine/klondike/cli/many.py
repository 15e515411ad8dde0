"""The games of a file that may hold many. Each part is either used, or named in a refusal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..deals import parse_deal_number
from ..errors import NotationError
from ..formats import read_game, saved_game
from ..formats.one_deal import NUMBER, game_in
from ..formats.splitting import RANGE, Part, split
from ..game import Game
from ..rules import Rules
from ..text import quoted

_MOST_PARTS_OF_ONE = 200


class Games:
    """All are checked at once, but a numbered deal is shuffled only in its turn."""

    def __init__(self, sources: Sequence[Game | range], rules: Rules) -> None:
        self.written_out = [source for source in sources if isinstance(source, Game)]
        self.count = sum(1 if isinstance(it, Game) else len(it) for it in sources)
        self.is_one = len(sources) == len(self.written_out) == 1
        self._sources, self._rules = sources, rules

    def __iter__(self) -> Iterator[Game]:
        for source in self._sources:
            if isinstance(source, Game):
                yield source
            else:
                yield from (Game.deal(number, self._rules) for number in source)


def read_games(text: str, rules: Rules) -> Games:
    if saved := saved_game(text):
        return Games([saved], rules)
    parts = split(text)
    if len(parts) < 2 and not any(RANGE.fullmatch(part.text) for part in parts):
        return Games([read_game(text, rules)], rules)
    # One deal with a solver's output around it may fall into many parts, but never very many.
    if len(parts) < _MOST_PARTS_OF_ONE and not _is_partly_spoilt(parts, rules):
        with suppress(NotationError):
            return Games([read_game(text, rules)], rules)
    return Games([_source(part, rules) for part in parts], rules)


def _is_partly_spoilt(parts: list[Part], rules: Rules) -> bool:
    """Whether a deal that is sound by itself has a spoilt one beside it."""
    are_sound: list[bool] = []
    for part in parts:
        if part.kind != "words" and (are_sound or part.kind != "number"):
            try:
                are_sound.append(bool(_source(part, rules)))
            except NotationError:
                are_sound.append(False)
    return len(set(are_sound)) > 1


def _source(part: Part, rules: Rules) -> Game | range:
    try:
        if part.kind == "number" and part.text.isdigit():
            number = parse_deal_number(part.text)
            return range(number, number + 1)
        if span := RANGE.fullmatch(part.text):
            first, last = map(parse_deal_number, span.groups())
            if first > last:
                raise NotationError(
                    f"The range {quoted(part.text)} must start with its lowest deal."
                )
            return range(first, last + 1)
        if part.kind in ("number", "words") and not NUMBER.fullmatch(part.text[:100]):
            raise NotationError(f"{quoted(part.text)} is not a deal.")
        return game_in(part.text, rules)
    except NotationError as error:
        raise NotationError(f"Line {part.line}: {error}") from None
