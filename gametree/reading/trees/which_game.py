"""Whether a typed tree has a number at each leaf, or a payoff for each player."""

import re

from gametree.errors import GameTreeError
from gametree.reading.trees.choosers import chooser_in
from gametree.reading.trees.notations import read_draft
from gametree.reading.typed_text import is_efg

_MAY_HOLD_PAYOFFS = re.compile(r"""\(|(?i:payoffs?|value)["']?\s*:\s*\[""")
_APART_FROM_A_NAME = re.compile(r"([^(]*[\s=])?\(.*[,;\s]")  # B(3,5) is a node with two leaves
_OF_NUMBERS = re.compile(r".*\([-+–./\d\s,;]+\)")


def games_that_fit(text: str) -> list[str]:
    """The games that the tree could be of: "numbers", "payoffs" or both."""
    if is_efg(text):
        return ["payoffs"]
    try:
        root = read_draft(text, payoffs=True)[0] if _MAY_HOLD_PAYOFFS.search(text) else None
    except GameTreeError:
        root = None
    nodes = [*root.walk()] if root and root.children else []
    leaves = [each for each in nodes if not each.children]
    tuples = [each for each in leaves if each.is_tuple and _APART_FROM_A_NAME.match(each.typed)]
    has_labels = any(each.label for each in nodes)
    is_all_round = bool(root and root.opener == "(" and "[" not in text)  # as in ((3,5),(2,9))
    may_be_payoffs = any(each.label or _OF_NUMBERS.fullmatch(each.typed) for each in tuples)
    if not may_be_payoffs or (is_all_round and not has_labels):
        return ["numbers"]
    names = {each.word or each.name or each.typed for each in nodes if each.children} - {""}
    players = {name for name in names if chooser_in(name) is None}
    has_max_or_min = not players and any(map(chooser_in, names))
    is_sure = (has_labels or len(players) > 1) and not (is_all_round or has_max_or_min)
    return ["payoffs"] if is_sure and len(tuples) == len(leaves) else ["numbers", "payoffs"]


def as_moves_at_once(text: str) -> str | None:
    """If the text is a bare rectangle of payoffs, the tree that means that matrix."""
    root = read_draft(text, payoffs=True)[0]
    rows = [[c.typed for c in row.children or [] if c.is_tuple] for row in root.children or []]
    is_bare = not any(each.label or (each.children and each.typed) for each in root.walk())
    is_full = sum(1 for _ in root.walk()) == 1 + len(rows) + sum(map(len, rows))
    if is_bare and is_full and len(rows) > 1 and len({*map(len, rows)}) == 1 and len(rows[0]) > 1:
        return "1[" + ",".join(f"2#a[{','.join(row)}]" for row in rows) + "]"
    return None
