"""Imports run one way: each module may use only its own layer and those listed before it."""

import ast
import re
import subprocess
import sys

from tools.project import ROOT

ENGINE = [
    "habits",
    "wording errors text shuffle",
    "cards rules moves deals",
    "position",
    "refusals narration scoring records search",
    "stuck status assists table method plain",
    "game",
    "formats history solver",
    "coach dealer hints",
    "reviews",
    "practice",
    "__init__ page cli",
    "__main__",
]
WEB = {
    "wording": "",
    "storage": "",
    "bridge": "wording",
    "ui": "wording",
    "board": "wording ui",
    "platform": "wording storage bridge ui",
    "game": "wording storage bridge ui board",
    "features": "wording storage bridge ui board game",
}


def engine_imports():
    """Each module's top-level part, with each name that it imports from outside that part."""
    package = ROOT / "engine/klondike"
    for path in package.rglob("*.py"):
        parts = path.relative_to(package).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((parts[0], alias.name, False) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level in (0, len(parts)):
                for name in [node.module] if node.module else [a.name for a in node.names]:
                    yield parts[0], name, node.level > 0


def test_the_engine_keeps_to_its_layers_and_to_the_standard_library():
    layer = {name: level for level, names in enumerate(ENGINE) for name in names.split()}
    graph = {(part, name.partition(".")[0], own) for part, name, own in engine_imports()}
    # Game.daily imports the dealer, when it is called.
    graph.remove(("game", "dealer", True))
    assert [(a, b) for a, b, own in graph if own and layer[b] > layer[a]] == []
    assert [(a, b) for a, b, own in graph if own and (b, a, own) in graph] == []
    assert {b for _, b, own in graph if not own} <= sys.stdlib_module_names


def test_the_page_keeps_to_its_layers_and_no_feature_imports_another():
    web, faults = ROOT / "web", []
    for path in web.glob("*/**/*.js"):
        layer, *inside = path.relative_to(web).parts
        for name in re.findall(r'^import [^;]*?"(\..+?)";', path.read_text("utf-8"), re.MULTILINE):
            used, *within = (path.parent / name).resolve().relative_to(web).parts
            is_another_feature = len(inside) > 1 and used == "features" and within[0] != inside[0]
            if is_another_feature or used not in (layer, *WEB[layer].split()):
                faults.append((path.name, name))
    assert faults == []


def test_no_test_imports_another():
    tests = [*ROOT.glob("tests/*.py"), *ROOT.glob("e2e/*.py"), *ROOT.glob("benchmarks/*.py")]
    imports = re.compile(r"^\s*(?:from|import) \S*\btest_", re.MULTILINE)
    assert [path.name for path in tests if imports.search(path.read_text("utf-8"))] == []


def test_every_colour_is_a_variable():
    rules = (line for path in ROOT.glob("web/**/*.css") for line in path.read_text().splitlines())
    colours = [line for line in rules if re.search(r"[ (]#[0-9a-f]{3,8}\b(?![- ]\w*[{ ])", line)]
    assert colours
    assert [line for line in colours if not line.lstrip().startswith("--")] == []


def test_a_start_a_move_and_the_menu_import_no_search_that_they_would_wait_for():
    script = """
import sys
from klondike.page.protocol import operation
for op in ("start", "look_up", "move", "today"):
    operation(op)
print(*sys.modules)
"""
    command = (sys.executable, "-c", script)
    modules = subprocess.check_output(command, cwd=ROOT / "engine", text=True).split()
    assert {"klondike.solver", "klondike.hints", "klondike.formats", "xml"} & set(modules) == set()
    assert "klondike.page.history.daily" in modules
