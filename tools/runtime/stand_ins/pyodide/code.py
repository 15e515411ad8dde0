"""Pyodide imports this at start. The page runs no Python source."""
