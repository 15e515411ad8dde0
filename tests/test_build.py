"""The build's downloads and its products. They need dist/, which `build.py test` makes first."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import rows
from tools import downloads, environment, runtime, site
from tools.archives import unzipped
from tools.host import Host
from tools.project import DIST, ROOT, BuildError, read_tree, write_tree

WHEEL = next(DIST.glob("engine-*/*.whl"), None)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(None, "pinned checksum"), ("missing", "404"), ("cut", "Could not download")],
)
def test_a_bad_download_is_explained_and_leaves_nothing(tmp_path, monkeypatch, fault, cause):
    package = downloads.CARD_ART
    name = f"{package.name}/-/react-playing-cards-{package.version}.tgz"
    write_tree(tmp_path / "registry", {name: b"something else"})
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    with Host(tmp_path / "registry") as registry:
        registry.interfere = lambda path: fault
        monkeypatch.setenv("npm_config_registry", registry.url)
        with pytest.raises(BuildError, match=cause):
            site.build(tmp_path / "dist")
    assert [path.name for path in tmp_path.iterdir()] == ["registry"]


def test_the_same_sources_build_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "CACHE", tmp_path / "cache")
    site.build(tmp_path / "dist")
    again, first = read_tree(tmp_path / "dist"), read_tree(DIST)
    assert [name for name in first | again if first.get(name) != again.get(name)] == []


def test_the_wheel_is_typed_and_pure():
    assert WHEEL.name.endswith("-py3-none-any.whl")
    files = unzipped(WHEEL.read_bytes())
    assert "klondike/py.typed" in files
    assert not any(b"Requires-Dist" in data for data in files.values())


def git_url(folder):
    shutil.copytree(ROOT / "engine", folder / "engine")
    for name in ("pyproject.toml", "LICENSE", "build.py"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "engine"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", ["file", "git"])
def test_the_wheel_installs_elsewhere_and_wins_a_game(tmp_path, source):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, text=None):
        return subprocess.check_output(command, cwd=tmp_path, env=clean, input=text, text=True)

    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    package = WHEEL if source == "file" else git_url(tmp_path / "repo")
    run(sys.executable, "-m", "pip", "--python", "venv", "install", "--no-compile", package)
    win = rows("lines1.tsv")[0]
    (tmp_path / "deck.txt").write_text(win["deck"])
    board = run(scripts / "klondike", "play", "deck.txt", text=win["line"].replace(" ", "\n"))
    assert board.split()[-1] == "won"


def test_only_a_node_that_can_build_is_used():
    versions = ["v18.20.0", "v20.16.0", "v20.17.0", "v21.7.3", "v22.2.0", "v22.9.0", "v24.0.1\n"]
    assert [v[1:3] for v in versions if environment.is_usable_node(v)] == ["20", "22", "24"]


def test_no_style_needs_more_than_the_oldest_firefox_has():
    assert [
        it.name for it in (ROOT / "web").rglob("*.css") if ":has(" in it.read_text("utf-8")
    ] == []
