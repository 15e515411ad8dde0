"""The court figures and the typeface of the cards, cut from their pinned packages."""

import re
from xml.etree import ElementTree

from . import downloads
from .project import Files

COURTS = [rank + suit for rank in "JQK" for suit in "CDHS"]

_SVG = "http://www.w3.org/2000/svg"
_HREF = "{http://www.w3.org/1999/xlink}href"
_FONT = "files/roboto-slab-latin-700-normal.woff2"
_INKS = {"#FC4": "#edbd4c", "red": "#c00018", "#44F": "#27498c", "black": "#1a1c22"}
_FIGURE_WIDTH = "164.8"
_FIGURE_BOX = "-82.4 -130.4 164.8 260.8"


def files() -> Files:
    paths = {f"src/images/2color/{card}.svg": card for card in COURTS}
    cards = downloads.unpack(downloads.CARD_ART, paths.get)
    art = {f"art/{card}.svg": _figure(cards[path]) for path, card in paths.items()}
    return art | {"art/ranks.woff2": downloads.unpack(downloads.FONT, _FONT.__eq__)[_FONT]}


def _figure(card: bytes) -> bytes:
    """A court card's figure alone: no paper, frame or indices, and in our inks."""
    root = ElementTree.fromstring(card)
    root.attrib = {"xmlns": _SVG, "viewBox": _FIGURE_BOX, "preserveAspectRatio": "none"}
    root[:] = [
        part for part in root if part.tag.endswith("symbol") or part.get("width") == _FIGURE_WIDTH
    ]
    for part in root.iter():
        part.tag = part.tag.removeprefix(f"{{{_SVG}}}")
        if _HREF in part.attrib:
            part.set("href", part.attrib.pop(_HREF))
        for paint in ("fill", "stroke"):
            if ink := _INKS.get(part.get(paint, "")):
                part.set(paint, ink)
        if outline := part.get("d"):
            part.set("d", re.sub(r"\d+\.\d+(e-\d+)?", _rounded, outline))
    return ElementTree.tostring(root, encoding="unicode").encode()


def _rounded(number: re.Match[str]) -> str:
    """A figure is 1,300 units wide, so further digits only cost bytes."""
    return f"{round(float(number[0]), 1):g}"
