"""Writing a tree in each notation that is read, with the habits of those who use it."""

import json
from fractions import Fraction
from itertools import count

from gametree.common.values import typed_fraction
from gametree.reading.trees.choosers import KINDS
from gametree.reading.trees.nodes import TypedNode

KIND_WORDS = {player: word for word, player in KINDS.items()}
LEAVES = [-12, 0, 1, 3, 250, 0.25, -2.5, Fraction(1, 3), typed_fraction(Fraction(-1, 2))]


def random_tree(random, depth=4, estimates=True):
    """With what every notation can hold: a name for each node, and leaves that are numbers."""
    names = (f"{random.choice(['N', 'é', 'node_'])}{number}" for number in count())

    def node(depth, is_root=False):
        if not is_root and (not depth or random.random() < 0.25):
            return TypedNode(value=random.choice(LEAVES), name=next(names))
        children = tuple(node(depth - 1) for _ in range(random.randint(1, 3)))
        estimate = random.choice([None, None, 4, -1.5]) if estimates else None
        return TypedNode(children, estimate, name=next(names))

    return node(depth, is_root=True)


def chain(depth):
    node = TypedNode(value=7, name="end")
    for level in range(depth):
        node = TypedNode((node, TypedNode(value=1, name=f"s{level}")), name=f"n{level}")
    return node


def head(node):
    return node.name if node.value is None else f"{node.name}={node.value}"


def as_outline(root, random):
    indent, bullet = (
        random.choice(["\t", "  ", "    "]),
        random.choice(["", "- ", "* ", "•\t", "1. "]),
    )

    def lines(node, depth):
        yield indent * depth + bullet + head(node) + random.choice(["", " ", "\n"])
        for child in node.children:
            yield from lines(child, depth + 1)

    return random.choice(["\n", "\r\n"]).join(lines(root, 0))


def as_drawn_outline(root, random):
    middle, last, through = random.choice([("├── ", "└── ", "│   "), ("|-- ", "`-- ", "|   ")])

    def lines(node, margin):
        for child in node.children:
            is_last = child is node.children[-1]
            yield margin + (last if is_last else middle) + head(child)
            yield from lines(child, margin + ("    " if is_last else through))

    return "\n".join([head(root), *lines(root, "")])


def as_objects(root, random):
    key, empty = random.choice(["name", "id"]), random.choice([{}, {"children": []}])

    def data(node):
        value = str(node.value) if "/" in str(node.value) else node.value
        below = {"children": [*map(data, node.children)]} if node.children else empty
        return {key: node.name, "value": value, **below}

    return random.choice([json.dumps, repr, lambda d: json.dumps(d, indent=1)])(data(root))


def as_named_lists(root, random):
    form = random.choice(["[{!r}, {}]", "({!r}, [{}])"])

    def text(node):
        if not node.children:
            return f"({node.name!r}, {node.value})"
        return form.format(node.name, ", ".join(map(text, node.children)))

    return text(root)


def as_entry_lines(root, random):
    lines, waiting = [], [root]
    for node in waiting:
        waiting += node.children
        lines += [f"{node.name}: [{', '.join(c.name for c in node.children)}]"] * bool(
            node.children
        )
        lines += [head(node)] * (node.value is not None)
    random.shuffle(lines)
    return "\n".join(lines)


def as_forest(root, random):
    gap, style = random.choice(["", " ", "\n  "]), random.choice(["", ", circle, fill={a,b}"])

    def text(node):
        return f"[{{{head(node)}}}{style}{gap}{gap.join(map(text, node.children))}]"

    return (
        f"\\begin{{forest}} for tree={{draw, x=[1]}} % a [ comment\n{text(root)}\n\\end{{forest}}"
    )


def as_qtree(root, random):
    gap = random.choice([" ", "\n  "])

    def text(node):
        if not node.children:
            return f"{{{head(node)}}}"
        return f"[.{{{head(node)}}} {gap.join(map(text, node.children))} ]"

    return f"\\Tree {text(root)}"


WRITERS = [
    as_outline,
    as_drawn_outline,
    as_objects,
    as_named_lists,
    as_entry_lines,
    as_forest,
    as_qtree,
]
