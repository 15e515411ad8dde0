"""What `dataclasses` and Pyodide use of this module, which is slow to import."""


def signature(*_: object, **__: object) -> None:
    raise ValueError("Only a class's help text needs its signature.")


def unwrap(member: object) -> object:
    return getattr(member, "__wrapped__", member)


def iscoroutinefunction(_: object) -> bool:
    return False
