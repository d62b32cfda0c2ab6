"""Trees from LaTeX's packages `forest` and `qtree`. In both, a node's text opens its bracket."""

import re
from collections.abc import Callable
from itertools import takewhile

from gametree.errors import InputError, blamed, quoted
from gametree.game import CHANCE
from gametree.reading.trees.brackets import Bracketed, Token, paired
from gametree.reading.trees.choosers import chooser_in
from gametree.reading.trees.drafts import QUOTED, Draft, Place, plain_fractions, read_number

_GROUP = r"\{[^{}]*\}"  # in braces, which may hold any bracket, and further groups ten deep
for _ in range(10):
    _GROUP = rf"\{{(?:\\.|[^{{}}\\]|{_GROUP})*+\}}"
_WORD = re.compile(
    rf"""
      %.*                                                        # a comment
    | \.? \\(?:node|edge)\b (?:{_GROUP}|[^;{{}}])*+ ;            # a command of tikz-qtree
    | (?: {_GROUP} | \\. | \$[^$\n]*\$ | \([^()\[\]]*\) | [^\s\[\]{{}}%] )++
    | \S
    """,
    re.VERBOSE,
)
_OPTION = re.compile(rf"(?:^|,)((?:{_GROUP}|\\.|\([^()]*\)|[^,])*+)")
_START = re.compile(r"(?m)^[^%\n]*?(\\begin\s*\{forest\}|\\Forest\*?\s*\{|\\Tree\b)")
_FONT_OR_SPACE = re.compile(r"\\(?:text\w*|math\w*|emph|fbox|boxed|bf|it|tiny|small)\b\s*|\\[,;! ]")
_LAST_GROUP = re.compile(r"\{((?:[^{}]|\{[^{}]*\})*)\}[\s};]*$")
_RESHAPING = re.compile(r"phantom|content|repeat|append|prepend|replace by")
_WITH_A_CHANCE = re.compile(r"[0-9]/[0-9]|\.[0-9]+\b|frac|%")  # in a style of the author's own
# A tree with no command round it. In forest each bracket holds one word, and then only brackets.
_BARE_FOREST = re.compile(r"(\s*+\[\s*+[^\s\[\],;:=(]*+|\s*+\])++\s*")
_FOREST_PARENTS = re.compile(r"\[\s*(?:[^\s\[\]\d.+-][^\s\[\]]*|[^\s\[\]]+\s*\[\s*[^\s\[\]]+)\s*\[")
_BARE_QTREE = re.compile(
    r"(?s)\[\.[^\d.\s\[\](),;+-]|\A(?!.*([,;]|\s\.\d)).*\[\.\d+\s.*(\s\]|\[\.)"
)


def reader_for(text: str) -> Callable[[str], Draft] | None:
    """The reader of the package that the text is for, if it is LaTeX."""
    if start := re.search(r"""(?m)^[^'"\n]*?\\(begin\s*\{forest|Forest\b|Tree\b)""", text):
        return read_qtree if start[1] == "Tree" else read_forest
    bare = re.sub(rf"{QUOTED}|\{{[^{{}}]*\}}|\$[^$]*\$", "x", text)
    has_siblings = re.search(r"\]\s*\[", bare)
    if has_siblings and _BARE_FOREST.fullmatch(bare) and _FOREST_PARENTS.search(bare):
        return read_forest
    return read_qtree if _BARE_QTREE.search(bare) else None


def read_forest(text: str) -> Draft:
    """Read a tree such as [A [3] [5, edge label={b}]]."""
    return _forest_node(_outermost(text)[0], below_chance=False)


def _forest_node(brackets: Bracketed, below_chance: bool) -> Draft:
    """Read a node's text, the options that follow it after commas, and its children."""
    own = takewhile(lambda piece: not isinstance(piece, Bracketed), brackets.pieces)
    content, *options = _OPTION.findall(" ".join(" ".join(str(word[0]) for word in own).split()))
    draft = _fill(Draft(_place(brackets.opener)), content)
    for style in map(str.strip, options):
        if chooser_in(style) is not None and "=" not in style:
            draft.name, draft.word, draft.typed = draft.name or draft.word, style, style
        elif style.startswith("edge label") and (label := _LAST_GROUP.search(style[:-1])):
            draft.label = _plain(label[1]) or None
        elif _RESHAPING.match(style) or (below_chance and _WITH_A_CHANCE.search(style)):
            raise InputError(
                f"The option {quoted(style)} {draft.where} could change the tree. Remove it, and "
                "write any label or chance like edge label={node{1/4}}."
            )
    for piece in brackets.pieces:
        if isinstance(piece, Bracketed):
            draft.adopt(_forest_node(piece, chooser_in(draft.word or "") == CHANCE))
    return _unknown_if_empty(draft)


def read_qtree(text: str) -> Draft:
    """Read a tree such as [.A 3 [.B 5 7 ] ], where a dot after a bracket brings in a name."""
    brackets, name = _outermost(text)
    return _fill(_qtree_node(brackets), name) if name else _qtree_node(brackets)


def _qtree_node(brackets: Bracketed) -> Draft:
    draft, label = Draft(_place(brackets.opener)), None  # the label is that of the next move
    for piece in brackets.pieces:
        if isinstance(piece, Bracketed):
            child = _qtree_node(piece)
        elif piece[0].startswith("\\edge"):
            label = _plain(found[1]) if (found := _LAST_GROUP.search(piece[0])) else None
            continue
        elif _is_a_name(piece):
            _fill(draft.children[-1] if draft.children else draft, piece[0][1:])
            continue
        else:
            child = _fill(Draft(_place(piece)), piece[0])
        child.label, label = label, None
        draft.adopt(child)
    return _unknown_if_empty(draft)


def _is_a_name(word: Token) -> bool:
    return word[0][0] == "." and word.string[word.start() - 1] in "[]"


def _outermost(text: str) -> tuple[Bracketed, str]:
    """The root's brackets, and any name right after them. Only a document may hold other words."""
    starts = [*_START.finditer(text)]
    if starts[1:]:
        raise InputError(f"A second tree begins {Place(text, starts[1].start(1))}. Give one.")
    words: list[Token] = []
    depth, name = 0, ""
    for word in _WORD.finditer(text, starts[0].end() if starts else 0):
        if word[0] == "{":
            raise InputError(f"The {{ {_place(word)} has no partner. Close it.")
        if words and not depth and word[0] in ("[", "]"):
            raise InputError(f"The tree has ended before the {word[0]} {_place(word)}. Check it.")
        if word[0] in ("[", "]") or (depth and not word[0].startswith(("%", "\\end"))):
            words.append(word)
            depth += (word[0] == "[") - (word[0] == "]")
        elif words and _is_a_name(word):
            name = word[0][1:]
        elif words and word[0][0] != "%" and (starts or word[0][0] == "\\"):
            break
        elif not starts and word[0][0] != "%":
            raise InputError(f"{blamed(word[0])} stands outside the tree's brackets. Take it out.")
    if not (trees := [p for p in paired(words, Place(text, 0)) if isinstance(p, Bracketed)]):
        raise InputError("There is no tree in this LaTeX. Write one like [A [3] [5]].")
    return trees[0], name


def _place(word: Token) -> Place:
    return Place(word.string, word.start())


def _unknown_if_empty(draft: Draft) -> Draft:
    return draft if draft.children or draft.typed else draft.take("?")


def _fill(draft: Draft, content: str) -> Draft:
    """Give a node its number, its word, or both, as in B=4. Other mathematics stays as it is."""
    if content.startswith("\\node"):
        content = found[1] if (found := _LAST_GROUP.search(content)) else ""
    text = _plain(content)
    bare = plain_fractions(text.strip("$")).replace("\\infty", "inf")
    name, _, number = re.sub("[{}]", "", bare).rpartition("=")
    value = read_number(number.replace(" ", "") if name else number.strip(), draft.where)
    if value is None:
        draft.word, draft.typed = text or None, bare if bare.startswith("(") else text
    else:
        draft.name, draft.value, draft.typed = name.strip() or None, value, str(value)
    return draft


def _plain(content: str) -> str:
    """The text without commands that only choose a font, and without needless braces."""
    text = " ".join(_FONT_OR_SPACE.sub("", content).replace("\\\\", " ").replace("~", " ").split())
    if "$" not in text and "frac" not in text:
        return re.sub(r"\\([%&#_{}])|[{}]", r"\1", text).strip()
    return re.sub(r"^\{(.*)\}$", r"\1", text)
