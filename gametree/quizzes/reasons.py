"""The rule that decides a blank, in words, for a student who got it wrong."""

from collections.abc import Mapping
from typing import Any

from gametree.analysis.record import Record
from gametree.analysis.tree import TreeNode
from gametree.common.values import payoffs_text
from gametree.common.words import say, say_for, sentences
from gametree.drawing.views.values import short, style_of
from gametree.game import chooser_name
from gametree.quizzes.blanks import Blank


def reason(
    record: Record[Any],
    key: TreeNode,
    blank: Blank,
    letter: str,
    choices: Mapping[str, str],
    by_alpha_beta: bool,
) -> str:
    """Explain one blank, whose node has this `letter` and whose answers read as in `choices`."""
    style, right = style_of(record), ", ".join(choices[each] for each in blank.right)
    if blank.asks == "read":
        return _read_or_cut(record, key)
    if blank.asks == "payoff":
        result = say("The result is {payoffs}.", payoffs=payoffs_text(record.at_root.value))
        return sentences(say("Follow the chosen moves from the root."), result)
    if not by_alpha_beta:
        return style.why(record, key, say("at {name}", name=letter))
    if blank.asks == "move":
        return say(
            "Choose {moves}, as a best move leads to a child with the root's own value.",
            moves=right,
        )
    return say(
        "Cuts change no value, so the root is worth what minimax gives: {value}.", value=right
    )


def _read_or_cut(record: Record[Any], leaf: TreeNode) -> str:
    """Give the window with which the search came to a leaf, or that with which it cut above it."""
    last = next(node for node in reversed(leaf.path()) if node in record.findings)
    alpha, beta = map(style_of(record).text, record.findings[last].window)
    if last is leaf:
        return say(
            "Nothing above it has been cut: the search comes here with α = {alpha} and β = {beta}.",
            alpha=alpha,
            beta=beta,
        )
    return say_for(
        leaf.ply - last.ply,
        "It is cut: {n} ply above it, {who} stops with α = {alpha} and β = {beta}.",
        "It is cut: {n} plies above it, {who} stops with α = {alpha} and β = {beta}.",
        who=short(chooser_name(record.tree.game, last.position)),
        alpha=alpha,
        beta=beta,
    )
