"""A sentence reads as English, and keeps its text and blanks so that a page can translate it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

_SIGNS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


class CardName(NamedTuple):
    """A card in a sentence. The page draws it, or speaks it."""

    notation: str


Blank: TypeAlias = "float | str | CardName | Sequence[Sentence]"
"""A plain `str` is outside text, which is never translated."""


class Text(NamedTuple):
    english: str
    plural: str | None = None
    """The text for when the blank `count` is not one."""

    def __call__(self, **blanks: Blank) -> "Sentence":
        return Sentence(self, blanks)


class Sentence(str):
    text: Text
    blanks: Mapping[str, Blank]

    def __new__(cls, text: Text, blanks: Mapping[str, Blank]) -> "Sentence":
        english = text.plural if text.plural and blanks["count"] != 1 else text.english
        filled = english.format_map({name: _in_english(blank) for name, blank in blanks.items()})
        sentence = super().__new__(cls, filled)
        sentence.text, sentence.blanks = text, blanks
        return sentence

    def __reduce__(self) -> tuple[type["Sentence"], tuple[Text, Mapping[str, Blank]]]:
        return Sentence, (self.text, self.blanks)


def _in_english(blank: Blank) -> str:
    if isinstance(blank, CardName):
        return blank.notation.translate(_SIGNS)
    if isinstance(blank, int | float):
        return f"{blank:,}"
    return blank if isinstance(blank, str) else "; ".join(blank)
