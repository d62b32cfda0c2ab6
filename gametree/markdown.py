"""The Python-Markdown extension: a fenced `gametree` block becomes its figure.

A block is first swapped for a word, out of the way of other fence extensions. Markdown's own parser
then decides whether that word stands in the text, and is a figure, or in code, and is put back.
"""

import logging
import re
import secrets
import textwrap
import warnings
from html import escape
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from gametree.course.fences import Block, with_blocks
from gametree.errors import GameTreeWarning

_STEM = f"gametree{secrets.token_hex(8)}n"
_WORD = re.compile(rf"{_STEM}(\d+)x")
_ON_ITS_LINE = re.compile(rf"^ *{_WORD.pattern}$", re.MULTILINE)
_log = logging.getLogger("mkdocs.gametree")  # under this name, a strict MkDocs build counts a note


class GameTreeExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {"base_path": [".", "Where the files that blocks name are."]}
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        blocks: list[Block] = []
        # After snippets are included (32), and before superfences at its earliest (31).
        md.preprocessors.register(_SetAside(md, blocks), "gametree", 31.5)
        md.parser.blockprocessors.register(_Draw(md, blocks, self), "gametree", 12)
        md.postprocessors.register(_PutBack(md, blocks), "gametree", 25)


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
        return f"{block.margin}{_STEM}{len(self._blocks) - 1}x"


class _Draw(BlockProcessor):
    def __init__(self, md: Markdown, blocks: list[Block], extension: Extension) -> None:
        super().__init__(md.parser)
        self._md, self._blocks, self._extension = md, blocks, extension

    def test(self, parent: Element, block: str) -> bool:
        return bool(_ON_ITS_LINE.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, number, after = _ON_ITS_LINE.split(blocks.pop(0), maxsplit=1)
        if before.strip():
            self.parser.parseBlocks(parent, [before.rstrip("\n")])
        html = _figure(self._blocks[int(number)], Path(self._extension.getConfig("base_path")))
        SubElement(parent, "p").text = self._md.htmlStash.store(html)
        if after.strip():
            blocks.insert(0, after.lstrip())


class _PutBack(Postprocessor):
    def __init__(self, md: Markdown, blocks: list[Block]) -> None:
        super().__init__(md)
        self._blocks = blocks

    def run(self, text: str) -> str:
        return _WORD.sub(lambda word: escape(self._blocks[int(word[1])].source), text)


def _figure(block: Block, folder: Path) -> str:
    # Slow to load, and most pages have no block.
    from gametree.course.embedded import figure_html
    from gametree.course.keys import BLOCK, checked_keys, read_toml
    from gametree.course.making import make_figure, told_as

    quotation = textwrap.indent(block.source, "    ")
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", GameTreeWarning)
        with told_as(lambda words: f"{words}\nIn this block:\n{quotation}"):
            keys = checked_keys(read_toml(block.body()), BLOCK)
            caption = keys.pop("caption", "")
            html = figure_html(make_figure(keys, folder), caption)
    for each in notes:
        _log.warning("%s", each.message)
    return html
