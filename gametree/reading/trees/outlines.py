"""Reading a tree that is typed as an outline: one node a line, its children indented below it.

    MAX
      - left: MIN
          3
          5
      - right: 2

A line begins with its margin: spaces, drawn branches and a bullet. The margin says where the node
hangs in the tree, and the rest of the line says what it holds.
"""

import re
from collections.abc import Iterator
from itertools import islice

from gametree.errors import InputError, quoted
from gametree.reading.trees.choosers import KINDS
from gametree.reading.trees.drafts import QUOTED, Draft, Place, unquoted
from gametree.reading.trees.nodes import FORMULA
from gametree.reading.trees.syntax import read_brackets

# A hyphen needs a space or a letter after it, or it could be a number's sign.
_MARGIN = re.compile(
    r"""
    (?P<branches>(?:
        [\s│┃|├└┣┗╰─━┬]                         # │   ├── A
      | [`+\\]? [-_]{2,} (?=\s|[^\W\d])         # `-- A
      | (?<=\|)-(?=\s) | \+-\s                  # |- A      +- A
    )*+)
    (?P<bullet>
        (?:[-–—*+] | [0-9]{1,3}[.)] | (?:[a-z]|[ivx]{2,4})[.)]) [ \t]+ (?=\S)  # - A   1. A   iv) A
      | o\t | [•◦▪▫■□●○‣⁃·§\uf0a7\uf0b7] [ \t]*  # • A, as a word processor has it
    )?
    """,
    re.VERBOSE,
)
# Words up to the next colon, arrow or bracket, such as: Heads (p=0.9)
_WORDS = rf"\s*+((?>{QUOTED}|(?:{FORMULA}|\([^()]*\)|(?!->|→|=>)[^:\[{{SIGNS])*))\s*+"
_LABEL, _NAME = _WORDS.replace("SIGNS", ""), _WORDS.replace("SIGNS", "=")
# What may stand before a node's content, such as: heads: 1/2: B = 3
_HEAD = re.compile(rf"(?:{_LABEL}(?::|->|→|=>))?+(?:{_LABEL}:)?+(?:{_NAME}=)?+\s*+")
_ENDS_IN_BRACKETS = re.compile(rf"""(?:{QUOTED}|(?:{FORMULA}|[^\[{{'"])*+)[\[{{]""")  # min[3, 5]
_ENDS_IN_ROUND_ONES = re.compile(r"\w*\((?!\w+\)).*\)$")  # min(3, 5), but not Top(MIN)
_DOUBTFUL_DASH = re.compile(
    r"""
      ^ ([ \t]*) [-–]?[0-9.]+ [ \t]*\n+ \1 () -[ \t]+[0-9.]   # "- 3", level with the number above
    | ^ [ \t]* () -(?!inf)[^\W\d_]                            # "-A", so that "-3" could be 3
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_MORE_TO_COME = re.compile(r"[├┣]|\|-")
_NO_TITLE = re.compile(r"[^\W\d]|root|start", re.IGNORECASE)


def _margin_of(line: str, tab: int = 4) -> tuple[int, int]:
    """Measure a line's margin: how far it indents the node, and how many characters it has.

    A tab stops every so many columns, and any bullet counts as two.
    """
    margin = _MARGIN.match(line)
    assert margin, "it may be empty"
    bullet_width = 2 if margin["bullet"] else 0
    return len(margin["branches"].expandtabs(tab)) + bullet_width, margin.end()


def lines_of(text: str) -> Iterator[re.Match[str]]:
    """The lines that are not blank. Each is a match, so that it knows its place in the text."""
    return (line for line in re.finditer(r"[^\n]+", text) if not line[0].isspace())


def is_outline(text: str) -> bool:
    """Whether a text of several lines is an outline, and not brackets spread over them."""
    lines = [line[0] for line in islice(lines_of(text), 3)]
    for line in lines[:2]:
        _, length = _margin_of(line)
        if leaves_a_bracket_open(line[length:]):
            return False
    # Our own notation may put its ending, or all that follows the root's name, on a second line.
    return len(lines) > 2 or (len(lines) == 2 and lines[1].strip()[0] not in "[({:@")


def leaves_a_bracket_open(line: str) -> bool:
    line = re.sub(rf"(?<!\w)(?:{QUOTED})", "", line)
    return sum(map(line.count, "[({")) > sum(map(line.count, "])}"))


def is_indented(text: str) -> bool:
    """Whether some of the first lines are indented further than others."""
    margins = (_margin_of(line[0]) for line in islice(lines_of(text), 20))
    return len({indentation for indentation, _ in margins}) > 1


def read_outline(text: str, payoffs: bool) -> Draft:
    """Hang each line's node below the nearest line above it that is indented less."""
    _refuse_doubtful_dashes(text)
    lines = [*lines_of(text)]
    nodes = [_read_line(line, payoffs) for line in lines]
    indents = [_margin_of(line[0])[0] for line in lines]
    parents = _parents(indents)
    for tab in (2, 8) if "\t" in text else ():
        if _parents([_margin_of(line[0], tab)[0] for line in lines]) != parents:
            raise InputError(
                "The outline mixes tabs and spaces, and the width of a tab changes the tree. "
                "Indent with only one of the two."
            )
    if _MORE_TO_COME.search(text):
        _refuse_branches_after_the_last(lines, parents)
    indent_below: dict[int, int] = {}  # for each parent, that of its first child
    for node, indent, above in zip(nodes[1:], indents[1:], parents[1:], strict=True):
        if above is None:
            raise InputError(
                f"The node {node.where} is a second root. An outline has one first line, and all "
                "the others are indented below it. Begin any title with #."
            )
        if indent_below.setdefault(above, indent) != indent:
            raise InputError(
                f"The node {node.where} is indented like none above it. "
                "Line it up with its siblings."
            )
        _hang_below(nodes[above], node)
    root = nodes[0]
    if root.name is None and root.chance is None:  # no move leads there, so "A:" is a name
        root.name, root.label = root.label, None
    _refuse_a_title(root)
    return root


def _parents(indents: list[int]) -> list[int | None]:
    """For each line, the index of the nearest one above that is indented less."""
    path: list[int] = []  # from the root down to the latest line
    parents: list[int | None] = []
    for index, indent in enumerate(indents):
        while path and indents[path[-1]] >= indent:
            path.pop()
        parents.append(path[-1] if path else None)
        path.append(index)
    return parents


def _hang_below(parent: Draft, child: Draft) -> None:
    if parent.opener not in ("", "\n"):
        raise InputError(
            f"The node {child.where} is indented below one that ends in brackets. "
            "Give that one its children in one way."
        )
    parent.opener = "\n"
    parent.adopt(child)


def _refuse_doubtful_dashes(text: str) -> None:
    """Refuse a dash that could be a bullet or a minus sign."""
    found = _DOUBTFUL_DASH.search(text)
    if not found and not re.search(r"(?m)^\s*[–—]\s+[^\d\s.-]", text):  # no name has such a bullet
        found = re.search(r"(?m)^[ \t]*()[–—][ \t]+[\d.]", text)
    if found:
        raise InputError(
            f"The dash {Place(text, found.end(found.lastindex or 0))} could be a bullet or a "
            "minus sign. Write a sign like -3, and a bullet as * and a space."
        )


def _refuse_branches_after_the_last(lines: list[re.Match[str]], parents: list[int | None]) -> None:
    """Refuse a drawing in which a └ has a sibling below it, as when spaces were lost in copying."""
    ended: set[int | None] = set()
    for line, parent in zip(lines, parents, strict=True):
        if parent in ended:
            raise InputError(
                f"The branch {Place(line.string, line.start())} follows a last one, so its "
                "indentation may have been lost. Indent it again, or mend the drawing."
            )
        if re.match(r"[\s│┃|]*[└┗╰`\\]", line[0]):
            ended.add(parent)


def _refuse_a_title(root: Draft) -> None:
    """Refuse a first line that could stand above the tree, as it would swap MAX and MIN."""
    only, *others = root.children or [root]
    words = root.name or root.typed
    is_a_node = (root.name and root.typed) or _NO_TITLE.fullmatch(words) or words.lower() in KINDS
    if only.children and only.label is None and not (others or is_a_node):
        raise InputError(
            f"{quoted(words)} {root.where} has one child, so it could be the root or a title. "
            "Begin a title with #. For a root, label its move, like go: B."
        )


def _read_line(line: re.Match[str], payoffs: bool) -> Draft:
    """Read the node on one line. It is as in brackets, but text needs no quotes."""
    start = Place(line.string, line.start() + _margin_of(line[0])[1])
    end = line.start() + len(line[0].rstrip())
    head = _HEAD.match(start.source, start.offset, end)
    assert head, "each of its parts may be missing"
    content = start.source[head.end() : end].rstrip(",;")
    if _ENDS_IN_BRACKETS.match(content) or (not payoffs and _ENDS_IN_ROUND_ONES.match(content)):
        draft, _ = read_brackets(start.at(head.end()), payoffs, end)
    elif re.search("[:=]", re.sub(rf"{QUOTED}|{FORMULA}|\(.*\)", "", content)):
        raise InputError(
            f"{quoted(content)} {start} holds a : or a = too many. "
            "Give each node a line of its own, and put text in quotes."
        )
    else:
        draft = Draft(start).take(content)
    draft.where = start
    label, chance, name = (unquoted(each.strip()) if each else each for each in head.groups())
    draft.label, draft.chance, draft.name = label, chance, draft.name if name is None else name
    return draft
