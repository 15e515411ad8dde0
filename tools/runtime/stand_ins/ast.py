"""Slow to import. `annotationlib` names its classes, but uses them only for annotations that
cannot be evaluated, and the engine has none."""


def __getattr__(name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)
    return object
