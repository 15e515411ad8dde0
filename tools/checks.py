"""`python build.py test`: linters, type checkers, engine tests and browser tests."""

from . import environment, project, site


def run(pytest_args: list[str]) -> None:
    python = environment.python("build", "browser", "test")
    environment.install_node_modules()
    if not pytest_args:
        node = environment.node()
        tsc = "node_modules/typescript/bin/tsc"
        biome = "node_modules/@biomejs/biome/bin/biome"
        for name, command in {
            "ruff check": (python, "-m", "ruff", "check"),
            "ruff format": (python, "-m", "ruff", "format", "--check"),
            "mypy": (python, "-m", "mypy"),
            "Biome": (node, biome, "ci", "--error-on-warnings"),
            "tsc (page)": (node, tsc, "-p", "tsconfig.json"),
            "tsc (workers)": (node, tsc, "-p", "tsconfig.workers.json"),
        }.items():
            print(f"== {name}", flush=True)
            project.run(*command, failure=f"{name} found faults.")
    site.build(project.DIST)
    environment.run_with_browser("pytest", *(pytest_args or ["-n", "2"]))
