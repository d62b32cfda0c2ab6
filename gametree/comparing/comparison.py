"""Trying somebody's search on tree after tree, until it differs from the right one."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import takewhile
from operator import is_
from typing import TYPE_CHECKING

from gametree.analysis import limits
from gametree.analysis.tree import Tree, TreeNode, grow_tree
from gametree.common.values import is_unknown, number_text
from gametree.common.words import say, say_for, sentences, speaking
from gametree.comparing.attempts import NUMBERS, Attempt, Run
from gametree.comparing.differences import first_difference, leaf_numbers, leaves_read, matches
from gametree.comparing.styles import STYLES, CuttingStyle, RightSearch, right_search
from gametree.comparing.trials import Nested, extreme_trees, seeded_trees, shrunk
from gametree.errors import InputError, LimitError, blamed
from gametree.languages import voice_of
from gametree.tasks.task import Task

if TYPE_CHECKING:
    from gametree.drawing.figure import Figure

Styles = Sequence[CuttingStyle | None]


@dataclass(frozen=True)
class Comparison:
    """The verdict on somebody's search.

    The details are about the `tree` on which it differs from the right one or, if they agree, a
    small one.
    """

    agrees: bool
    why: str
    tree: str
    expected: float
    got: float | None
    leaves_expected: list[int] = field(repr=False)  # numbered from the left
    leaves_read: list[int] | None = field(repr=False)
    printed: str = field(repr=False)
    line: int | None = field(repr=False)  # of a fault
    details: list[str] = field(repr=False)  # the lines of text that follow `why`
    side_by_side: Callable[..., "Figure"] = field(repr=False)

    def draw(self) -> "Figure":
        """Their search beside the right one, with the first difference marked."""
        return self.side_by_side()

    def _repr_svg_(self) -> str:
        return self.draw().svg()


def compare(run: Run, task: Task) -> Comparison:
    """Compare a search with the right one: on the task's tree, or else on many seeded ones."""
    trial = _Trial(run, STYLES if task.options.alpha_beta else [None])
    with speaking(voice_of(task.options)):
        if task.options.position is None:
            return trial.on_seeded_trees()
        _require_plain(task)
        return trial.report(NUMBERS.format(task.root), trees_tried=1)


def _require_plain(task: Task) -> None:
    """Refuse a tree that has chance, is too big, or has a leaf that is no number."""
    if task.game.outline(task.root).has_chance:
        raise InputError("This tree has chance, which minimax does not know. Give one without.")
    try:
        nodes = grow_tree(task.game, task.root).nodes
    except LimitError:
        raise limits.too_big(
            "compare", limits.TREE_NODES, "nodes", "Give a smaller tree."
        ) from None
    for leaf in (task.game.outcome(node.position) for node in nodes):
        if is_unknown(leaf):
            raise InputError(
                f"Your search may read any leaf, so give {blamed(str(leaf))} a number."
            )


def _text(tree: Nested) -> str:
    return re.sub(r" |\.0\b", "", str(tree))


@lru_cache(maxsize=1_000)  # every student of a class gets the same seeded trees
def _grown(text: str) -> Tree:
    return grow_tree(NUMBERS, NUMBERS.parse(text))


class _Trial:
    """Tries one search on trees, and remembers which right styles it may still be following."""

    def __init__(self, run: Run, styles: Styles) -> None:
        self._run, self._styles = cache(run), styles
        self._was_stopped = False

    def on_seeded_trees(self) -> Comparison:
        """Look for a tree on which the search fails, and report the smallest like it."""
        different, equal = seeded_trees(with_equal_leaves=False), seeded_trees(True)
        extreme = [*extreme_trees(different)]
        # Plain mistakes come first, or one might be taken for a change of rule on equal values.
        failed = next(filter(self._fails, different + extreme), None)
        if failed := failed or self._first_to_break_its_rule(different + equal):
            # Each further try at an endless loop would be another wait.
            smallest = shrunk(failed, lambda tree: not self._was_stopped and self._fails(tree))
            return self.report(_text(smallest))
        example = "[[3,12,8],[2,4,6],[14,5,2]]"
        return self.report(example, len({example, *map(_text, different + extreme + equal)}))

    def _first_to_break_its_rule(self, trees: Iterable[Nested]) -> Nested | None:
        """The first tree on which it leaves every style that it has kept to so far."""
        for tree in trees:
            if not (kept := self._styles_kept(_text(tree))):
                return tree
            self._styles = kept
        return None

    def _fails(self, tree: Nested) -> bool:
        return not self._styles_kept(_text(tree))

    def _styles_kept(self, text: str) -> Styles:
        """The styles that the search agrees with on this tree."""
        return self._judged(text)[1]

    def _judged(self, text: str) -> tuple[Attempt, Styles]:
        """What the search does on this tree, and the styles that this agrees with."""
        tree, attempt = _grown(text), self._run(text, False)
        self._was_stopped |= attempt.visits is None
        rights = self._rights(tree)
        asked_for_all = len(leaves_read(tree, attempt)) == len(leaf_numbers(tree))
        if asked_for_all and not matches(tree, attempt, rights[0]):
            followed = self._run(text, True)  # it may have copied the tree, and cut in the copy
            if followed.value == attempt.value and not followed.fault:
                attempt = attempt._replace(
                    visits=followed.visits, hides_values=followed.hides_values
                )
        return attempt, [right.style for right in rights if matches(tree, attempt, right)]

    def _rights(self, tree: Tree) -> list[RightSearch]:
        return [right_search(tree, style) for style in self._styles]

    def report(self, text: str, trees_tried: int = 0) -> Comparison:
        """The verdict on one tree."""
        from gametree.comparing.side_by_side import side_by_side

        tree, (attempt, kept) = _grown(text), self._judged(text)
        if kept:
            right, difference = right_search(tree, kept[0]), None
        else:
            right = _nearest(leaves_read(tree, attempt), self._rights(tree))
            difference = first_difference(tree, attempt, right, self._run, self._styles_kept)
        why = difference.why if difference else _praise(trees_tried, kept)
        numbers = leaf_numbers(tree)
        read = [numbers[leaf] for leaf in leaves_read(tree, attempt)]
        found = Comparison(
            agrees=bool(kept),
            why=why,
            tree=text,
            expected=right.value,
            got=attempt.value,
            leaves_expected=[numbers[leaf] for leaf in right.leaves],
            leaves_read=None if attempt.visits is None else read,
            printed=attempt.printed,
            line=attempt.line,
            details=[],
            side_by_side=side_by_side(tree, attempt, right, difference, why),
        )
        details = _details(found, alpha_beta=bool(right.style), is_seeded=trees_tried != 1)
        return replace(found, details=[*details])


def _details(found: Comparison, alpha_beta: bool, is_seeded: bool) -> Iterator[str]:
    """The tree, the values and the leaves of a difference, and what the search printed."""
    if not found.agrees:
        if is_seeded:
            yield say("The smallest tree that shows it: {tree}", tree=found.tree)
        else:
            yield say("The tree: {tree}", tree=found.tree)
        got = say("no value") if found.got is None else number_text(found.got)
        yield say("Value: yours {got}, right {value}", got=got, value=number_text(found.expected))
        if alpha_beta and found.leaves_read is not None:
            yield say(
                "Leaves read, numbered from the left: yours {own}, right {right}",
                own=" ".join(map(str, found.leaves_read)) or say("none"),
                right=" ".join(map(str, found.leaves_expected)),
            )
    if found.printed and not (found.agrees and is_seeded):
        yield f"{say('On this tree, it printed:')}\n{found.printed}"


def _nearest(read: list[TreeNode], rights: Sequence[RightSearch]) -> RightSearch:
    """The right search that agrees for longest with the leaves that were read."""
    return max(rights, key=lambda right: sum(takewhile(bool, map(is_, read, right.leaves))))


def _praise(trees: int, styles: Styles) -> str:
    """What to tell somebody whose search agreed on every tree."""
    if not (rules := {style.equal for style in styles if style}):
        return say_for(
            trees,
            "Your search finds the value of minimax on {n} tree.",
            "Your search finds the value of minimax on {n} trees.",
        )
    return sentences(
        say_for(
            trees,
            "Your search finds the value and reads the leaves of alpha-beta on {n} tree.",
            "Your search finds the value and reads the leaves of alpha-beta on {n} trees.",
        ),
        say("It cuts on equal values.") if rules == {"cut"} else "",
        say("It goes on at equal values.") if rules == {"keep"} else "",
    )
