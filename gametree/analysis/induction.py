"""Backward induction: each player takes the move that is best for them, from the leaves up."""

from collections.abc import Hashable, Mapping

from gametree.analysis import limits
from gametree.analysis.record import Finding, Record
from gametree.analysis.tree import Tree, TreeNode, grow_tree
from gametree.analysis.upwards import work_upwards
from gametree.common.values import UnknownLeafError, Value, average, is_unknown
from gametree.errors import InputError, LimitError, RulesError, blamed, note, quoted
from gametree.game import CHANCE, AnyGame, Position, chooser_name, player_words

PayoffFinding = Finding[tuple[Value, ...]]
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
    if hidden := next((each for each in information_sets(whole) if len(each) > 1), None):
        raise HiddenMoveError(
            f"{player_words(chooser_name(game, hidden[0].position))} has an information set, so "
            "does not know which of its nodes play has reached, and backward induction stops "
            "there. Use `gametree equilibria`, or draw the tree without values."
        )

    def learn(node: TreeNode, found: Mapping[TreeNode, PayoffFinding]) -> PayoffFinding:
        if game.outcome(node.position) is not None:
            return Finding(known_payoffs(game, node.position))
        if not node.children:
            return Finding(induction_record(whole_tree(game, node.position)).at_root.value)
        results = [found[child].value for child in node.children]
        if (chooser := game.to_move(node.position)) == CHANCE:
            chances = game.chances(node.position)
            return Finding(tuple(average(chances, each) for each in zip(*results, strict=True)))
        taken = max(node.children, key=lambda child: found[child].value[chooser - 1])
        return Finding(found[taken].value, best=[taken])

    record = work_upwards(tree, "payoffs", learn)
    _note_ties(record)
    return record


def move_name(game: AnyGame, child: TreeNode) -> str:
    """What to call the move into a node: its label, or else the move's own text."""
    assert child.parent, "no move leads to the root"
    return game.label_of(child.parent.position, child.move) or str(child.move)


def passed_over(record: PayoffRecord, node: TreeNode) -> list[TreeNode]:
    """The children that were not taken, though they are just as good for the node's chooser."""
    found = record.findings[node]
    if not found.best:
        return []
    own = record.tree.game.to_move(node.position) - 1
    others = (child for child in node.children if child not in found.best)
    return [child for child in others if record.findings[child].value[own] == found.value[own]]


def _note_ties(record: PayoffRecord) -> None:
    """Warn if a player's choice between equals changes what somebody else gets."""
    game, findings = record.tree.game, record.findings
    ties: dict[TreeNode, TreeNode] = {}
    for node, found in findings.items():
        for other in passed_over(record, node):
            if findings[other].value != found.value:
                ties.setdefault(node, other)
    if not ties:
        return
    node, other = next(iter(ties.items()))
    first, second = (quoted(move_name(game, each)) for each in (*findings[node].best, other))
    more = f" There are {len(ties):,} such ties." if len(ties) > 1 else ""
    note(
        f"{player_words(chooser_name(game, node.position))} gets the same by {first} and by "
        f"{second}, though others do not. The first was taken.{more} "
        "`gametree equilibria` shows every way."
    )
