"""From text to a tree whose players, payoffs and information sets have been checked."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from gametree.common.values import Value, written
from gametree.errors import InputError, LimitError, note, option, quoted
from gametree.game import CHANCE, MOST_PLAYERS, counted
from gametree.reading.trees.checking import checked_word, with_branches
from gametree.reading.trees.drafts import Draft, require_short_text, too_deep
from gametree.reading.trees.nodes import MAX_DEPTH, TypedNode
from gametree.reading.trees.payoff_syntax import EXAMPLE, no_payoffs, read_payoff_draft

_NUMBERED = re.compile(r"(\D*)([1-6])")  # Firm 2
_SLIP = re.compile(r"[-+–./\d\s]*")  # a mistyped number, such as 1..5


def read_payoff_tree(
    text: str, players: tuple[str, ...] = ()
) -> tuple[TypedNode, tuple[str, ...], str]:
    """Read a tree with payoffs.

    Gives the tree, its players in the order of their payoffs, and the text that follows it.
    """
    require_short_text(text)
    if not text.strip():
        raise InputError(f"There is no tree. {EXAMPLE}")
    root, rest = read_payoff_draft(text)
    if root.label is not None:
        raise InputError(f"No move leads to the root, so it has no label. {EXAMPLE}")
    if not root.word and "\n" in text.strip() and not root.opener:  # an outline that begins "Ann:"
        root.word, root.name = root.name, None
    nodes = _nodes_of(root)
    leaves = [each for each in nodes if each.opener == "("]
    if leaves == [root] and not rest:
        raise InputError(f"A leaf alone is not a tree. {EXAMPLE}")
    count = len(players) or Counter(len(each.children or []) for each in leaves).most_common()[0][0]
    for leaf in leaves:
        if (given := len(leaf.children or [])) != count:
            others = f"{option('players')} names {count}" if players else f"others have {count}"
            raise InputError(
                f"The leaf {leaf.where} has {counted(given, 'payoff')}, but {others}. "
                "Give each player one."
            )
    if count > MOST_PLAYERS or (count < 2 and not players):
        raise LimitError(
            f"The leaf {leaves[0].where} has {counted(count, 'payoff')}. "
            f"Give one for each of 2 to {MOST_PLAYERS} players."
        )
    choosers = [each for each in nodes if each.opener != "(" and not _is_chance(each, players)]
    checker = _Checker(players or _players_of(choosers, count))
    tree = checker.checked(root, 0, 1)
    for doubt in dict.fromkeys(checker.doubts):
        note(doubt)
    return tree, checker.players, rest


def _nodes_of(root: Draft) -> list[Draft]:
    """Every decision and leaf, in reading order. A leaf's payoffs are not nodes."""
    nodes, waiting = [], [root]
    while waiting:
        nodes.append(draft := waiting.pop())
        if not draft.children:
            raise no_payoffs(draft)
        if draft.opener != "(":
            waiting += reversed(draft.children)
    return nodes


def _is_chance(draft: Draft, players: Sequence[str]) -> bool:
    is_plain = not draft.quoted_word and draft.word not in players
    return is_plain and str(draft.word).lower() in ("chance", "nature")


def _players_of(choosers: list[Draft], count: int) -> tuple[str, ...]:
    """Name the `count` players: in the order of their numbers, or else as they first appear."""
    first: dict[str, Draft] = {}
    for each in choosers:
        if each.word:
            first.setdefault(checked_word(each.word, each), each)
    names, numbered = [*first], [_NUMBERED.fullmatch(name) for name in first]
    stems = {each[1] if each else None for each in numbered}
    if len(stems) == 1 and all(each and int(each[2]) <= count for each in numbered):
        (stem,) = stems
        return tuple(f"{stem}{number}" for number in range(1, count + 1))
    if len(names) > count or (1 < len(names) < count and all(each.word for each in choosers)):
        last = first[names[: count + 1][-1]]
        raise InputError(
            f"With {quoted(last.word)} {last.where} there are {len(names[: count + 1])} players, "
            f"{quoted(', '.join(names[: count + 1]))}, but a leaf has {count} payoffs. "
            f"Check the names, or list all the players with {option('players')}."
        )
    numbers = (str(n) for n in range(len(names) + 1, 2 * MOST_PLAYERS + 1) if str(n) not in names)
    players = (*names, *numbers)[:count]
    if 0 < len(names) < count:
        note(
            f"Not every player is named, so the payoffs were read in the order "
            f"{quoted(', '.join(players))}. To say otherwise, use {option('players')}."
        )
    return players


class _Checker:
    """Turns drafts into nodes, and remembers the information sets that it has met."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self.players, self.doubts = players, list[str]()
        self._sets: dict[tuple[int, str], tuple[Draft, TypedNode]] = {}  # the first node of each

    def checked(self, draft: Draft, depth: int, in_turn: int) -> TypedNode:
        """Check a node and all below it. `in_turn` chooses here, unless the draft says who does."""
        drafts = draft.children or []
        if draft.opener == "(":
            return TypedNode(payoffs=tuple(map(_payoff, drafts)))
        if depth == MAX_DEPTH:
            raise too_deep()
        kind = self._chooser(draft, in_turn)
        after = in_turn if kind == CHANCE else kind % len(self.players) + 1
        children = tuple([self.checked(child, depth + 1, after) for child in drafts])
        node = with_branches(TypedNode(children, kind=kind), draft, self.doubts)
        return self._in_its_set(node, draft) if draft.name and kind != CHANCE else node

    def _chooser(self, draft: Draft, in_turn: int) -> int:
        """The number of the player who chooses at a node, or CHANCE."""
        if draft.word is None:
            return in_turn
        if _is_chance(draft, self.players):
            return CHANCE
        for names in (self.players, [str(n + 1) for n in range(len(self.players))]):
            if draft.word in names:
                return names.index(draft.word) + 1
        raise InputError(
            f"The player {quoted(draft.word)} {draft.where} is missing from "
            f"{option('players', ','.join(self.players))}. Add the name, or correct it."
        )

    def _in_its_set(self, node: TypedNode, draft: Draft) -> TypedNode:
        """Put a node into its information set, with the same moves as the set's first node."""
        node = node._replace(information_set=checked_word(str(draft.name), draft))
        other, first = self._sets.setdefault((node.kind or 0, node.information_set), (draft, node))
        if _moves(node) == _moves(first):
            return node
        if sorted(_moves(node)) != sorted({*_moves(first)}):
            raise InputError(
                f"The nodes {other.where} and {draft.where} are in one information set, "
                f"{quoted(draft.name)}, but offer {quoted(', '.join(_moves(first)))} and "
                f"{quoted(', '.join(_moves(node)))}. Give them the same moves."
            )
        self.doubts.append(f"The moves {draft.where} were put in the order of their set's others.")
        children = (node.children[_moves(node).index(move)] for move in _moves(first))
        return node._replace(children=tuple(children), labels=first.labels)


def _moves(node: TypedNode) -> list[str]:
    """The names of a node's moves. One without a label goes by its number."""
    labels = node.labels or [""] * len(node.children)
    return [label or str(number) for number, label in enumerate(labels, 1)]


def _payoff(draft: Draft) -> Value:
    """One payoff: a finite number, or a text that can be drawn but not compared."""
    if draft.value is not None and math.isfinite(draft.value):
        return draft.value
    if draft.word is None or _SLIP.fullmatch(draft.word):
        raise InputError(
            f"{quoted(draft.word or draft.value or '')} in the leaf {draft.where} is not a payoff. "
            "Give a finite number, like 3, -0.5 or 1/3, with no quotes, or else a text."
        )
    return written(math.nan, checked_word(draft.word, draft))
