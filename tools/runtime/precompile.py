"""Runs inside Pyodide: writes a .pyc beside each source, and imports the modules named."""

import importlib.util
import marshal
import os
import sys

SOURCES = "/mounted/sources"
# With no date it is reproducible, and unchecked, its source is never read.
UNCHECKED_HASH = (0b01).to_bytes(4, "little")

for folder, _, names in os.walk(SOURCES):
    for name in names:
        path = f"{folder}/{name}"
        with open(path, "rb") as source_file:
            source = source_file.read()
        code = compile(source, path.removeprefix(f"{SOURCES}/"), "exec", optimize=2)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
        with open(f"{path}c", "wb") as bytecode_file:
            bytecode_file.write(header + marshal.dumps(code))

sys.dont_write_bytecode = True
sys.path.insert(0, SOURCES)
for module in sys.argv[1:]:
    importlib.import_module(module)
