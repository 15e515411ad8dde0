"""Limits and helpers shared by everything that reads outside text."""

import json

from .errors import NotationError
from .wording import reading

MAX_INPUT_BYTES = 1_000_000
MAX_MOVES = 100_000
CARD = r"(?:10|[A2-9TJQK])[CDHS]"
# Suit signs, curly quotes, what could not be decoded, and marks that cannot be seen.
PLAIN_SIGNS = str.maketrans(
    "♣♦♥♠♧♢♡♤“”\ufffd", 'CDHSCDHS"" ', "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\x1a\0"
)
_MAX_QUOTED = 24
_MAX_DIGITS = 18


def decode(data: str | bytes) -> str:
    """The one place where bytes become text. They may be UTF-8 or UTF-16."""
    if len(data if isinstance(data, bytes) else data.encode(errors="replace")) > MAX_INPUT_BYTES:
        raise NotationError(reading.OVER_THE_LIMIT())
    text = data.decode(json.detect_encoding(data), "replace") if isinstance(data, bytes) else data
    return text.lstrip("\ufeff")


def quoted(text: str) -> str:
    """Quote outside text for a message: short, printable and on one line."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_MAX_QUOTED])
    return f"'{shown}...'" if len(text) > _MAX_QUOTED else f"'{shown}'"


def whole_number(text: str) -> int | None:
    """The value of plain digits, or None. `int` alone would take '-1', '1_0' and more."""
    plain = text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS
    return int(text) if plain else None
