"""The Python-Markdown extension: a fenced `gametree` block becomes its figure.

A block is first swapped for a word, out of the way of other fence extensions. Markdown's own parser
then decides whether that word stands in the text, and is a figure, or in code, and is put back.
"""

import logging
import re
import secrets
import textwrap
import warnings
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from gametree.course.fences import Block, with_blocks
from gametree.errors import GameTreeError, GameTreeWarning, InputError

_STEM = f"gametree{secrets.token_hex(8)}n"
_WORD = re.compile(rf"{_STEM}(\d+)x")
_VERBATIM = re.compile(r"<(pre|code|script|textarea)\b.*?</\1>|<!--.*?-->", re.DOTALL)
_log = logging.getLogger("mkdocs.gametree")  # under this name, a strict MkDocs build counts a note


class GameTreeExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "base_path": [".", "Where the files that blocks name are."],
            "strict": [False, "Whether a doubt about a block is an error."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        blocks: list[Block] = []

        def draw(number: str) -> str:
            folder, is_strict = Path(self.getConfig("base_path")), self.getConfig("strict")
            try:
                return _figure(blocks[int(number)], folder, is_strict)
            except GameTreeError as error:
                raise _for_host(md, error) from None

        # After snippets are included (32), and before superfences at its earliest (31).
        md.preprocessors.register(_SetAside(md, blocks), "gametree", 31.5)
        # Before a table or a heading can take in the word; but if it is indented, after lists.
        md.parser.blockprocessors.register(_Draw(md, draw, ""), "gametree", 76)
        md.parser.blockprocessors.register(_Draw(md, draw, " +"), "gametree-indented", 12)
        md.postprocessors.register(_Remaining(md, blocks, draw), "gametree", 25)


def makeExtension(**options: Any) -> GameTreeExtension:
    return GameTreeExtension(**options)


class _SetAside(Preprocessor):
    def __init__(self, md: Markdown, blocks: list[Block]) -> None:
        super().__init__(md)
        self._blocks = blocks

    def run(self, lines: list[str]) -> list[str]:
        self._blocks.clear()
        return [
            self._word(each) if isinstance(each, Block) else each for each in with_blocks(lines)
        ]

    def _word(self, block: Block) -> str:
        self._blocks.append(block)
        return f"{block.margin}{block.markers}{_STEM}{len(self._blocks) - 1}x"


class _Draw(BlockProcessor):
    def __init__(self, md: Markdown, draw: Callable[[str], str], indentation: str) -> None:
        super().__init__(md.parser)
        self._md, self._draw = md, draw
        self._line = re.compile(rf"^{indentation}{_WORD.pattern}$", re.MULTILINE)

    def test(self, parent: Element, block: str) -> bool:
        return bool(self._line.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, number, after = self._line.split(blocks.pop(0), maxsplit=1)
        if before.strip():
            self.parser.parseBlocks(parent, [before.rstrip("\n")])
        SubElement(parent, "p").text = self._md.htmlStash.store(self._draw(number))
        if after.strip():
            blocks.insert(0, after.lstrip())


class _Remaining(Postprocessor):
    """The words that the parser passed over: in code, or in raw HTML."""

    def __init__(self, md: Markdown, blocks: list[Block], draw: Callable[[str], str]) -> None:
        super().__init__(md)
        self._blocks, self._draw = blocks, draw

    def run(self, text: str) -> str:
        if _STEM not in text:
            return text
        text = _VERBATIM.sub(lambda code: _WORD.sub(self._source, code[0]), text)
        return _WORD.sub(lambda word: self._draw(word[1]), text)

    def _source(self, word: re.Match[str]) -> str:
        return escape(self._blocks[int(word[1])].hanging_source)


def _for_host(md: Markdown, error: GameTreeError) -> Exception:
    """MkDocs prints a traceback for any error but its own."""
    if not any(type(each).__module__.startswith("mkdocs.") for each in md.treeprocessors):
        return error
    from mkdocs.exceptions import PluginError

    return PluginError(str(error))


def _figure(block: Block, folder: Path, is_strict: bool) -> str:
    # Slow to load, and most pages have no block.
    from gametree.course.block_keys import block_keys
    from gametree.course.making import task_of, told_as
    from gametree.drawing.formats.html import figure_html
    from gametree.drawing.frames import Frames
    from gametree.figures.tree_figure import draw

    quotation = textwrap.indent(block.source, "    ")
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", GameTreeWarning)
        with told_as(after=f"\nIn this block:\n{quotation}"):
            keys = block_keys(block.body())
            drawn = draw(task_of(keys, folder))
            figures = drawn.figures if isinstance(drawn, Frames) else [drawn]
            html = figure_html(figures, keys.get("caption", ""))
    for each in notes:
        if is_strict and isinstance(each.message, GameTreeWarning):
            raise InputError(str(each.message))
        _log.warning("%s", each.message)
    return html
