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
from gametree.site.sources import source_files
from gametree.site.studio_parts import studio_files
from gametree.site.stylesheet import trimmed_theme, with_one_stylesheet

Files = Mapping[str, bytes]  # by path. `docs/` is published; pages include what is in `generated/`
Download = Callable[[], bytes]  # makes a file that is slow to make, and that no page includes
File = tuple[str, bytes | str | Download]  # a path, and its content

_HOOKS = re.compile(rb"^hooks:.*", re.MULTILINE)


def write_project(folder: Path, generate: Callable[[Files], Iterable[File]]) -> dict[str, Download]:
    """Replace the folder with the project. Downloads are left empty, and returned by path."""
    sources = source_files()
    with replacing(folder) as draft, ThreadPoolExecutor(1) as background:
        studio = background.submit(studio_files)
        files, downloads = dict(sources), {}
        for path, content in [*generate(sources), *trimmed_theme(), *studio.result().items()]:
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
