"""Checks a screen with axe-core."""

from tools.project import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(player):
    if not player.page.evaluate("'axe' in self"):
        player.page.evaluate(AXE.read_text("utf-8"))
    found = player.page.evaluate(
        "tags => axe.run({ runOnly: tags, resultTypes: ['violations'] })", WCAG
    )["violations"]
    return [(fault["id"], [node["target"] for node in fault["nodes"]]) for fault in found]
