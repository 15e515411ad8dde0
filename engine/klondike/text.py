"""Limits and helpers shared by everything that reads outside text."""

import codecs

from .errors import NotationError

MAX_INPUT_BYTES = 1_000_000
MAX_MOVES = 100_000
_MAX_QUOTED = 24
_MAX_DIGITS = 18


def decode(data: str | bytes) -> str:
    """Return `data` as text, from UTF-8 or UTF-16, without a byte-order mark."""
    if len(data) > MAX_INPUT_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_INPUT_BYTES
    ):
        raise NotationError("The input is over the limit of 1 MB.")
    if isinstance(data, bytes):
        data = data.decode(_encoding_of(data), errors="replace")
    return data.lstrip("\ufeff")


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 without a mark still shows itself: ASCII characters are half zeros.
    if data[1::2].count(0) * 4 > len(data):
        return "utf-16-le"
    if data[::2].count(0) * 4 > len(data):
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Most likely from an old Windows editor.
        return "latin-1"
    return "utf-8"


def quoted(text: str) -> str:
    """Quote outside text for a message: short, printable and on one line."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_MAX_QUOTED])
    return f"'{shown}...'" if len(text) > _MAX_QUOTED else f"'{shown}'"


def whole_number(text: str) -> int | None:
    """The value of plain digits, or None. `int` alone would take '-1', '1_0' and more."""
    plain = text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS
    return int(text) if plain else None
