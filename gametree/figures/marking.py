"""From the options to the marks of one figure: those that the caller placed, and the engine's."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from gametree.analysis.equilibria import chosen_in
from gametree.analysis.induction import whole_tree
from gametree.analysis.strategy import moves_passed_over, player_of
from gametree.analysis.subgames import proper_subgames
from gametree.analysis.tree import Tree, TreeNode
from gametree.analysis.ways import Way, Ways, way_to
from gametree.common.words import say
from gametree.drawing.diagram import Edge
from gametree.drawing.mathematics import marked
from gametree.drawing.views.looks import bare_diagram
from gametree.drawing.views.search_notes import with_order
from gametree.drawing.views.trees import TreeDiagram, with_names
from gametree.errors import InputError, about, blamed, option
from gametree.game import player_words
from gametree.tasks.needs import has_payoffs
from gametree.tasks.task import Task


class Marking:
    """Finds the marked nodes of a tree once, and then marks any diagram of that tree."""

    def __init__(self, task: Task, tree: Tree) -> None:
        self._task, self._tree, options = task, tree, task.options
        self._bare = bare_diagram(tree, options)
        has_letters = "names" in options.show or options.has_frames
        lettered = with_names(self._bare).nodes if has_letters else {}
        self.ways = Ways(tree, {key: node.name for key, node in lettered.items()})
        self._folded = {key for key in self._nodes("fold", options.fold) if key.children}
        self._passed_over = set() if options.strategy is None else moves_passed_over(tree, task)

    def added(self) -> TreeDiagram:
        """The bare diagram with the marks that are the same at every step of a search."""
        options, diagram = self._task.options, self._bare
        highlighted = self._found("highlight", options.highlight)
        if options.equilibrium:
            with about("equilibrium"):
                chosen = chosen_in(self._tree.game, self._task.root, options.equilibrium)
            highlighted += (way_to(key) for key in diagram.nodes if key.moves() in chosen)
        branches = {(way[-1].parent, str(way[-1].moves[0])) for way in highlighted if way}
        diagram = diagram.with_edges_set(lambda edge: _place(edge) in branches, highlighted=True)
        diagram = diagram.with_marks([diagram.root] if [] in highlighted else [], ring=True)
        circled = [*self._nodes("circle", options.circle), *self._subgames]
        diagram = diagram.with_marks(circled, loop=True)
        diagram = diagram.with_marks(self._parents("arc", options.arc), arc=True)
        return diagram.with_notes(self._notes()).with_footer(*self._legend())

    def trimmed(self, diagram: TreeDiagram) -> TreeDiagram:
        """Take away what is folded, and the moves that are no part of the strategy."""
        if not (self._folded or self._passed_over):
            return diagram
        kept = diagram.without(lambda e: e.parent in self._folded or _place(e) in self._passed_over)
        folded = self._folded & kept.nodes.keys()
        return kept.with_marks(folded, folded=True).with_nodes_set(folded, goes_on=True)

    def numbered(self, diagram: TreeDiagram) -> TreeDiagram:
        """Give the order of visits, if it is asked of a search that cuts nothing."""
        options = self._task.options
        if "order" not in options.show or options.searching:
            return diagram
        visited, waiting = dict[TreeNode, None](), [diagram.root]
        while waiting:
            if (key := waiting.pop()) not in visited:
                visited[key] = None
                waiting += reversed(key.children)
        return with_order(diagram, visited)

    def _found(self, name: str, texts: Iterable[str]) -> list[Way]:
        with about(name):
            return [*map(self.ways.find, texts)]

    def _nodes(self, name: str, texts: Iterable[str]) -> list[TreeNode]:
        return [*map(self.ways.end_of, self._found(name, texts))]

    def _parents(self, name: str, texts: tuple[str, ...]) -> list[TreeNode]:
        keys = self._nodes(name, texts)
        for text, key in zip(texts, keys, strict=True):
            if not key.children:
                raise InputError(
                    f"{option(name)} goes across a node's branches, and {blamed(text)} has none "
                    "in this figure. Name its parent."
                )
        return keys

    def _notes(self) -> Iterator[tuple[TreeNode, str]]:
        """The number of each leaf, if that is asked for, and then the caller's own notes."""
        game, options = self._tree.game, self._task.options
        if "leaves" in options.show:
            # A typed tree's leaves keep their numbers, however it is cut short or reordered.
            tree = whole_tree(game, self._task.root) if game.kind.typed else self._tree
            leaves = (node.moves() for node in tree.nodes if not node.children)
            numbers = {way: str(number) for number, way in enumerate(leaves, 1)}
            ways = {key: node.way for key, node in self._bare.nodes.items()}
            yield from ((key, numbers[way]) for key, way in ways.items() if way in numbers)
        notes = options.note or {}
        with about("note"):
            for key, text in zip(self._nodes("note", notes), notes.values(), strict=True):
                yield from ((key, marked(line)) for line in text.splitlines())

    @cached_property
    def _subgames(self) -> list[TreeNode]:
        """The top of each proper subgame, if those are asked for."""
        tree = self._tree
        if "subgames" not in self._task.options.show:
            return []
        if has_payoffs(tree.game.kind):  # an information set may lie beyond the drawing
            tree = whole_tree(tree.game, self._task.root)
        tops = {node.moves() for node in proper_subgames(tree)}
        return [key for key, node in self._bare.nodes.items() if node.way in tops]

    def _legend(self) -> Iterator[str]:
        """What the footer says of the engine's marks."""
        options = self._task.options
        if options.strategy is not None:
            player = marked(player_words(self._tree.game.players[player_of(self._task) - 1]))
            yield say(
                "Where {player} moves, only the first of the best moves is drawn.", player=player
            )
        if options.equilibrium:
            yield say("Highlighted branches are the moves of an equilibrium.")
        if self._subgames:
            yield say("Each proper subgame is circled.")
        elif "subgames" in options.show:
            yield say("There is no proper subgame.")
        if "leaves" in options.show:
            yield say("The leaves are numbered from the first.")


def _place(edge: Edge[Any]) -> tuple[TreeNode, str]:
    """What tells an edge from all others, even where two lead to the same node."""
    return edge.parent, edge.move
