"""A whole tree as Gambit's .efg, which reading/trees/efg.py describes."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from math import isfinite

from gametree.analysis import limits
from gametree.analysis.induction import information_sets, known_payoffs, move_name
from gametree.analysis.tree import Tree, TreeNode, branches, can_draw_whole
from gametree.common.values import exactly
from gametree.drawing.figure import Figure
from gametree.errors import InputError, blamed, option


def efg_file(figure: Figure) -> bytes:
    """Write the figure's tree, with a line for each node in reading order."""
    tree = figure.tree
    assert tree, "only the figure of one tree offers .efg"
    game = tree.game
    _require_whole(tree)
    numbers = [count(1) for _ in range(len(game.players) + 1)]  # of each player's sets
    set_of: dict[TreeNode, tuple[int, int, TreeNode]] = {}
    for nodes in information_sets(tree):
        player = game.to_move(nodes[0].position)
        set_of |= dict.fromkeys(nodes, (player, next(numbers[player]), nodes[0]))
    lines = [f"EFG 2 R {_quoted(figure.title)} {_braced(map(_quoted, game.players))}", '""', ""]
    outcomes = count(1)
    for node in tree.nodes:
        if not node.children:
            payoffs = known_payoffs(game, node.position)
            if not all(map(isfinite, payoffs)):
                raise InputError("Gambit needs finite payoffs. Use large numbers for inf.")
            listed, number = ", ".join(str(exactly(each)) for each in payoffs), next(outcomes)
            lines.append(f't "" {number} "Outcome {number}" {{ {listed} }}')
            continue
        player, number, first = set_of.get(node) or (0, next(numbers[0]), node)
        moves = [*map(_quoted, _distinct([move_name(game, child) for child in first.children]))]
        if player:
            lines.append(f'p "" {player} {number} "" {_braced(moves)} 0')
        else:
            pairs = map("{} {}".format, moves, game.chances(node.position))
            lines.append(f'c "" {number} "" {_braced(pairs)} 0')
    return "\n".join([*lines, ""]).encode()


def _require_whole(tree: Tree) -> None:
    """Refuse a tree that lacks any branch, and say how to get them all."""
    game = tree.game
    has_all = (len(node.children) == len(branches(game, node.position)) for node in tree.nodes)
    if not tree.merged and all(has_all):
        return
    remedy = (
        f"Use {option('plies', 'all')}, with no {option('playouts')}, {option('merge', True)} or "
        f"{option('symmetry', True)}."
    )
    if not can_draw_whole(game, tree.root.position):
        remedy = f"This one has over {limits.TREE_NODES:,} nodes, so give {limits.LATER}. {remedy}"
    raise InputError(f"Gambit needs the whole tree, with every branch. {remedy}")


def _distinct(names: Sequence[str]) -> Sequence[str]:
    """Number the names if any two are the same, as Gambit tells moves apart by them."""
    are_distinct = len({*names}) == len(names)
    return names if are_distinct else [f"{name} ({n})" for n, name in enumerate(names, 1)]


def _quoted(text: str) -> str:
    """A name in quotes. Gambit cannot read every backslash back as it was written."""
    if re.search(r'\\(["\\]|$)', text):
        raise InputError(
            f"Gambit cannot read {blamed(text)}, as it has a backslash at its end, or before "
            "another or a quotation mark. Take that out of the name."
        )
    return '"' + text.replace('"', '\\"') + '"'


def _braced(words: Iterable[str]) -> str:
    return f"{{ {' '.join(words)} }}"
