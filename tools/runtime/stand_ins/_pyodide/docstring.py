"""Pyodide's core asks for the help text of each of its methods. Nobody reads it here."""

from collections.abc import Callable


def get_cmeth_docstring(method: Callable[..., object]) -> str:
    return method.__name__
