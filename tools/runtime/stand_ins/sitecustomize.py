"""Runs first."""

import gc
import zipimport

# Walking a search's states would stall a move, start-up leaves little garbage, and the engine
# makes no cycles.
gc.disable()

_load = vars(zipimport)["_get_module_code"]
_loaded: dict[str, object] = {}


def _load_once(importer: object, name: str) -> object:
    """`zipimport` unpacks each module twice in a row: for its path, and then to run it."""
    return _loaded.pop(name, None) or _loaded.setdefault(name, _load(importer, name))


vars(zipimport)["_get_module_code"] = _load_once
