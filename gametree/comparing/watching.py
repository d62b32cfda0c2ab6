"""A game that remembers what is asked of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gametree.analysis import limits
from gametree.analysis.tree import Tree, TreeNode, branches, grow_tree, tree_of
from gametree.common.values import Value
from gametree.errors import InputError, note, option, quoted
from gametree.game import AnyGame, Move, Position
from gametree.tasks.clashes import check_options
from gametree.tasks.options import Language

if TYPE_CHECKING:
    from gametree.drawing.figure import Figure


class WatchedGame:
    """Stands in for a game, and records the nodes that a search visits.

    A node is visited when its outcome, payoffs, estimate or moves are asked for. Playing a move is
    no visit, as a search may make all the children before it looks at any.
    """

    def __init__(self, game: AnyGame, start: Position) -> None:
        self._game, self._start = game, start
        self.visits: dict[TreeNode, int] = {}  # each with its place in the order, from 1
        # Two routes may lead to equal positions, so we go by the very object where we can.
        self._by_identity: dict[int, TreeNode] = {}
        self._by_equality: dict[Position, TreeNode] = {}

    def __repr__(self) -> str:
        return f"<Game {self._game.name}, watched: {len(self.visits):,} visited>"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(self._game, name):
            raise AttributeError(
                f"the game has no {name!r}; use outcome, to_move, moves and play", name=name
            )
        return getattr(self._game, name)

    def __deepcopy__(self, memo: object) -> "WatchedGame":
        """Stay the same object: a game never changes, and a copy's visits would be lost."""
        return self

    @property
    def visited(self) -> list[Position]:
        """The positions that were visited, in the order of the first visits."""
        return [node.position for node in self.visits]

    def start(self) -> Position:
        return self._start

    def moves(self, position: Position) -> Sequence[Move]:
        node = self._node_at(position)
        if children := self._children(node):
            self._visit(node)
        return [child.move for child in children]

    def play(self, position: Position, move: Move) -> Position:
        for child in self._children(self._node_at(position)):
            if child.move == move:
                return self._hand_out(child).position
        return self._game.play(position, move)  # which says why it is no move

    play_listed = play

    def outcome(self, position: Position) -> float | None:
        self._visit(self._node_at(position))
        return self._game.outcome(position)

    def payoffs(self, position: Position) -> tuple[Value, ...]:
        self._visit(self._node_at(position))
        return self._game.payoffs(position)

    def estimate(self, position: Position) -> float:
        self._visit(self._node_at(position))
        return self._game.estimate(position)

    def draw(self, *, plies: int | None = None, language: Language = "en") -> "Figure":
        """What was visited, numbered in order, below the first position that was asked about."""
        from gametree.comparing.visits import visits_figure

        options = check_options("draw", {"plies": plies, "language": language})
        if not self.visits:
            raise InputError(
                "Nothing has been asked of this game yet. Give it to your search in place of "
                "the plain game, and then draw."
            )
        root, *others = dict.fromkeys(node.path()[0] for node in self.visits)
        if others:
            note(
                f"Only the visits below {quoted(self._game.format(root.position))} are drawn. "
                "To see another search, watch the game afresh."
            )
        return visits_figure(*self._to_draw(root, options.horizon), options)

    def _node_at(self, position: Position) -> TreeNode:
        """The node that a position belongs to. One that we never gave out starts a new tree."""
        if node := self._by_identity.get(id(position)):
            return node
        if self._game.kind.typed and not isinstance(position, type(self._start)):
            raise InputError(f"{quoted(position)} is no position. Get one from play().")
        if node := self._by_equality.get(self._game.read(position)):
            return node
        if self._game.kind.typed:  # whole, so that a figure shows all that was skipped
            return self._hand_out(
                grow_tree(self._game, position, most_nodes=limits.PAYOFF_NODES).root
            )
        return self._hand_out(TreeNode(position))

    def _hand_out(self, node: TreeNode) -> TreeNode:
        """Remember a node, so that we know it when the search comes back with its position."""
        self._by_identity[id(node.position)] = self._by_equality[node.position] = node
        return node

    def _children(self, node: TreeNode) -> list[TreeNode]:
        if not node.children:
            below = branches(self._game, node.position)
            node.children = [TreeNode(child, node, moves, node.ply + 1) for child, moves in below]
        return node.children

    def _visit(self, node: TreeNode) -> None:
        if self.visits.setdefault(node, len(self.visits) + 1) > limits.WATCHED_NODES:
            raise limits.too_big("watch", limits.WATCHED_NODES, "nodes", "Try a later position.")

    def _to_draw(self, root: TreeNode, plies: int | None) -> tuple[Tree, dict[TreeNode, int]]:
        """A copy of the top of the tree, and the visits to it."""
        copies = {root: replace(root, children=[])}
        for node in root.walk():
            if node.parent and (plies is None or node.ply <= plies):
                copies[node] = replace(node, parent=copies[node.parent], children=[])
                copies[node.parent].children.append(copies[node])
            if len(copies) > limits.TREE_NODES:
                remedy = f"Draw the top of it, as with {option('plies', 2)}."
                raise limits.too_big("draw", limits.TREE_NODES, "nodes", remedy)
        visits = {copies[node]: place for node, place in self.visits.items() if node in copies}
        return tree_of(self._game, copies[root]), visits
