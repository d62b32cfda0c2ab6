"""Lists of a number tree that could be read in two ways. Each is refused, with both."""

import re
from itertools import pairwise

from gametree.errors import InputError, blamed
from gametree.reading.trees.drafts import Draft

_ONE_NUMBER_OR_TWO = r"""
    (?<![0-9.]) (?: 0 | [1-9][0-9]* ) [, ] 0[0-9]+ (?![0-9.])   # 1,000   1 000   0,05
  | (?<![0-9./]) [0-9]+ [ ] (?: [0-9]+/[0-9]+ | [¼-¾⅐-⅞] )       # 1 1/2
"""
# Only where the list has other separators too.
_COMMA_IN_A_NUMBER = r"""
    (?<![0-9./]) (?<![0-9],) [0-9]+ (?: ,[0-9]+ | (?:,[0-9]{3})+ ) (?! [0-9./] | ,[0-9] )
"""
_HEAD_APART = re.compile(r"[^\[({]*\s[\[({]")
_ESTIMATE = "Write an estimate so that it touches a square bracket, like 4[3,5]."


def refuse_doubtful_list(parent: Draft) -> None:
    """Check what parts a node's children, and whose each of their brackets is."""
    nodes, source = parent.children or [], parent.where.source
    gaps = [source[one.end : other.where.offset] for one, other in pairwise(nodes)]
    separators = {gap.strip() for gap in gaps}
    if len(separators) > 1:
        raise InputError(
            f"The list {parent.where} mixes commas, spaces or semicolons, so some of it could be "
            "one node or two. Put a comma between all its nodes. Write decimals with a point, "
            f"not decimal commas, a chance like 0.5:3, and text with a space in quotes. {_ESTIMATE}"
        )
    refuse_comma_in_a_number("".join(map(str.__add__, map(_as_number, nodes), [*gaps, ""])))
    for gap, (one, other) in zip(gaps, pairwise(nodes), strict=True):
        leaf, listed = (other, one) if one.children else (one, other)
        is_pair = parent.opener + other.opener == "([" and len(nodes) == 2  # (4, [3,5])
        is_close = not gap or (separators == {""} and "," in source) or (is_pair and leaf is one)
        if is_close and leaf.is_number and listed.children:
            raise _leaf_or_estimate(leaf)
    if nodes and nodes[0].children and nodes[0].typed and nodes[0].label is nodes[0].name is None:
        is_apart = bool(_HEAD_APART.match(source, nodes[0].where.offset))
        has_fellow = bool(gaps) and nodes[1].is_plain_list and (is_apart or separators == {""})
        if has_fellow or (is_apart and parent.opener == "("):  # as in Lisp: (max (3 4) (5 6))
            raise InputError(
                f"{blamed(nodes[0].typed)} {nodes[0].where} could belong to either list. Write it "
                "right before its own bracket, with commas between nodes, like max[min[3,4], [5]]."
            )
    is_call = parent.opener == "(" and (parent.name or parent.word) and len(nodes) == 1
    if is_call and nodes[0].opener == "[" and nodes[0].is_plain_list:  # max([3,5])
        raise InputError(
            f"The node {parent.where} has two pairs of brackets, which would add a level. "
            "Use one, like max[3,5]."
        )


def refuse_comma_in_a_number(listed: str) -> None:
    """Refuse a list in which what looks like two numbers could be one."""
    found = re.search(_ONE_NUMBER_OR_TWO, listed, re.VERBOSE)
    if not found and re.search(r";|,[ \t]|[0-9] +[-+0-9]", listed):
        found = re.search(_COMMA_IN_A_NUMBER, listed, re.VERBOSE)
    if found:
        raise InputError(
            f"{blamed(found[0])} could be one number, as with a decimal comma, or several. Write "
            "one like 1.5 or 1000. Part several with a comma and a space, all through the list."
        )


def refuse_other_notations(root: Draft) -> None:
    """Refuse brackets that fit our grammar, but more likely follow a program's."""
    for parent in root.walk():
        for node in parent.children or []:
            if parent.opener != "[" and (node.label or node.name) in ("children", "value", "val"):
                raise InputError(
                    f"The node {node.where} looks like a field of a program's object. Write "
                    'objects like {"value": 3, "children": [...]}, or brackets like A[B[3,5],2].'
                )
    first, *others = root.children or [root]
    are_alike = all(each.children and each.children[0].is_number for each in others)
    if first.is_number and len(others) > 1 and are_alike and "," not in root.where.source:
        raise _leaf_or_estimate(first)  # as in Lisp, where each list begins with its node's value


def _as_number(node: Draft) -> str:
    """A node as it bears on the numbers beside it: a number with any label, or else an x."""
    has_prefix = node.label is not None or node.name is not None
    return f"{'x' if has_prefix else ''}{node.typed}" if node.is_number else "x"


def _leaf_or_estimate(leaf: Draft) -> InputError:
    return InputError(
        f"{blamed(leaf.typed)} {leaf.where} could be a leaf, or the estimate of the list beside "
        f"it. For a leaf, use square brackets and commas, like [4, [3,5]]. {_ESTIMATE}"
    )
