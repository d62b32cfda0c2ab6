"""Finding a node by what people call it: the way to it, or a name or a label that only it has."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import TypeVar

from gametree.analysis.tree import Arc, Tree, TreeNode, branches
from gametree.common.words import first_few
from gametree.errors import InputError, blamed, option, quoted
from gametree.game import node_name
from gametree.tasks.node_text import Word, as_word, plain_move, words_of

T = TypeVar("T")
Way = list[Arc]  # from the root. The root's own is empty
_MOST_LISTED = 12


def way_to(node: TreeNode) -> Way:
    """The way to a node. In a merged tree, it is the first that was found."""
    return [Arc(each.parent, each, each.stands_for) for each in node.path() if each.parent]


class Ways:
    """Reads and writes the ways of one tree.

    `letters` are names that a figure adds. With `grows`, a way may go on past the tree's end.
    """

    def __init__(
        self, tree: Tree, letters: Mapping[TreeNode, str] = {}, grows: bool = False
    ) -> None:
        self._tree, self._game, self._letters, self._grows = tree, tree.game, letters, grows

    def find(self, text: str) -> Way:
        """The way to the one node that the text fits, or a refusal with ways that would do."""
        first, *rest = words_of(text)
        starts = self._starts(first) if first.text else [[]]
        way = self._only(starts, [], first, text)
        for word in (each for each in rest if each.text):
            way = self._only([[*way, arc] for arc in self._steps(way, word)], way, word, text)
        return way

    def end_of(self, way: Way) -> TreeNode:
        return way[-1].child if way else self._tree.root

    def naming(self, node: TreeNode) -> str:
        """How an option names a node. A typed name comes first, as it stays with its node when
        the tree is edited.
        """
        way = way_to(node)
        for length in range(len(way), 0, -1):
            name = self._game.name_of(way[length - 1].child.position)
            if name and self._starts(words_of(as_word(name))[0]) == [way[:length]]:
                rest = (self._word_for(way[:ply], way[ply]) for ply in range(length, len(way)))
                return ".".join([as_word(name), *rest])
        return self.text_of(way)

    def text_of(self, way: Way) -> str:
        """Write a way so that `find` reads it back: by its labels, where they are clear."""
        words = [self._word_for(way[:index], arc) for index, arc in enumerate(way)]
        is_clear = words and len(self._starts(words_of(words[0])[0])) == 1
        return ".".join(words) if is_clear else "." + ".".join(words)

    def _word_for(self, before: Way, arc: Arc) -> str:
        move = str(arc.moves[0])
        words = (as_word(each) for each in (self._label(arc), move) if each)
        return next((w for w in words if self._steps(before, words_of(w)[0]) == [arc]), f"#{move}")

    def _starts(self, word: Word) -> list[Way]:
        """What a first word may mean: a move from the root, or a name or a label anywhere.

        If it is a move, a name or a label that several nodes have is no second meaning.
        """
        found = [[arc] for arc in self._moves([], word)]
        is_a_move = bool(found)
        for nodes in (_spelled(word.text, each) for each in self._names_and_labels):
            if len(nodes) == 1 or not is_a_move:
                found += [way for way in map(way_to, nodes) if way not in found]
        return found

    def _steps(self, way: Way, word: Word) -> list[Arc]:
        """The branches that a word fits, after a way: as a move, or else as a child's name."""
        names = [(self._name(arc.child), arc) for arc in self._arcs_from(self.end_of(way))]
        return self._moves(way, word) or _spelled(word.text, names)

    def _moves(self, way: Way, word: Word) -> list[Arc]:
        """The branches whose move or label a word is.

        Where labels are numbers too, quotes choose the label, and a # chooses the move.
        """
        arcs = self._arcs_from(self.end_of(way))
        moves = [(str(arc.moves[0]), arc) for arc in arcs]
        labels = [(self._label(arc), arc) for arc in arcs]
        if word.is_quoted:
            return _spelled(word.text, labels) or _spelled(word.text, moves)
        by_sign = _spelled(word.text[1:], moves) if word.text[0] == "#" else []
        return by_sign or _spelled(word.text, [*moves, *labels])

    def _only(self, found: Sequence[Way], before: Way, word: Word, text: str) -> Way:
        """The one way that was found for a word, which came after the way `before`."""
        if len(found) == 1:
            return found[0]
        if found:
            raise InputError(f"{blamed(text)} fits several nodes. Write {self._listed(found)}.")
        end, start = self.end_of(before), f"The figure has no node {blamed(text)}"
        if arcs := self._arcs_from(end):
            choices = self._listed([[*before, arc] for arc in arcs])
            raise InputError(
                f"{start}, as {quoted(word.text)} fits nothing there. "
                f"{self._advice(word.text, arcs)} The way to it may begin {choices}."
            )
        if self._game.outcome(end.position) is None:
            raise InputError(
                f"{start}, as it stops at {self.text_of(before)}. "
                f"Draw more, with {option('open')} or {option('plies')}."
            )
        raise InputError(f"{start}, as the game is over at {self.text_of(before)}.")

    def _advice(self, word: str, arcs: Sequence[Arc]) -> str:
        """What was likely meant by a word that fits none of these branches."""
        game, parents = self._game, (node for node in self._tree.nodes if node.children)
        players = [(name, number) for number, name in enumerate(game.players, 1)]
        for player in _spelled(word, players):
            if ways := [way_to(node) for node in parents if game.to_move(node.position) == player]:
                return f"{quoted(word)} is a player, who moves at {self._listed(ways)}."
        for drawn in _spelled(word, [(str(move), arc) for arc in arcs for move in arc.moves]):
            return f"With {option('symmetry', True)}, that move is drawn as {drawn.moves[0]}."
        known = {text.lower(): node for each in self._names_and_labels for text, node in each}
        for text in get_close_matches(word.lower(), known, 1, cutoff=0.75):
            return f"Did you mean {self.naming(known[text])}?"
        if game.kind.typed and word.lstrip("-−").isdigit():
            return "A child goes by its place, and not by its value."
        return "The root is a dot alone. Dots also join moves, and commas part nodes."

    def _listed(self, ways: Sequence[Way]) -> str:
        texts = [self.text_of(way) for way in ways[: _MOST_LISTED + 1]]
        return " or ".join(first_few(texts, _MOST_LISTED))

    def _arcs_from(self, node: TreeNode) -> list[Arc]:
        if self._grows and not self._arcs[node]:
            for position, moves in branches(self._game, node.position, self._tree.symmetry):
                self._arcs[node].append(Arc(node, TreeNode(position, node, moves), moves))
        return self._arcs[node]

    @cached_property
    def _arcs(self) -> dict[TreeNode, list[Arc]]:
        arcs = defaultdict(list)
        for arc in self._tree.arcs:
            arcs[arc.parent].append(arc)
        return arcs

    @cached_property
    def _names_and_labels(self) -> list[list[tuple[str, TreeNode]]]:
        """Every name in the tree, and every label, each with its node."""
        names = [(self._name(node), node) for node in self._tree.nodes]
        labels = [(self._label(arc), arc.child) for arc in self._tree.arcs]
        return [[pair for pair in each if pair[0]] for each in (names, labels)]

    def _label(self, arc: Arc) -> str:
        return self._game.label_of(arc.parent.position, arc.moves[0])

    def _name(self, node: TreeNode) -> str:
        """A node's own name, or else the letter that the figure gives it, or a leaf's text."""
        own = self._game.name_of(node.position) or self._letters.get(node, "")
        return own or node_name(self._game, node.position)


def _spelled(word: str, choices: Sequence[tuple[str, T]]) -> list[T]:
    """All that go by a word, each once. Case and dashes count only if that finds one."""
    for spelling in (str, plain_move):
        wanted = spelling(word)
        if found := [each for text, each in choices if text and spelling(text) == wanted]:
            return [*{id(each): each for each in found}.values()]
    return []
