"""Pyodide reports errors through this name. The interpreter's own printer costs no imports."""

import sys

print_exception = sys.__excepthook__
