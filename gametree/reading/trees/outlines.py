"""A tree as an outline: one node a line, with its children indented below it."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from gametree.errors import InputError, note, quoted
from gametree.reading.trees.doubts import doubt_separators
from gametree.reading.trees.drafts import FORMULA, QUOTED, Draft, Place, unquoted
from gametree.reading.trees.syntax import read_brackets, without_quotes

# A hyphen needs a space or a letter after it, or it could be a number's sign.
_BULLET = re.compile(
    r"(?:[-–—*+]|[0-9]{1,3}[.)]|[a-z]\)|[a-z]\.|[ivx]{2,4}[.)])[ \t]+(?=\S)|o\t"
    r"|[•◦▪▫■□●○‣⁃·§\uf0a7\uf0b7][ \t]*"
)
_BRANCHES = re.compile(r"(?:[\s│┃|├└┣┗╰─━┬]|[`+\\]?[-_]{2,}(?=\s|[^\W\d])|(?<=\|)-(?=\s)|\+-\s)*+")
_PART = rf"\s*+((?>{QUOTED}|(?:{FORMULA}|[^:=\[{{])*))\s*+"
_HEAD = re.compile(rf"(?:{_PART}:)?+(?:{_PART}:)?+(?:{_PART}=)?+\s*+")
_BRACKETED = re.compile(rf"(?:{QUOTED}|(?:{FORMULA}|[^\[{{'\"])*+)[\[{{]|\(.*\)$|\w+\(.*\)$")
_KIND_AND_ESTIMATE = re.compile(r"(max|min|chance) ([-+.\d]\S*)", re.IGNORECASE)


def lines_of(text: str) -> Iterator[re.Match[str]]:
    return (line for line in re.finditer(r"[^\n]+", text) if not line[0].isspace())


def is_outline(text: str) -> bool:
    """In brackets that take several lines, one of the first two leaves a bracket open."""
    lines = [line[0] for line in islice(lines_of(text), 3)]
    if any(leaves_a_bracket_open(line[_margin(line)[1] :]) for line in lines[:2]):
        return False
    # Our own notation may put its ending, or all that follows the root's name, on a second line.
    return len(lines) > 2 or (len(lines) == 2 and lines[1].strip()[0] not in "[({:@")


def leaves_a_bracket_open(line: str) -> bool:
    line = without_quotes(line)
    return sum(map(line.count, "[({")) > sum(map(line.count, "])}"))


def is_indented(text: str) -> bool:
    return len({_margin(line[0])[0] for line in islice(lines_of(text), 20)}) > 1


def read_outline(text: str, read_line: Callable[[Place, int], Draft]) -> Draft:
    if re.search(r"(?m)^ *\t", text) and re.search(r"(?m)^ +[^\s]", text):
        note("The outline is indented with both tabs and spaces. A tab was read as four spaces.")
    open_nodes: list[tuple[int, Draft]] = []  # from the root down, each with its indentation
    for line in lines_of(text):
        indentation, length = _margin(line[0])
        draft = read_line(Place(text, line.start() + length), line.start() + len(line[0].rstrip()))
        closed = None
        while open_nodes and open_nodes[-1][0] >= indentation:
            closed = open_nodes.pop()[0]
        if closed is not None and not open_nodes:
            raise InputError(
                f"The node {draft.where} is a second root. An outline has one first line, and "
                "all the others are indented below it."
            )
        if closed not in (None, indentation):
            raise InputError(
                f"The node {draft.where} is indented like none above it. "
                "Line it up with its siblings."
            )
        if open_nodes:
            _adopt(open_nodes[-1][1], draft)
        open_nodes.append((indentation, draft))
    root = open_nodes[0][1]
    if root.name is None and root.chance is None:  # no move leads there, so "A:" is a name
        root.name, root.label = root.label, None
    return root


def read_number_line(start: Place, end: int) -> Draft:
    """As in brackets, but a text with spaces needs no quotes."""
    head = _HEAD.match(start.source, start.offset, end)
    assert head, "each of its parts may be missing"
    rest = start.source[head.end() : end].rstrip(",;")
    if _BRACKETED.match(rest):
        doubt_separators(rest)
        draft = read_brackets(Place(start.source, head.end()), end)[0]
    elif both := _KIND_AND_ESTIMATE.fullmatch(rest):
        draft = Draft(start).take(both[1]).take(both[2])
    elif re.search("[:=]", re.sub(FORMULA, "", rest)) and not re.fullmatch(QUOTED, rest):
        raise InputError(f"{quoted(rest)} {start} holds a : or a = too many. Put text in quotes.")
    else:
        draft = Draft(start).take(rest)
    draft.where = start
    draft.label, draft.chance, name = (each and unquoted(each) for each in head.groups())
    draft.name = draft.name if name is None else name
    return draft


def _margin(line: str) -> tuple[int, int]:
    """How far the line is indented, and the characters that do it. Any bullet counts as two."""
    branches = _BRANCHES.match(line)
    assert branches, "it may be empty"
    bullet = _BULLET.match(line, branches.end())
    return len(branches[0].expandtabs(4)) + 2 * bool(bullet), (bullet or branches).end()


def _adopt(parent: Draft, child: Draft) -> None:
    if parent.opener:
        raise InputError(
            f"The node {child.where} is indented below one that ends in brackets. "
            "Give that one its children in one way."
        )
    parent.children = parent.children or []
    parent.children.append(child)
