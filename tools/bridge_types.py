"""Writes the page's types from the engine's messages: `python build.py types`."""

import json
from collections.abc import Generator
from importlib import import_module
from inspect import Parameter, isfunction, signature
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from klondike.page import protocol
from klondike.page.messages import advice, envelope, games, history, play, practice

from .project import ROOT

TARGET = ROOT / "web/bridge/messages.d.ts"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean"}
_ALIASES = ("Cause", "Event", "Help", "Level", "Response", "Sound", "WayBack")


def _typescript(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return str(hint.__name__)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, parts))
    if origin is list:
        return f"Array<{_typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {_typescript(parts[1])}>"
    if origin is Generator:
        return _typescript(parts[2])
    return (_PLAIN | {object: "unknown", NoneType: "null"})[hint]


def _interface(name: str, fields: dict[str, str]) -> str:
    lines = (f"  {field}: {kind};\n" for field, kind in fields.items())
    return f"export interface {name} {{\n{''.join(lines)}}}\n"


def all_operations() -> list[str]:
    rooms = (import_module(f"klondike.page.{room}") for room in protocol.ROOMS)
    return [name for room in rooms for name, it in vars(room).items() if isfunction(it)]


def declarations() -> str:
    parts = ["// Written by `python build.py types` from engine/klondike/page/messages/.\n"]
    modules = (play, games, advice, history, practice, envelope)
    named = {name: value for module in modules for name, value in vars(module).items()}
    parts += [f"export type {n} = {_typescript(named[n])};\n" for n in _ALIASES]
    for shape in filter(is_typeddict, named.values()):
        fields = {
            field + "?" * (field in shape.__optional_keys__): _typescript(hint)
            for field, hint in get_type_hints(shape).items()
        }
        parts.append(_interface(shape.__name__, fields))
    operations = {}
    for op in all_operations():
        function = protocol.operation(op)
        hints, parameters = get_type_hints(function), signature(function).parameters
        fields = {
            sent + "?" * (parameters[name].default is not Parameter.empty): _typescript(hints[name])
            for sent, name in protocol.fields_of(function).items()
        }
        request = "; ".join(f"{name}: {kind}" for name, kind in fields.items())
        operations[op] = f"{{ request: {{ {request} }}; reply: {_typescript(hints['return'])} }}"
    return "\n".join([*parts, _interface("Operations", operations)])


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8", newline="\n")
