"""Why a search returned a wrong value. We name a cause only if trying other leaves bears it out."""

from collections.abc import Callable
from itertools import permutations
from math import ceil, floor, isfinite, isinf

from gametree.analysis.tree import Tree, TreeNode
from gametree.common.values import as_number, number_text
from gametree.common.words import phrase, said, say
from gametree.comparing.attempts import Attempt, Run

Change = Callable[[float], float]


class Experiments:
    """Tries a search again, on trees like the one on which it failed."""

    def __init__(self, tree: Tree, run: Run) -> None:
        self._tree = tree
        self._run: Callable[[str], Attempt] = lambda text: run(text, False)
        outcomes = {node: tree.game.outcome(node.position) for node in tree.nodes}
        self.leaves = {node: as_number(own) for node, own in outcomes.items() if own is not None}
        self._values = self._minimax(self.leaves)
        self._value = self._values[tree.root]

    def text(self, change: Change) -> str:
        """The tree with each leaf changed."""
        game = self._tree.game
        texts = {leaf: str(float(change(value))) for leaf, value in self.leaves.items()}
        for node in reversed(self._tree.nodes):
            if node.children:
                chooser = game.players[game.to_move(node.position) - 1]
                texts[node] = f"{chooser}[{','.join(texts[each] for each in node.children)}]"
        return texts[self._tree.root]

    def in_tens(self, zero: float = 0) -> Change:
        """Makes the leaves 10, 20 and so on above `zero`, and -10, -20 and so on below it."""
        values = sorted({zero, *self.leaves.values()})
        middle = values.index(zero)
        return {value: 10 * (rank - middle) for rank, value in enumerate(values)}.__getitem__

    def _missed_leaf(self, got: float, read: set[TreeNode]) -> TreeNode | None:
        """A leaf that was not read, and shows that `got` is wrong. None if those that were do."""
        assumed = self._minimax(self.leaves | dict.fromkeys(self.leaves.keys() - read, got))
        node, sign = self._tree.root, 1 if got > self._value else -1
        if assumed[node] != got:
            return None
        while node.children:
            node = next(
                child
                for child in node.children
                if sign * self._values[child] < sign * got <= sign * assumed[child]
            )
        return node

    def cause(self, got: float, read: set[TreeNode]) -> tuple[str, TreeNode]:
        """One sentence on the wrong value, and the node to mark."""
        gaps = {"got": number_text(got), "value": number_text(self._value)}
        missed = self._missed_leaf(got, read)
        if missed and not (self._picks_the_wrong_child() or self._returns_a_move()):
            why = say(
                "You returned {got}, but the value is {value}: you never read leaf {leaf}, and it "
                "matters.",
                leaf=[*self.leaves].index(missed) + 1,
                **gaps,
            )
            return why, missed
        return said(self._miscalculation(got), **gaps), self._tree.root

    def _miscalculation(self, got: float) -> str:
        """The cause of a wrong value that no skipped leaf explains, with its gaps still open."""
        is_a_leaf = got in self.leaves.values()
        if isinf(got) and 0 in self.leaves.values() and self._is_right(lambda leaf: leaf or 1e-9):
            return phrase(
                "You returned {got}, but the value is {value}: a leaf of 0 is a leaf too, so test "
                "its outcome with “is not None”."
            )
        if got == -self._value and self._turns_the_sign():
            return phrase(
                "You returned {got}, but the value is {value}: every value is from MAX's side, "
                "whoever moves."
            )
        if not is_a_leaf and self._returns_a_move():
            return phrase(
                "You returned {got}, which no leaf has, but the value is {value}: return the best "
                "child's value, and not its move."
            )
        if not is_a_leaf and self._is_a_limit(got):
            return phrase(
                "You returned {got}, which no leaf has, but the value is {value}: MAX's best so "
                "far starts at −∞ and MIN's at ∞, and each child can change it."
            )
        if self._is_rounded(got):
            return phrase(
                "You returned {got}, but the value is {value}: do not round a leaf's value."
            )
        if is_a_leaf and self._picks_the_wrong_child():
            return phrase(
                "You returned {got}, but the value is {value}: MAX takes the highest of all its "
                "children, and MIN the lowest."
            )
        return phrase("You returned {got}, but the value is {value}: check what each call returns.")

    def _minimax(self, leaves: dict[TreeNode, float]) -> dict[TreeNode, float]:
        """The value of every node, given those of the leaves."""
        values = dict(leaves)
        for node in reversed(self._tree.nodes):
            if node.children:
                best = max if self._tree.game.to_move(node.position) == 1 else min
                values[node] = best(values[child] for child in node.children)
        return values

    def _returned(self, change: Change) -> float | None:
        return self._run(self.text(change)).value

    def _is_right(self, change: Change) -> bool:
        """Whether it finds the value after a change that keeps the order of the leaves."""
        return self._returned(change) == change(self._value)

    def _all_on_one_side(self) -> list[Change]:
        """Two changes: one puts every leaf above 0, and the other every leaf below."""
        return [self.in_tens(float("-inf")), self.in_tens(float("inf"))]

    def _turns_the_sign(self) -> bool:
        return all(self._returned(each) == -each(self._value) for each in self._all_on_one_side())

    def _returns_a_move(self) -> bool:
        """Whether it returns the number or the index of a move: the best one, or the last."""
        found = [self._run(tree).value for tree in ("[30,10]", "[10,30,20]", "[10,20,30,40]")]
        return found in ([1, 2, 4], [0, 1, 3], [2, 3, 4], [1, 2, 3])

    def _is_a_limit(self, got: float) -> bool:
        """Whether it began with `got` as its best, which holds however bad the leaves become."""
        if isinf(got):
            return self._run("[[10]]").value == got or self._run("[10]").value == got
        further = 1000.0 * (self._value - got)
        if not isfinite(further) or self._returned(lambda leaf: leaf + further) != got:
            return False
        return any(map(self._is_right, self._all_on_one_side()))

    def _is_rounded(self, got: float) -> bool:
        if isinf(value := self._value):
            return False
        roundings = {floor(value), ceil(value), *(round(value, digits) for digits in range(300))}
        return got in roundings and self._is_right(self.in_tens())

    def _picks_the_wrong_child(self) -> bool:
        """Whether it reads all three leaves of one node, and yet takes another than the best."""
        for row in map(list, permutations((10, 20, 30))):
            for tree, wrong, nodes in ((row, (10, 20), 4), ([row], (20, 30), 5)):
                tried = self._run(str(tree))
                if tried.value in wrong and len(tried.visits or []) == nodes:
                    return True
        return False
