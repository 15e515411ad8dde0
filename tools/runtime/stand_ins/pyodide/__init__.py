"""The `pyodide` package, without starting an event loop."""
