"""Every build starts from one complete MkDocs project, of hand-written and generated files.

It needs no hook, so that Zensical, which ignores hooks, can build it too.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gametree.common.addresses import site_url
from gametree.errors import BuildError
from gametree.site.folders import replacing
from gametree.site.scripts import CONSTANTS_MODULE, page_scripts
from gametree.site.sources import included_by, source_files
from gametree.site.studio_parts import studio_files
from gametree.site.stylesheet import with_one_stylesheet

Files = Mapping[str, bytes]  # by path. `docs/` is published; pages include what is in `generated/`
Download = Callable[[], bytes]  # makes a file that is slow to make, and that no page includes
File = tuple[str, bytes | str | Download]  # a path, and its content

# The bots play for a figure, and the studio's Python tab starts from the game.
_USED_DOWNLOADS = (
    "docs/downloads/bots/",
    "docs/downloads/my_nim.py",
    "docs/downloads/search_starter.py",
)
_HOOKS = re.compile(rb"^hooks:.*", re.MULTILINE)
_UP_TO_TITLE = re.compile(r"(---\s.*?\n---\s)?(.*?^# [^\n]*)?", re.MULTILINE | re.DOTALL)


def write_project(folder: Path, generate: Callable[[Files], Iterable[File]]) -> dict[str, Download]:
    """Replace the folder with the project. Downloads are left empty, and returned by path."""
    sources = source_files()
    with replacing(folder) as draft, ThreadPoolExecutor(1) as background:
        studio = background.submit(studio_files)
        files, downloads = dict(sources), {}
        for path, content in [*generate(outline_of(sources)), *studio.result().items()]:
            if path in files:
                raise BuildError(f"{path} would be written twice. Give one of them another name.")
            if callable(content):
                downloads[path], content = content, b""
            files[path] = content.encode() if isinstance(content, str) else content
        files |= page_scripts(files[CONSTANTS_MODULE].decode())
        files["mkdocs.yml"] = _HOOKS.sub(f'site_url: "{site_url()}"'.encode(), files["mkdocs.yml"])
        for path, data in with_one_stylesheet(files).items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(data)
    return downloads


def outline_of(sources: Files) -> Files:
    """The parts of the hand-written files that the generated ones depend on."""
    outline = {}
    for path, data in sources.items():
        if path.endswith(".md"):
            # A shared link's card shows the title, and only a site with an address has cards.
            head = _UP_TO_TITLE.match(data.decode("utf-8-sig")) if site_url() else None
            figures = [f'--8<-- "{n}"' for n in included_by(data) if n.startswith("figures/")]
            outline[path] = "\n".join([head[0] if head else "", *figures]).encode()
        elif path == "docs/assets/icon.svg" or path.startswith(_USED_DOWNLOADS):
            outline[path] = data  # the icon is on the cards
    return outline
