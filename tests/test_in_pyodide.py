"""Every operation of the page, in Pyodide, on the very library and wheel that the site ships."""

import json
import subprocess

from klondike import Rules
from klondike.page.protocol import Engine
from tests.support import rows, spoiled
from tools import environment
from tools.project import DIST, ROOT, write_tree

SCRIPT = """
import gc, json, sys
assert not gc.isenabled()
sys.path.insert(0, "/mounted/engine.whl")
from klondike.page import protocol
assert protocol.__file__.endswith(".pyc"), "the wheel's bytecode was not used"
handle = protocol.start()
for request in json.loads(open("/mounted/requests.json", "rb").read()):
    while '"progress"' in (reply := handle(request)):
        pass
    print(reply)
"""


def requests_and_replies():
    engine, asked, save = Engine(), [], None

    def ask(op, **fields):
        nonlocal save
        request = json.dumps({"op": op, "save": save, **fields})
        while "progress" in (reply := json.loads(engine.handle(request))):
            pass
        asked.append((request, reply))
        save = reply.get("save", save)
        return reply

    for row in rows("numbered.tsv"):
        assert row["deck"] in ask("link", fragment=f"deal={row['deal']}&draw=3")["save"]["record"]
        ask("hint")
    ask("link", fragment="deal=é")
    ask("move", **{"from": "stock"}, to="waste", safeHome=True)
    ask("move", **{"from": "1"}, to="1")
    for op in ("undo", "redo", "resume", "restart"):
        ask(op)
    deck, moves, _ = spoiled(Rules(3))
    ask("link", fragment=f"deck={deck}&draw=3&moves={','.join(map(str, moves))}")
    ask("rewind", to=ask("review", effort=0)["backTo"])
    ask("judge", effort=0)
    ask("drop")
    rules = {"draw": "3", "passes": "unlimited", "score": "vegas"}
    ask("new", rules=rules, **ask("find", rules=rules, date="2027-01-01"))
    for text in ask("share")["files"].values():
        for encoding in ("utf-8", "utf-16", "utf-16-be", "utf-16-le"):
            assert "view" in ask("read", bytes=text.encode(encoding).decode("latin-1"))
    ask("read", bytes="\xe9")
    for text in ('{"stock": [', '{"a": "\\u00e9"}', "[[" * 9000, "\ud800"):
        assert "refused" in ask("read", text=text)
    win = rows("lines1.tsv")[0]
    ask("link", fragment=f"deck={win['deck']}&moves={win['line']}")
    ask("undo")
    ask("play", move=ask("finish")["line"][0], join=False)
    # A new deal is random, so it is asked last and only its shape is compared.
    ask("new")
    assert {json.loads(request)["op"] for request, _ in asked} == set(engine._operations)
    return zip(*asked, strict=True)


def test_pyodide_answers_as_cpython_does(tmp_path):
    requests, expected = requests_and_replies()
    files = {path.name: path.read_bytes() for path in DIST.glob("runtime-*/*")}
    files["engine.whl"] = next(DIST.glob("engine-*/*.whl")).read_bytes()
    write_tree(tmp_path, files | {"requests.json": json.dumps(requests).encode()})
    command = [environment.node(), ROOT / "tools/runtime/run.mjs", tmp_path, SCRIPT]
    *replies, new = map(json.loads, subprocess.check_output(command).splitlines())
    assert replies == list(expected[:-1])
    assert new["view"]["stats"] == expected[-1]["view"]["stats"]
