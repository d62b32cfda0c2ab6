"""Negamax is the same search, told differently: each value is from the side of the mover there."""

from dataclasses import replace
from typing import Any

from gametree.analysis.record import AnyRecord, Bounds, Finding
from gametree.analysis.recorder import Proof
from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import negated
from gametree.errors import InputError, option
from gametree.game import CHANCE
from gametree.tasks.needs import ZERO_SUM, require


def second_players_nodes(tree: Tree) -> set[TreeNode]:
    """The nodes where Player 2 is to move or, if the game is over, would be next."""
    game, asker, found = tree.game, option("show", "negamax"), set[TreeNode]()
    require(game, ZERO_SUM, asker=asker)
    for node in tree.nodes:
        if node.parent and game.outcome(node.position) is not None:
            chooser = 3 - game.to_move(node.parent.position)
        elif (chooser := game.to_move(node.position)) == CHANCE:
            raise InputError(
                f"{asker} needs a player at every node, and this tree has chance. Leave it out."
            )
        if chooser == 2:
            found.add(node)
    return found


def as_negamax(record: AnyRecord) -> AnyRecord:
    """The record with each finding from the mover's side. Ratings become plain numbers."""
    nodes = second_players_nodes(record.tree)
    return replace(
        record,
        values="points" if record.values == "ratings" else record.values,
        events=[
            event._replace(finding=_negated(event.finding)) if event.node in nodes else event
            for event in record.events
        ],
        earlier=[*map(as_negamax, record.earlier)],
        negated=nodes,
    )


def other_side(bounds: Bounds) -> Bounds:
    """What is the most for one player is the least for the other."""
    return Bounds(negated(bounds.most), negated(bounds.least))


def _negated(finding: Finding[Any]) -> Finding[Any]:
    value = None if finding.value is None else negated(finding.value)
    finding = replace(finding, value=value, bounds=finding.bounds and other_side(finding.bounds))
    if isinstance(finding, Proof):
        finding.window = other_side(Bounds(*finding.window))
    return finding
