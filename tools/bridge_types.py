"""Writes the page's types from the engine's messages: `python build.py types`."""

import json
from collections.abc import Generator, Sequence
from importlib import import_module
from inspect import Parameter, isfunction, signature
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from klondike.history.entries import Level
from klondike.moves import Move
from klondike.page import first_deals, protocol, request
from klondike.page.encoding import name_in_page
from klondike.wording.sentence import Sentence

from .project import ROOT

TARGET = ROOT / "web/bridge/messages.d.ts"

_PLAIN = {str: "string", Move: "string", int: "number", float: "number", bool: "boolean"}
_ALIASES = {"Response": protocol.Response, "Sound": request.Sound, "Level": Level}
# What `as_data` makes of them.
_SENTENCES = {
    "CardBlank": {"card": "string"},
    "Sentence": {
        "text": "string",
        "plural?": "string",
        "blanks": "Record<string, number | string | CardBlank | Array<Sentence>>",
    },
}
_shapes: dict[str, type] = {}


def _typescript(hint: Any) -> str:
    """It notes each class that it names."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Sentence:
        return "Sentence"
    if is_typeddict(hint) or hasattr(hint, "_fields"):
        if _shapes.setdefault(hint.__name__, hint) is not hint:
            raise TypeError(f"Two messages are called {hint.__name__}.")
        return str(hint.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, parts))
    if origin in (list, Sequence):
        return f"Array<{_typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {_typescript(parts[1])}>"
    if origin is Generator:
        return _typescript(parts[2])
    return (_PLAIN | {Any: "unknown", object: "unknown", NoneType: "null"})[hint]


def _interface(name: str, fields: dict[str, str]) -> str:
    lines = (f"  {field}: {kind};\n" for field, kind in fields.items())
    return f"export interface {name} {{\n{''.join(lines)}}}\n"


def all_operations() -> list[str]:
    rooms = (import_module(f"klondike.page.{room}") for room in protocol.ROOMS)
    return [name for room in rooms for name, it in vars(room).items() if isfunction(it)]


def declarations() -> str:
    parts = ["// Written by `python build.py types` from engine/klondike/page/.\n"]
    parts += [f"export type {name} = {_typescript(it)};\n" for name, it in _ALIASES.items()]
    parts += [_interface(name, fields) for name, fields in _SENTENCES.items()]
    _shapes.clear()
    for unnamed_by_operations in (protocol.Response, request.Context, first_deals.FirstDeal):
        _typescript(unnamed_by_operations)
    operations = {}
    for op in all_operations():
        function = protocol.operation(op)
        hints, parameters = get_type_hints(function), signature(function).parameters
        fields = {
            sent + "?" * (parameters[name].default is not Parameter.empty): _typescript(hints[name])
            for sent, name in protocol.fields_of(function).items()
        }
        listed = "; ".join(f"{name}: {kind}" for name, kind in fields.items())
        operations[op] = f"{{ request: {{ {listed} }}; reply: {_typescript(hints['return'])} }}"
    written: set[str] = set()
    while name := min(_shapes.keys() - written, default=None):
        optional = getattr(_shapes[name], "__optional_keys__", ())
        fields = {
            name_in_page(field) + "?" * (field in optional): _typescript(hint)
            for field, hint in get_type_hints(_shapes[name]).items()
        }
        parts.append(_interface(name, fields))
        written.add(name)
    return "\n".join([*parts, _interface("Operations", operations)])


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8", newline="\n")
