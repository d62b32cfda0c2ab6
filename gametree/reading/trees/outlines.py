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
from collections.abc import Callable, Iterator
from itertools import islice

from gametree.errors import InputError, note, quoted
from gametree.reading.trees.doubts import doubt_separators
from gametree.reading.trees.drafts import QUOTED, Draft, Place, unquoted
from gametree.reading.trees.nodes import FORMULA
from gametree.reading.trees.syntax import read_brackets, without_quotes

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
# Words up to the next colon, equals sign or bracket, such as: go left
_WORDS = rf"\s*+((?>{QUOTED}|(?:{FORMULA}|[^:=\[{{])*))\s*+"
# What may stand before a node's content, such as: heads: 1/2: B = 3
_HEAD = re.compile(rf"(?:{_WORDS}:)?+ (?:{_WORDS}:)?+ (?:{_WORDS}=)?+ \s*+", re.VERBOSE)
_HAS_OWN_CHILDREN = re.compile(
    rf"""
      (?:{QUOTED} | (?:{FORMULA}|[^\[{{'"])*+) [\[{{]   # min[3, 5]
    | \w* \( .* \) $                                    # min(3, 5)
    """,
    re.VERBOSE,
)
_KIND_AND_ESTIMATE = re.compile(r"(max|min|chance) ([-+.\d]\S*)", re.IGNORECASE)  # min 4


def _margin_of(line: str) -> tuple[int, int]:
    """Measure a line's margin: how far it indents the node, and how many characters it has.

    A tab stops every four columns, and any bullet counts as two.
    """
    margin = _MARGIN.match(line)
    assert margin, "it may be empty"
    bullet_width = 2 if margin["bullet"] else 0
    return len(margin["branches"].expandtabs(4)) + bullet_width, margin.end()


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
    line = without_quotes(line)
    return sum(map(line.count, "[({")) > sum(map(line.count, "])}"))


def is_indented(text: str) -> bool:
    """Whether some of the first lines are indented further than others."""
    margins = (_margin_of(line[0]) for line in islice(lines_of(text), 20))
    return len({indentation for indentation, _ in margins}) > 1


def read_outline(text: str, read_line: Callable[[Place, int], Draft]) -> Draft:
    """Hang each line's node below the nearest line above it that is indented less.

    `read_line` reads one node, given where it starts and the offset at which it ends.
    """
    if re.search(r"(?m)^ *\t", text) and re.search(r"(?m)^ +[^\s]", text):
        note("The outline is indented with both tabs and spaces. A tab was read as four spaces.")
    path: list[Draft] = []  # from the root down to the latest node
    indents: list[int] = []  # of each of those
    for line in lines_of(text):
        indentation, length = _margin_of(line[0])
        node = read_line(Place(text, line.start() + length), line.start() + len(line[0].rstrip()))
        if path and indentation <= indents[0]:
            raise InputError(
                f"The node {node.where} is a second root. An outline has one first line, and "
                "all the others are indented below it."
            )
        if path and indentation < indents[-1] and indentation not in indents:
            raise InputError(
                f"The node {node.where} is indented like none above it. "
                "Line it up with its siblings."
            )
        while path and indents[-1] >= indentation:  # climb to the parent
            del path[-1], indents[-1]
        if path:
            _hang_below(path[-1], node)
        path.append(node)
        indents.append(indentation)
    root = path[0]
    if root.name is None and root.chance is None:  # no move leads there, so "A:" is a name
        root.name, root.label = root.label, None
    return root


def _hang_below(parent: Draft, child: Draft) -> None:
    if parent.opener:
        raise InputError(
            f"The node {child.where} is indented below one that ends in brackets. "
            "Give that one its children in one way."
        )
    parent.adopt(child)


def read_number_line(start: Place, end: int) -> Draft:
    """Read one line of a number tree. It is as in brackets, but spaces need no quotes."""
    head = _HEAD.match(start.source, start.offset, end)
    assert head, "each of its parts may be missing"
    content = start.source[head.end() : end].rstrip(",;")
    if _HAS_OWN_CHILDREN.match(content):
        doubt_separators(content)
        draft, _ = read_brackets(Place(start.source, head.end()), end)
    elif both := _KIND_AND_ESTIMATE.fullmatch(content):
        draft = Draft(start).take(both[1]).take(both[2])
    elif re.search("[:=]", re.sub(FORMULA, "", content)) and not re.fullmatch(QUOTED, content):
        raise InputError(
            f"{quoted(content)} {start} holds a : or a = too many. Put text in quotes."
        )
    else:
        draft = Draft(start).take(content)
    draft.where = start
    draft.label, draft.chance, name = (unquoted(each) if each else each for each in head.groups())
    draft.name = draft.name if name is None else name
    return draft
