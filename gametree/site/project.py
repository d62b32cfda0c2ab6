"""Every file of a complete MkDocs project: the hand-written ones and the generated ones."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from gametree.common.addresses import site_url
from gametree.errors import BuildError
from gametree.site.scripts import CONSTANTS_MODULE, page_scripts
from gametree.site.sources import included_by
from gametree.site.stylesheet import with_one_stylesheet

Files = Mapping[str, bytes]  # by path. `docs/` is published; pages include what is in `generated/`
File = tuple[str, bytes | str | Callable[[], bytes]]  # a path, and its content or what makes it

# The bots play for a figure, and the studio's Python tab starts from the game.
_USED_DOWNLOADS = (
    "docs/downloads/bots/",
    "docs/downloads/my_nim.py",
    "docs/downloads/search_starter.py",
)
_HOOKS = re.compile(r"^hooks:.*", re.MULTILINE)
_UP_TO_TITLE = re.compile(r"(---\s.*?\n---\s)?(.*?^# [^\n]*)?", re.MULTILINE | re.DOTALL)


class Generated(NamedTuple):
    """Downloads are slow to make, and no page needs their content. They are empty in `files`."""

    files: dict[str, bytes]
    downloads: dict[str, Callable[[], bytes]]


def project_files(sources: Files, generated: Files) -> Files:
    scripts = page_scripts(generated[CONSTANTS_MODULE].decode())
    files = joined(sources, [*generated.items(), *scripts.items()])
    files["mkdocs.yml"] = _without_hook(sources["mkdocs.yml"])
    _require_includes(sources, files)
    return with_one_stylesheet(files)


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


def joined(files: Files, more: Iterable[tuple[str, bytes | str]]) -> dict[str, bytes]:
    both = dict(files)
    for path, data in more:
        if path in both:
            raise BuildError(f"{path} would be written twice. Give one of the two another name.")
        both[path] = data.encode() if isinstance(data, str) else data
    return both


def _without_hook(settings: bytes) -> bytes:
    """A complete project needs no hook, but must name the site's address, as the hook does."""
    return _HOOKS.sub(f'site_url: "{site_url()}"', settings.decode()).encode()


def _require_includes(sources: Files, files: Files) -> None:
    for page in (path for path in sources if path.endswith(".md")):
        for name in included_by(sources[page]):
            if f"generated/{name}" not in files and f"docs/{name}" not in files:
                raise BuildError(
                    f"{page} includes {name}, which is not in the catalogue. "
                    "Correct the name, or add the entry in gametree/site/."
                )
