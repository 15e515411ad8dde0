"""Runs inside Pyodide: writes a .pyc beside each source, and imports the module named, if any."""

import importlib.util
import marshal
import os
import sys

SOURCES = "/mounted/sources"
# Checked against the source's hash where there is a source; and with no date, reproducible.
CHECKED_HASH = (0b11).to_bytes(4, "little")

for folder, _, names in os.walk(SOURCES):
    for name in names:
        path = f"{folder}/{name}"
        with open(path, "rb") as source_file:
            source = source_file.read()
        code = compile(source, path.removeprefix(f"{SOURCES}/"), "exec", optimize=2)
        header = importlib.util.MAGIC_NUMBER + CHECKED_HASH + importlib.util.source_hash(source)
        with open(f"{path}c", "wb") as bytecode_file:
            bytecode_file.write(header + marshal.dumps(code))

if sys.argv[1]:
    sys.dont_write_bytecode = True
    sys.path.insert(0, SOURCES)
    importlib.import_module(sys.argv[1])
