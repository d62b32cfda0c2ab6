"""Draws the manual's pictures, each by running the command that stands above it.

They are committed, and not made by the build, because GitHub must show them too.
"""

import contextlib
import io
import re
import shlex
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import typst
from PIL import Image, ImageOps

from gametree.cli import main

CHECKOUT = Path(__file__).resolve().parents[1]
PICTURES = CHECKOUT / "docs/assets/examples"
_EXAMPLE = re.compile(r"^```console\n\$ gametree (.+)\n```\n\n!\[.+\]\((.+)\)$", re.MULTILINE)
_SHEET_AND_KEY = """#set page(width: auto, height: auto, margin: 0pt)
#grid(columns: 2, stroke: gray, image("{0}.pdf"), image("{0}-key.pdf"))"""


def examples() -> Iterator[tuple[str, Path]]:
    """Each command that has a picture under it, and that picture's file."""
    for page in (CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))):
        for command, address in _EXAMPLE.findall(page.read_text(encoding="utf-8")):
            yield command, page.parent / address


def picture_of(command: str) -> bytes:
    arguments = shlex.split(command)
    output = Path(arguments[arguments.index("-o") + 1])
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(CHECKOUT / "docs/downloads/bots", "bots")
        shutil.copy(CHECKOUT / "docs/downloads/search_starter.py", ".")
        with contextlib.suppress(SystemExit):  # a command that fails leaves nothing to read
            main(arguments)
        return _first_pages(output) if output.suffix == ".pdf" else output.read_bytes()


def _first_pages(sheet: Path) -> bytes:
    """A PNG of a worksheet beside its key, in sixteen greys to keep it light."""
    compiler = typst.Compiler(_SHEET_AND_KEY.format(sheet.stem).encode(), root=Path.cwd())
    pages = compiler.compile(format="png", ppi=84)
    assert isinstance(pages, bytes), "a picture is one page"
    png = io.BytesIO()
    grey = Image.open(io.BytesIO(pages)).convert("L")
    ImageOps.autocontrast(ImageOps.posterize(grey, 4)).save(png, "png", optimize=True)
    return png.getvalue()


if __name__ == "__main__":
    for command, path in examples():
        path.write_bytes(picture_of(command))
