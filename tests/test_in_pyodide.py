"""Every operation of the page, in Pyodide, on the very library and wheel that the site ships."""

import functools
import gc
import json
import subprocess

from klondike.page.protocol import Engine
from tests.learner import Learner
from tests.page import PLAIN_RULES, VEGAS, Page
from tests.support import DATA, EASY, EASY_WIN, early_blunder, fixture, link, rows
from tools import runtime
from tools.bridge_types import all_operations
from tools.project import DIST, write_tree

SCRIPT = """
import gc, json, sys
assert not gc.isenabled()
sys.path.insert(0, "/mounted/engine.whl")
from klondike.page import protocol
assert protocol.__file__.endswith(".pyc"), "the wheel's bytecode was not used"
handle = protocol.start()
for request in json.loads(open("/mounted/requests.json", "rb").read()):
    while (response := handle(request)).startswith('{"progress"'):
        request = '{"op": "go_on", "job": 1}'
    print(response)
"""


@functools.cache
def requests_and_responses():
    page = Page().carry()
    for row in rows("numbered.tsv"):
        assert row["deck"] in page.open(f"deal={row['deal']}&draw=3").save["record"]
        page.ask("hint", nudgeFirst=False)
    page.refusal("open_text", fragment="deal=é", rules=PLAIN_RULES)
    page.move("stock", "waste", safe_home=True).refusal("move", **page.attempt("1", "1"))
    page.respond("sweep")
    save = page.save
    for op in (
        "undo",
        "redo",
        "undo_ending",
        "redo",
        "options",
        "follow",
        "restart",
        "go_back",
        "forget",
    ):
        page.ask(op)
    for op in ("drop_search", "last_game", "seen_stock", "method_in_force"):
        page.ask(op)
    page.respond("draw_to", card="AS")
    page.ask("warm_up")
    page.ask("start", rules=PLAIN_RULES, migrated=None, fragment="deal=1")
    page.ask("daily_game", rules=PLAIN_RULES, date="2027-01-01")
    page.ask("deal_again", game=save)
    page.ask("open_game", game=save)
    deck, moves, at = early_blunder()
    page.open(link(deck, moves)).lesson()
    page.review()
    page.ask("past_position", game=page.save, at=at)
    page.losing_move()
    page.ask("move_list", game=page.save)
    page.ask("can_turn_up")
    page.ask("study_ahead")
    page.ask("branch", game=page.save, at=at, isRetry=True)
    page.play(moves[at : at + 1]).ask("rewind", to=page.ask("retry")["backTo"])
    page.ask("end_retry")
    page.respond("go_back")
    page.ask("today")
    page.ask("ask_coach", effort=0)
    page.ask("note_help", help="coach")
    rules = VEGAS | {"draw": "3"}
    page.new(rules, number=page.ask("find", rules=rules, daily="2027-01-01"), daily="2027-01-01")
    for text in page.ask("share")["files"].values():
        page.ask("open_text", text=text, rules=PLAIN_RULES)
    saved = (DATA / "games/kpat-draw-three.xml").read_text("utf-8")
    page.ask("open_text", text=saved, rules=PLAIN_RULES)
    for text in (saved[:999], "é", '{"stock": [', '{"a": "\\u00e9"}', "[[" * 9000, "\ud800"):
        page.refusal("open_text", text=text, rules=PLAIN_RULES)
    page.open(link(EASY)).play(EASY_WIN[:-1]).play(page.ask("finish"))
    page.take_in(json.loads(fixture("backup-2.json"))).games()
    page.ask("migrate", game=json.loads(fixture("game-1.json"))["value"], statistics=None)
    page.ask("reset_balance", rules="1/1/vegas")
    for op in ("statistics", "win", "shortest_win"):
        page.ask(op)
    page.days()
    page.ask("unstudied")
    page.ask("study", game=save)
    learner = Learner(page).next().play("D").give_up().next("early_waste")
    page.ask("practice_options", attempt=learner.turn["attempt"])
    page.ask("practice_today")
    # A new deal is random, so it is asked last and only its shape is compared.
    page.respond("new", rules=PLAIN_RULES)
    assert {json.loads(request)["op"] for request, _ in page.asked} == set(all_operations())
    return tuple(zip(*page.asked, strict=True))


def test_pyodide_answers_as_cpython_does(tmp_path):
    requests, expected = requests_and_responses()
    files = {path.name: path.read_bytes() for path in DIST.glob("runtime-*/*")}
    files["engine.whl"] = next(DIST.glob("engine-*/*.whl")).read_bytes()
    write_tree(tmp_path, files | {"requests.json": json.dumps(requests).encode()})
    output = subprocess.check_output(runtime.command(tmp_path, SCRIPT))
    *responses, new = map(json.loads, output.splitlines())
    assert responses == list(expected[:-1])
    assert new["reply"]["view"]["stats"] == expected[-1]["reply"]["view"]["stats"]


def test_no_request_leaves_a_reference_cycle():
    """The page's Python never collects one."""
    requests, engine = requests_and_responses()[0], Engine()
    gc.collect()
    gc.disable()
    try:
        for request in requests:
            answer = engine.handle(request)
            while answer.startswith('{"progress"'):
                answer = engine.handle('{"op": "go_on", "job": 1}')
        assert gc.collect() == 0
    finally:
        gc.enable()
