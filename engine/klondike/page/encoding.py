"""Turns a reply into the JSON values that the page gets."""

import re
from functools import cache
from typing import Any

from ..moves import Move
from ..wording.sentence import CardName, Sentence


def as_data(value: Any) -> object:
    """A named tuple becomes an object. docs/bridge.md describes a sentence."""
    match value:
        case Sentence(text=(english, plural), blanks=blanks):
            listed = (
                (name, [it] if isinstance(it, Sentence) else it) for name, it in blanks.items()
            )
            data = {"text": english, "blanks": {name: as_data(it) for name, it in listed}}
            return data | {"plural": plural} if plural else data
        case CardName(notation):
            return {"card": notation}
        case Move():
            return str(value)
        # Views and entries hold only plain values, and a great many of them.
        case dict() if not ("piles" in value or "version" in value):
            return {name: as_data(part) for name, part in value.items()}
        case tuple() if hasattr(value, "_fields"):
            return dict(zip(map(name_in_page, value._fields), map(as_data, value), strict=True))
        case list() | tuple():
            return [*map(as_data, value)]
    return value


@cache
def name_in_page(name: str) -> str:
    return re.sub("_(.)", lambda it: it[1].upper(), name)
