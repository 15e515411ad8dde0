"""Every figure in docs/benchmarks.md. Run them with `python build.py bench`."""
