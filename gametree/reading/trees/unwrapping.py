"""What stands round a typed tree and is no part of it; and the notations that we do not read.

Whatever is taken away leaves spaces behind, so that an error can still name its place.
"""

import re

from gametree.errors import InputError
from gametree.reading.trees.choosers import chooser_in
from gametree.reading.typed_text import tidy

_WRAPPING = re.compile(
    r"""
      (?P<kept> "[^"\n]*" | (?<!\w)'[^'\n]*' )                # a name, which may hold any sign
    | ^[ \t]* (?: ```|~~~ ) \w* [ \t]*$ | \A\s*`+(?!-) | `+\s*\Z   # a code fence
    | ^[ \t]* (?: \#(?![0-9]) | // ) .*                       # a comment, but #1 is a name
    | (?<=[,;\[\](){}]) [ \t]+ (?: \#[ \t] | // ) .*          # [3, 5],  # the left branch
    """,
    re.VERBOSE | re.MULTILINE,
)
_MINUS_APART = re.compile(r"(?<![\w)] )−([ \t\xa0]+)([0-9./∞]+|inf)")  # − 3, which is no bullet
_ASSIGNMENT = re.compile(r"\s*(?:(?:const|let|var) +)?([a-z_]\w*|[A-Z_]{2,})( *)=(?=.*[\[({])")
_OTHER_NOTATIONS = {
    "Mermaid": r"(?m)^ *((graph|flowchart) +(TD|TB|BT|LR|RL)\b|mindmap$|stateDiagram)",
    "Graphviz's DOT": r'(?m)^ *(strict +)?(di)?graph\b *(\w+|"[^"]*")?\s*\{',
    "LaTeX's istgame": r"\\begin\s*\{istgame|\\istroot",
    "TikZ": r"(?ms)\A(?!.*(\\Tree|[fF]orest)).*^ *\\(begin\s*\{tikzpicture|tikz\b|node\b)",
    "XML": r"\A\s*<[?!]?[A-Za-z-][^<>]*>\s*<",
    "Gambit's .nfg": r"(?m)^ *NFG +[0-9]",
    "Game Theory Explorer's .ef": r"(?m)^level +\S+ +node\b",
}


def unwrapped(typed: str) -> str:
    """The text without fences and comments, and with the signs that editors change put back."""
    text = tidy(_MINUS_APART.sub(r"-\2\1", typed))
    text = _WRAPPING.sub(lambda found: found["kept"] or re.sub(".", " ", found[0]), text)
    if notation := other_notation(text):
        raise InputError(
            f"This is {notation}, which gametree does not read. Write the tree in brackets, like "
            "A[B[3,5], C[2,9]], or as an indented outline; or save a game as Gambit's .efg."
        )
    return text


def other_notation(text: str) -> str | None:
    """The name of the notation, if the text is in one that is refused."""
    return next((name for name, sign in _OTHER_NOTATIONS.items() if re.search(sign, text)), None)


def without_variable(text: str, has_node_names: bool) -> str:
    """Take off a program's `tree =`. In a number tree, `a=[3,5]` with no space names the root."""
    found = _ASSIGNMENT.match(text)
    if not found or chooser_in(found[1]) is not None or (has_node_names and not found[2]):
        return text
    return re.sub(".", " ", found[0]) + text[found.end() :]
