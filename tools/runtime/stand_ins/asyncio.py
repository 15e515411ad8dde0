"""Pyodide's core looks these names up at start. The engine is synchronous and never uses them."""


class InvalidStateError(Exception):
    pass


def get_event_loop() -> None:
    raise RuntimeError("This build of Pyodide has no event loop.")
