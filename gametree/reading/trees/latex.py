"""Trees from LaTeX's packages `forest` and `qtree`. In both, a node's text opens its bracket."""

import re
from collections.abc import Callable, Iterator

from gametree.errors import InputError, blamed, quoted
from gametree.game import CHANCE
from gametree.reading.trees.brackets import missing_bracket
from gametree.reading.trees.choosers import chooser_in
from gametree.reading.trees.drafts import QUOTED, Draft, Place, plain_fractions, read_number

Token = tuple[str, Place]

_TOKEN = re.compile(r"%.*|\\[a-zA-Z]+|\\.|[\s\S]")
_START = re.compile(r"(?m)^[^%\n]*?(\\begin\s*\{forest\}|\\Forest\*?\s*\{|\\Tree\b)")
_FONT_OR_SPACE = re.compile(r"\\(?:text\w*|math\w*|emph|fbox|boxed|bf|it|tiny|small)\b\s*|\\[,;! ]")
_LAST_GROUP = re.compile(r"\{((?:[^{}]|\{[^{}]*\})*)\}[\s};]*$")
_RESHAPING = re.compile(r"phantom|content|repeat|append|prepend|replace by")
_WITH_A_CHANCE = re.compile(r"[0-9]/[0-9]|\.[0-9]+\b|frac|%")  # in a style of the author's own
# A tree with no command round it. In forest each bracket holds one word, and then only brackets.
_BARE_FOREST = re.compile(r"(\s*+\[\s*+[^\s\[\],;:=(]*+|\s*+\])++\s*")
_FOREST_PARENTS = re.compile(r"\[\s*(?:[^\s\[\]\d.+-][^\s\[\]]*|[^\s\[\]]+\s*\[\s*[^\s\[\]]+)\s*\[")
_BARE_QTREE = re.compile(
    r"\[\.[^\d.\s\[\](),;+-]|\A(?!.*(?:[,;]|\s\.\d)).*\[\.\d+\s.*(?:\s\]|\[\.)", re.S
)


def reader_for(text: str) -> Callable[[str], Draft] | None:
    """The reader of the package that the text is for, if it is LaTeX."""
    if start := re.search(r"""(?m)^[^'"\n]*?\\(begin\s*\{forest|Forest\b|Tree\b)""", text):
        return read_qtree if start[1] == "Tree" else read_forest
    bare = re.sub(rf"{QUOTED}|\{{[^{{}}]*\}}|\$[^$]*\$", "x", text)
    if (
        _BARE_FOREST.fullmatch(bare)
        and _FOREST_PARENTS.search(bare)
        and re.search(r"\]\s*\[", bare)
    ):
        return read_forest
    return read_qtree if _BARE_QTREE.search(bare) else None


def read_forest(text: str) -> Draft:
    """Read a tree such as [A [3] [5, edge label={b}]]."""

    open_nodes: list[Draft] = []
    own: list[str] | None = None  # a node's text and options, until its first child
    for token, where in _tokens(text):
        if token not in ("[", "]"):
            if own is not None:
                own.append(token)
            continue
        if own is not None:
            below_chance = any(
                each.word and chooser_in(each.word) == CHANCE for each in open_nodes[-2:-1]
            )
            _fill_with_options(open_nodes[-1], own, below_chance)
        own = [] if token == "[" else None
        if root := _nest(open_nodes, token, where):
            return _finished(root, where)
    raise _unclosed(open_nodes, text)


def _fill_with_options(draft: Draft, tokens: list[str], below_chance: bool) -> None:
    """Fill in a node of forest from its text, and the options that follow it after commas."""
    parts = [""]
    for token in tokens:
        if token == "," and parts[-1].count("(") <= parts[-1].count(")"):  # not in (2,1)
            parts.append("")
        else:
            parts[-1] += token
    _fill(draft, parts[0])
    for style in (" ".join(part.split()) for part in parts[1:]):
        if chooser_in(style) is not None and "=" not in style:
            draft.name, draft.word, draft.typed = draft.name or draft.word, style, style
        elif style.startswith("edge label") and (label := _LAST_GROUP.search(style[:-1])):
            draft.label = _plain(label[1]) or None
        elif _RESHAPING.match(style) or (below_chance and _WITH_A_CHANCE.search(style)):
            raise InputError(
                f"The option {quoted(style)} {draft.where} could change the tree. Remove it, and "
                "write any label or chance like edge label={node{1/4}}."
            )


def read_qtree(text: str) -> Draft:
    """Read a tree such as [.A 3 [.B 5 7 ] ], where a dot brings in a parent's name."""
    open_nodes: list[Draft] = []
    label, newest = None, None  # of the next move; and the node that a dot would name
    for word, where in _words(text):
        if word.startswith("\\edge"):
            label = _plain(found[1]) if (found := _LAST_GROUP.search(word)) else None
        elif word in ("[", "]"):
            closed = open_nodes[-1:]
            if root := _nest(open_nodes, word, where):
                after = re.match(r"\]\.(\S+)", text[where.offset :])
                return _finished(_fill(root, after[1]) if after else root, where)
            newest = closed[0] if word == "]" else open_nodes[-1]
            if word == "[":
                newest.label, label = label, None
        elif newest and word[0] == "." and text[where.offset - 1] in "[]":
            _fill(newest, word[1:])
        elif open_nodes:
            leaf, label = _fill(Draft(where, label), word), None
            open_nodes[-1].adopt(leaf)
    raise _unclosed(open_nodes, text)


def _tokens(text: str) -> Iterator[Token]:
    """Characters and commands from the start of the tree. A group in braces is one token."""
    starts = [*_START.finditer(text)]
    if len(starts) > 1:
        raise InputError(f"A second tree begins {Place(text, starts[1].start(1))}. Give one.")
    opened: list[int] = []
    for token in _TOKEN.finditer(text, starts[0].end() if starts else 0):
        if token[0] == "{":
            opened.append(token.start())
        elif token[0] == "}" and opened:
            start = opened.pop()
            if not opened:
                yield text[start : token.end()], Place(text, start)
        elif not opened and token[0][0] != "%":
            yield token[0], Place(text, token.start())
    if opened:
        raise InputError(f"The {{ {Place(text, opened[0])} has no partner. Close it.")


def _words(text: str) -> Iterator[Token]:
    """Qtree's words. Spaces and brackets part them, but not in $…$, \\node…; or \\edge…;"""
    word, start, until = "", Place(text, 0), ""
    for token, where in _tokens(text):
        if not until and (token.isspace() or token in ("[", "]")):
            if word:
                yield word, start
            if not token.isspace():
                yield token, where
            word = ""
            continue
        word, start = word + token, start if word else where
        if token == until == ";":
            yield word, start
            word = ""
        ends = {"$": "$", "\\node": ";", "\\edge": ";"}
        until = "" if token == until else until or ends.get(token, "")


def _nest(open_nodes: list[Draft], bracket: str, where: Place) -> Draft | None:
    """Opens a node or closes one. Gives the root, once that is closed."""
    if bracket == "[":
        open_nodes.append(Draft(where))
        return None
    if not open_nodes:
        raise InputError(f"The ] {where} has no partner. Take it out.")
    draft = open_nodes.pop()
    if not draft.children and draft.value is None and draft.word is None:
        draft.word = "?"
    if not open_nodes:
        return draft
    open_nodes[-1].adopt(draft)
    return None


def _finished(root: Draft, end: Place) -> Draft:
    """Check that nothing stray stands round the tree. Only a whole document may hold more."""
    text, is_document = end.source, _START.search(end.source)
    stray = re.compile(r"\]\s*([\[\]])" if is_document else r"\](?:\.\S+)?+\s*([^%\\\s])")
    if more := stray.match(text, end.offset):
        where = end._replace(offset=more.start(1))
        raise InputError(f"The tree has ended before the {more[1]} {where}. Check the brackets.")
    if not is_document and (first := next(t for t, _ in _tokens(text) if t.strip())) != "[":
        raise InputError(f"{blamed(first)} stands before the tree's first bracket. Take it out.")
    return root


def _unclosed(open_nodes: list[Draft], text: str) -> InputError:
    if not open_nodes:
        return InputError("There is no tree in this LaTeX. Write one like [A [3] [5]].")
    words = re.compile(r"%.*|\{[^{}]*\}|[\[\]]|[^\s\[\]{}%]+").finditer(
        text, open_nodes[0].where.offset
    )
    return missing_bracket([word for word in words if word[0][0] not in "%\\"], Place(text, 0))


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
