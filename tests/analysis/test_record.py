"""The record is no one search's: one that the package lacks fits it, and its views draw it."""

from dataclasses import replace
from random import Random

from gametree.analysis.record import Event, Finding, Record
from gametree.analysis.tree import grow_tree
from gametree.drawing.diagram import Badge
from gametree.drawing.views import values
from gametree.drawing.views.findings import with_values
from gametree.drawing.views.trees import tree_diagram
from tests.helpers import TICTACTOE


class Pairs(values.PointsStyle):
    def text(self, value):
        return f"{value[0]}, {value[1]}"

    def showing(self, node, finding):
        return replace(node, badge=Badge("value", self.text(finding.value)))


def test_counting_random_games(monkeypatch):
    monkeypatch.setitem(values.STYLES, "wins and visits", Pairs)
    tree, random = grow_tree(TICTACTOE, "..OXXOXO."), Random(1)
    events, tallies = [], dict.fromkeys(tree.nodes, (0, 0))
    for _ in range(20):
        node = tree.root
        while node.children:
            node = random.choice(node.children)
            events.append(Event("select", node, Finding(tallies[node])))
        won = TICTACTOE.outcome(node.position) == 1
        for each in reversed(node.path()):
            tallies[each] = tallies[each][0] + won, tallies[each][1] + 1
            events.append(
                Event("back up" if each is node else "update", each, Finding(tallies[each]))
            )
    record = Record(tree, "wins and visits", events)
    backed_up = [step for step in record.steps() if step[0].kind == "back up"]
    assert len(backed_up) == 20 and all(step[-1].node is tree.root for step in backed_up)
    wins = sum(TICTACTOE.outcome(step[0].node.position) == 1 for step in backed_up)
    assert with_values(tree_diagram(tree), record).nodes[tree.root].badge.text == f"{wins}, 20"
