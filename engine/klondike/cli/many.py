"""The games of a file that may hold many."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..errors import NotationError
from ..formats.games import LINK, read_game
from ..game import Game
from ..records import MAGIC
from ..rules import Rules

_PROBLEMS_OF_A_WRONG_SPLIT = 5
_COMMENT = re.compile(r"\s*#(?!deal=|deck=|pack=)")
_FIRST_LINES = [
    rf"(?i)\s*{start}" for start in (MAGIC, "foundations:", "talon:", "0:", "stock:", "deal:", "{")
]


def read_games(text: str, rules: Rules) -> list[Game]:
    """As `read_game`, for a text that may hold many."""
    try:
        whole = [read_game(text, rules)]
    except NotationError:
        if games := _one_by_one(text, rules):
            return games
        raise
    # Of several links, `read_game` takes the first.
    return (len(LINK.findall(text)) > 1 and _one_by_one(text, rules)) or whole


def _one_by_one(text: str, rules: Rules) -> list[Game]:
    for parts in _ways_to_split(text):
        games, problems = [], []
        for index, (number, part) in enumerate(parts):
            try:
                games.append(read_game(part, rules))
            except NotationError as error:
                # The first part may be a title, or the head of a spreadsheet.
                if index or re.search(r"\d{20}|([2-9TJQKA][CDHS]\W*){3}", part):
                    problems.append(f"Line {number}: {error}")
            if len(problems) > len(games) + _PROBLEMS_OF_A_WRONG_SPLIT:
                break
        if games and len(games) >= len(problems) and len(games) + len(problems) > 1:
            if problems:
                raise NotationError(problems[0])
            return games
    return []


def _ways_to_split(text: str) -> Iterator[list[tuple[int, str]]]:
    """Parts with their line numbers: cut at each board, at each line, or at blank lines."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if not _COMMENT.match(line)]
    filled = [(number, line) for number, line in lines if line.strip()]
    for first in _FIRST_LINES:
        if len(starts := [at for at, (_, it) in enumerate(filled) if re.match(first, it)]) > 1:
            yield _cut(filled, starts)
    yield filled
    yield [(number, max(re.split("[\t,;]", line), key=len)) for number, line in filled]
    blank = {number for number, line in lines if not line.strip()}
    yield _cut(filled, [at for at, (n, _) in enumerate(filled) if n - 1 in blank or not at])


def _cut(lines: list[tuple[int, str]], starts: list[int]) -> list[tuple[int, str]]:
    spans = pairwise([*starts, len(lines)])
    return [(lines[at][0], "\n".join(line for _, line in lines[at:end])) for at, end in spans]
