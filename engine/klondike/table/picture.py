"""A table as an SVG picture that needs nothing outside itself."""

from ..cards import NOTATION, SUIT, Card, is_red
from ..moves import FOUNDATIONS
from ..position import UNSEEN, Position

_WIDTH, _HEIGHT, _GAP = 60, 84, 10
_UNDER_FACE_DOWN, _UNDER_FACE_UP, _FAN = 9, 24, 34


def picture(seen: Position) -> str:
    lefts = [_GAP + column * (_WIDTH + _GAP) for column in range(7)]
    parts = [_place(lefts[at], _GAP) for at in (0, 1, 3, 4, 5, 6)]
    if seen.stock:
        parts += _card(UNSEEN, _GAP, _GAP), _text(seen.stock, _GAP + 30, _GAP + 50, 22, "#fff")
    for at, card in enumerate(seen.talon[: seen.waste][-seen.rules.draw :]):
        parts.append(_card(card, lefts[1] + at * _FAN, _GAP))
    for left, pile in zip(lefts[3:], FOUNDATIONS, strict=True):
        parts += [_card(card, left, _GAP) for card in seen.in_play(pile)]
    lowest = 0
    for left, down, up in zip(lefts, seen.down, seen.up, strict=True):
        top = _HEIGHT + 3 * _GAP
        parts.append(_place(left, top))
        for card in down + up:
            parts.append(_card(card, left, top))
            lowest = max(lowest, top)
            top += _UNDER_FACE_DOWN if card == UNSEEN else _UNDER_FACE_UP
    width, height = lefts[-1] + _WIDTH + _GAP, max(lowest, _HEIGHT + 3 * _GAP) + _HEIGHT + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-weight="bold" '
        'text-anchor="middle"><title>A Klondike table</title>'
        f'<rect width="{width}" height="{height}" rx="8" fill="#1b6b4a"/>{"".join(parts)}</svg>'
    )


def _place(x: int, y: int, fill: str = "#155a3d", edge: str = "#4d9474") -> str:
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    return f'<rect x="{x}" y="{y}" {size} rx="5" fill="{fill}" stroke="{edge}"/>'


def _card(card: Card, x: int, y: int) -> str:
    if card == UNSEEN:
        return _place(x, y, "#274b8f", "#fff")
    rank, sign = NOTATION[card][0].replace("T", "10"), "♣♦♥♠"[SUIT[card]]
    ink = "#c0101c" if is_red(card) else "#16161a"
    index = _text(rank + sign, x + 18, y + 18, 15, ink)
    return _place(x, y, "#fff", "#777") + index + _text(sign, x + 30, y + 68, 44, ink)


def _text(words: object, x: int, y: int, size: int, ink: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{words}</text>'
