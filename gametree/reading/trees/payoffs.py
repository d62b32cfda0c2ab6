"""From text to a tree whose players, payoffs and information sets have been checked."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from gametree.common.values import Value, written
from gametree.errors import InputError, LimitError, option, quoted
from gametree.game import CHANCE, MOST_PLAYERS, counted
from gametree.reading.trees.chances import refuse_chances_as_labels
from gametree.reading.trees.checking import checked_word, parent_node
from gametree.reading.trees.doubts import refuse_comma_in_a_number
from gametree.reading.trees.drafts import QUOTED, Draft, read_number, unquoted
from gametree.reading.trees.nodes import FORMULA, TypedNode
from gametree.reading.trees.notations import read_draft
from gametree.reading.trees.players import is_chance, players_in_order, take_player

_EXAMPLE = "Write a tree like Ann[left:(2,1), right:Bob[up:(0,0), down:(1,2)]]."
# Out (1, 2) or, on a line of an outline, 1, 2
_LEAF = re.compile(r"(.*?)[\s=]*\((.*)\)|()([-+–./\d]+(?:\s*[,;]\s*[-+–./\d]+)+)", re.DOTALL)
_PAYOFF = re.compile(rf"(?:^|[,;])\s*+({QUOTED}|(?:{FORMULA}|\([^()]*\)|[^,;])*+)\s*")
_OTHER_WORD = re.compile(r"(?!chance$)[\w ]{1,40}", re.IGNORECASE)
_SLIP = re.compile(r"[-+–./\d\s]*")  # a mistyped number, such as 1..5


def read_payoff_tree(
    text: str, players: tuple[str, ...] = ()
) -> tuple[TypedNode, tuple[str, ...], str]:
    """Read a tree with payoffs.

    Gives the tree, its players in the order of their payoffs, and the text that follows it.
    """
    root, rest = read_draft(text, payoffs=True)
    parents = [each for each in root.walk() if each.children]
    for parent in parents:
        _refuse_a_move_alone(parent, root)
        take_player(parent)
    leaves = {each: _payoffs_of(each) for each in root.walk() if not each.children}
    if not (parents or rest):
        raise InputError(f"A leaf alone is not a tree. {_EXAMPLE}")
    count = _number_of_players(leaves, players)
    choosers = [each for each in parents if not is_chance(each, players)]
    for each in choosers:
        if not (each.is_quoted or players):
            refuse_chances_as_labels(each)
    checker = _Checker(players or players_in_order(choosers, count), leaves, {*choosers}, {})
    tree = checker.checked(root, 0, 1)
    # A lone set is harmless where each player has one node; and a subtree may cut a set short.
    for only, *others in checker.sets.values():
        if not (others or rest) and len({each.word for each in choosers} - {None}) < len(choosers):
            raise InputError(
                f"The node {only[0].where} is alone in its information set. "
                "Write the same word after # at the set's other nodes, or take the # out."
            )
    return tree, checker.players, rest


def _refuse_a_move_alone(parent: Draft, root: Draft) -> None:
    """Refuse an outline that has a move on one line, and where it leads on the next."""
    only, *others = parent.children or []
    is_half = parent.opener == "\n" and bool(parent.label) != bool(parent.typed)
    if is_half and parent is not root and not (others or only.label or only.name):
        move = parent.label or parent.typed
        raise InputError(
            f"{quoted(move)} {parent.where} seems to be a move, with where it leads below it. "
            f"Write both on one line, like {quoted(f'{move}: {only.typed}')}."
        )


def _payoffs_of(leaf: Draft) -> tuple[Value, ...]:
    """Read a leaf's payoffs. A word before them, as in Out (1, 2), is its label."""
    found = None if leaf.is_quoted else _LEAF.fullmatch(leaf.typed)
    if not found or (found[1] and leaf.label):
        raise InputError(f"The node {leaf.where} has neither payoffs nor moves. {_EXAMPLE}")
    leaf.label, leaf.name = leaf.label or leaf.name or unquoted(found[1] or "") or None, None
    listed = (found[4] or found[2]).strip()
    refuse_comma_in_a_number(re.sub(QUOTED, "x", listed))
    words = [word.strip() for word in _PAYOFF.findall(listed)]
    if all(read_number(word, leaf.where) is not None for word in listed.split()):  # (2 1)
        words = listed.split()
    return tuple(_payoff(Draft(leaf.where).take(word)) for word in words)


def _number_of_players(leaves: Mapping[Draft, tuple[Value, ...]], players: tuple[str, ...]) -> int:
    """How many payoffs every leaf has."""
    count = len(players) or Counter(map(len, leaves.values())).most_common()[0][0]
    for leaf, payoffs in leaves.items():
        if len(payoffs) != count:
            others = f"{option('players')} names {count}" if players else f"others have {count}"
            raise InputError(
                f"The leaf {leaf.where} has {counted(len(payoffs), 'payoff')}, but {others}. "
                "Give each player one."
            )
    if count > MOST_PLAYERS or (count < 2 and not players):
        raise LimitError(
            f"The leaf {next(iter(leaves)).where} has {counted(count, 'payoff')}. "
            f"Give one for each of 2 to {MOST_PLAYERS} players."
        )
    return count


@dataclass
class _Checker:
    """Turns drafts into nodes, and remembers the nodes of each information set."""

    players: tuple[str, ...]
    leaves: Mapping[Draft, tuple[Value, ...]]
    choosers: set[Draft]
    sets: dict[tuple[int, str], list[tuple[Draft, TypedNode]]]

    def checked(self, draft: Draft, depth: int, in_turn: int) -> TypedNode:
        """Check a node and all below it. `in_turn` chooses here, unless the draft says who does."""
        if draft in self.leaves:
            return TypedNode(payoffs=self.leaves[draft], origin=draft.where.origin)
        kind = self._player(draft, in_turn) if draft in self.choosers else CHANCE
        after = in_turn if kind == CHANCE else kind % len(self.players) + 1
        node = parent_node(draft, kind, depth, lambda child: self.checked(child, depth + 1, after))
        if kind == CHANCE:  # it keeps a word such as Nature
            word = draft.word or ""
            return node._replace(name=word) if _OTHER_WORD.fullmatch(word) else node
        return self._in_its_set(node, draft) if draft.name else node

    def _player(self, draft: Draft, in_turn: int) -> int:
        """The number of the player who chooses at a node."""
        if draft.word is None:
            return in_turn
        for names in (self.players, [str(n + 1) for n in range(len(self.players))]):
            if draft.word in names:
                return names.index(draft.word) + 1
        raise InputError(
            f"The player {quoted(draft.word)} {draft.where} is missing from "
            f"{option('players', ','.join(self.players))}. Add the name, or correct it."
        )

    def _in_its_set(self, node: TypedNode, draft: Draft) -> TypedNode:
        """Put a node into its information set, with its moves in the order of the set's first."""
        node = node._replace(information_set=checked_word(str(draft.name), draft))
        members = self.sets.setdefault((node.kind or 0, node.information_set), [])
        members.append((draft, node))
        other, first = members[0]
        if _moves(node) == _moves(first):
            return node
        if sorted(_moves(node)) != sorted({*_moves(first)}):
            raise InputError(
                f"The nodes {other.where} and {draft.where} are in one information set, "
                f"{quoted(draft.name)}, but offer {quoted(', '.join(_moves(first)))} and "
                f"{quoted(', '.join(_moves(node)))}. Give them the same moves."
            )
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
