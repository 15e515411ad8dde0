"""What Pyodide's start-up needs of its code runner, which would otherwise import a parser."""

from importlib import import_module


def eval_code(source: str, scope: dict[str, object] | None = None) -> object:
    """Start-up runs only an expression, or one import and an expression."""
    statement, _, expression = source.rpartition("; ")
    exec(statement, scope)
    return eval(expression, scope)


pyimport_impl = import_module
