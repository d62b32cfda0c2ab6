"""The record is no one search's: two that the package lacks fit it, and its views draw them."""

from dataclasses import replace
from random import Random

from gametree import load_game
from gametree.analysis.record import Event, Finding, Record
from gametree.analysis.tree import grow_tree
from gametree.analysis.upwards import work_upwards
from gametree.drawing.diagram import Badge
from gametree.drawing.views import upwards, values
from gametree.drawing.views.findings import with_values
from gametree.drawing.views.trees import tree_diagram
from gametree.options import Options
from tests.helpers import TICTACTOE

NUMBERS = load_game("numbers")


class Pairs(values.PointsStyle):
    def text(self, value):
        return f"{value[0]}, {value[1]}"

    def showing(self, node, finding):
        return replace(node, badge=Badge("value", self.text(finding.value)))

    def choice(self, chooser, children):
        return f"{{who}} chooses{{at}}, and gets {max(each[chooser - 1] for each in children)}."


def test_backward_induction(monkeypatch):
    monkeypatch.setitem(values.STYLES, "payoffs", Pairs)
    tree = grow_tree(NUMBERS, NUMBERS.parse("[[21, 0], 12]"))  # a digit for each player

    def learn(node, found):
        if not node.children:
            return Finding(divmod(NUMBERS.outcome(node.position), 10))
        own = NUMBERS.to_move(node.position) - 1
        best = max(node.children, key=lambda child: found[child].value[own])
        return Finding(found[best].value, best=[best])

    record = work_upwards(tree, "payoffs", learn)
    frames = [*upwards.frames(tree_diagram(tree), record, Options("draw"))]
    assert [frame.caption for frame in frames[1:]] == [
        "MIN chooses here, and gets 1.",
        "MAX chooses here, and gets 2.",
    ]
    last = frames[-1].diagram
    assert last.nodes[tree.root].badge.text == "2, 1"
    assert [edge.child.position.path for edge in last.edges if edge.look == "best"] == [
        (1,),
        (1, 1),
    ]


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
