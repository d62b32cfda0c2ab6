"""Backward induction: each player takes the move that is best for them, from the leaves up."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod
from typing import Any

from gametree.analysis import limits
from gametree.analysis.record import Finding, Record
from gametree.analysis.tree import Tree, TreeNode, grow_tree
from gametree.analysis.upwards import work_upwards
from gametree.common.values import UnknownLeafError, Value, average, is_unknown
from gametree.errors import InputError, LimitError, RulesError, blamed, if_installed, option, quoted
from gametree.game import CHANCE, AnyGame, Position, chooser_name, player_words

Payoffs = tuple[Value, ...]
# Every result that some way to break ties gives, each with the child that it is reached through.
Results = dict[Payoffs, TreeNode | None]


@dataclass(slots=True)
class PayoffFinding(Finding[Payoffs]):
    """What a node leads to. The `value` is the first of its `results`."""

    results: Results = field(default_factory=dict)


PayoffRecord = Record[PayoffFinding]


class HiddenMoveError(InputError):
    """The work needs every player to know where they are, and one does not."""


def whole_tree(game: AnyGame, root: Position) -> Tree:
    """The tree down to the end of every game, as solving it needs."""
    try:
        return grow_tree(game, root, most_nodes=limits.PAYOFF_NODES)
    except LimitError:
        raise limits.too_big("solve", limits.PAYOFF_NODES, "nodes") from None


def information_sets(tree: Tree) -> list[list[TreeNode]]:
    """Group the nodes that their chooser cannot tell apart, in reading order.

    Every node where a player chooses is in one group, most of them alone.
    """
    game, sets = tree.game, dict[Hashable, list[TreeNode]]()
    for node in tree.nodes:
        at = node.position
        if game.outcome(at) is None and (player := game.to_move(at)) != CHANCE:
            name = game.information_set(at)
            nodes = sets.setdefault(node if name is None else (player, name), [])
            nodes.append(node)
            if name is not None and [*game.moves(at)] != [*game.moves(nodes[0].position)]:
                raise RulesError(
                    f"{quoted(game.format(nodes[0].position))} and {quoted(game.format(at))} are "
                    "in one information set. Give them the same moves, in the same order."
                )
    return [*sets.values()]


def known_payoffs(game: AnyGame, leaf: Position) -> tuple[Value, ...]:
    """A leaf's payoffs, for work that needs numbers and cannot do with a text such as x."""
    for text in filter(is_unknown, payoffs := game.payoffs(leaf)):
        raise UnknownLeafError(
            f"The payoff {blamed(text)} is a text, so the tree can be drawn, but not solved. "
            "Give a number in its place."
        )
    return payoffs


def induction_record(tree: Tree) -> PayoffRecord:
    """Solve the tree by backward induction. Of equally good moves, a player takes the first."""
    game = tree.game
    whole = whole_tree(game, tree.root.position) if tree.horizon else tree
    _require_no_hidden_move(whole)

    def learn(node: TreeNode, found: Mapping[TreeNode, PayoffFinding]) -> PayoffFinding:
        results: Results
        if game.outcome(node.position) is not None:
            results = {known_payoffs(game, node.position): None}
        elif not node.children:
            below = induction_record(whole_tree(game, node.position))
            results = dict.fromkeys(below.at_root.results)
        elif (chooser := game.to_move(node.position)) == CHANCE:
            results = _averages(game.chances(node.position), [found[c] for c in node.children])
        else:
            results = _choices(chooser - 1, {child: found[child] for child in node.children})
        value, taken = next(iter(results.items()))
        return PayoffFinding(value, [taken] if taken else (), results=results)

    return work_upwards(tree, "payoffs", learn)


def _choices(own: int, children: Mapping[TreeNode, PayoffFinding]) -> Results:
    """The results that a player may choose, whose payoff has the index `own`.

    They take one if, with the ties broken against them, no other move brings more.
    """
    first = max(children, key=lambda child: children[child].value[own])
    results: Results = {children[first].value: first}
    sure_of = max(min(payoffs[own] for payoffs in each.results) for each in children.values())
    for child, found in children.items():
        for payoffs in found.results:
            if payoffs[own] >= sure_of:
                results.setdefault(payoffs, child)
    return results


def _averages(chances: Sequence[Fraction], children: Sequence[PayoffFinding]) -> Results:
    """The results of a chance node: an average for each way to pick one result of each child."""
    totals: Results = {(0,) * len(children[0].value): None}
    for chance, child in zip(chances, children, strict=True):
        weights = [Fraction(1), chance]
        totals = dict.fromkeys(
            tuple(average(weights, pair) for pair in zip(total, payoffs, strict=True))
            for total in totals
            for payoffs in child.results
        )
        if len(totals) > limits.TIE_RESULTS:
            remedy = f"Change some payoffs so that fewer moves tie, or try {limits.LATER}."
            raise limits.too_big("solve", limits.TIE_RESULTS, "results of ties", remedy)
    return totals


def _require_no_hidden_move(tree: Tree) -> None:
    """Refuse a tree with an information set, and say what can be done with it."""
    sets = information_sets(tree)
    if not (hidden := next((each for each in sets if len(each) > 1), None)):
        return
    remedy = if_installed(
        "Use `gametree equilibria`, or draw the tree without values.",
        "Its equilibria are under the figure.",
    )
    if prod(len(nodes[0].children) for nodes in sets) > limits.PROFILES:
        remedy = (
            f"It has too many strategies to tabulate, too. Try {limits.LATER}, or draw its top "
            f"without values, with {option('plies', 2)}."
        )
    raise HiddenMoveError(
        f"{player_words(chooser_name(tree.game, hidden[0].position))} has an information set, so "
        "does not know which of its nodes play has reached, and backward induction stops "
        f"there. {remedy}"
    )


def results_of(record: Record[Any]) -> dict[Payoffs, list[TreeNode]]:
    """Every result that backward induction can give, each with the nodes of a play to it."""
    lines = {}
    for payoffs in record.at_root.results:
        line = [record.tree.root]
        while child := record.findings[line[-1]].results[payoffs]:
            line.append(child)
        lines[payoffs] = line[1:]
    return lines


def ties_matter(record: Record[Any]) -> bool:
    """Whether any node's payoffs depend on how a tie is broken."""
    return any(len(each.results) > 1 for each in record.findings.values())


def move_name(game: AnyGame, child: TreeNode) -> str:
    """What to call the move into a node: its label, or else the move's own text."""
    assert child.parent, "no move leads to the root"
    return game.label_of(child.parent.position, child.move) or str(child.move)


def passed_over(record: Record[Any], node: TreeNode) -> list[TreeNode]:
    """The children that were not taken, though they are just as good for the node's chooser."""
    found = record.findings[node]
    if not found.best:
        return []
    own = record.tree.game.to_move(node.position) - 1
    others = (child for child in node.children if child not in found.best)
    return [child for child in others if record.findings[child].value[own] == found.value[own]]
